// What passes between the page and a worker.

export interface Picture {
  name: string;
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  pixels: Uint8ClampedArray;
}

export interface Question {
  route: string;
  fields: Record<string, string>;
  pictures?: Picture[];
}

export interface Table {
  version: string;
  bytes: Blob;
}

/** As web/device/host.hpp describes it. */
export interface Keeper {
  readTable(name: string, version: string, into: Uint8Array<ArrayBuffer>): boolean;
  keepTable(name: string, version: string, bytes: Uint8Array<ArrayBuffer>): void;
  prepared(share: number): void;
}

/** The first message sets a worker up. It answers each question in turn, and is of no more use once it has failed. */
export type ToWorker = { module: WebAssembly.Module; tables: Map<string, Table> } | { question: Question };
export type FromWorker = { reply: object } | { failed: true } | { name: string; table: Table } | { prepared: number };
