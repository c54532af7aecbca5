// The solver's tables, in the browser's database. Where that is forbidden or full, they are built at each visit.

import { createStore, entries, set } from "idb-keyval";
import type { Table } from "../workers/messages";

const database = /* @__PURE__ */ createStore("cubelens", "tables");
let writing: Promise<unknown> = Promise.resolve();

export function keepTable(name: string, table: Table): void {
  writing = writing.then(() => set(name, table, database)).catch(console.warn);
}

/** Their bytes stay on the disk until they are read. */
export async function keptTables(): Promise<Map<string, Table>> {
  return new Map(await writing.then(() => entries<string, Table>(database)).catch(() => []));
}
