import { startCore } from "./core";
import type { FromWorker, Keeper, Table, ToWorker } from "./messages";

/** A table is copied in pieces, so that it is never in memory twice. */
const PIECE_BYTES = 8 << 20;

function tell(message: FromWorker): void {
  postMessage(message);
}

/** The page stores the tables, since this thread is busy from the first one to the last. */
function keeperOf(tables: Map<string, Table>): Keeper {
  return {
    readTable(name, version, into) {
      const table = tables.get(name);
      if (table?.version !== version || table.bytes.size !== into.length) return false;
      try {
        for (let at = 0; at < into.length; at += PIECE_BYTES)
          into.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(table.bytes.slice(at, at + PIECE_BYTES))), at);
        return true;
      } catch {
        // The browser has cleared its storage meanwhile.
        return false;
      }
    },
    keepTable(name, version, bytes) {
      tell({ name, table: { version, bytes: new Blob([bytes]) } });
    },
    prepared(share) {
      tell({ prepared: share });
    },
  };
}

let core: ReturnType<typeof startCore>;

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("module" in data) core = startCore(data.module, keeperOf(data.tables));
    const ask = await core;
    if ("question" in data) tell({ reply: ask(data.question) });
  } catch (error) {
    console.error(error);
    tell({ failed: true });
  }
};
