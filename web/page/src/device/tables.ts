// The solver's tables, in the browser's database. Where that is forbidden or full, they are built at each visit.

import { clear, createStore, entries, set } from "idb-keyval";
import type { Table } from "../workers/messages";

const database = /* @__PURE__ */ createStore("cubelens", "tables");
let writing: Promise<unknown> = Promise.resolve();

function inTurn(write: () => Promise<void>): void {
  writing = writing.then(write).catch(console.warn);
}

export function keepTable(name: string, table: Table): void {
  inTurn(() => set(name, table, database));
}

export function dropTables(): void {
  inTurn(() => clear(database));
}

/** Their bytes stay on the disk until they are read. */
export async function keptTables(): Promise<Map<string, Table>> {
  return new Map(await writing.then(() => entries<string, Table>(database)).catch(() => []));
}
