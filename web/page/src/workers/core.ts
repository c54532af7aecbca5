// Calls the WebAssembly core. web/device/exports.cpp is the other side.

import createCore from "core";
import type { Keeper, Question, Reply } from "./messages";

export async function startCore(module: WebAssembly.Module, host: Keeper): Promise<(question: Question) => Reply> {
  const core = await createCore({
    host,
    instantiateWasm(imports, take) {
      take(new WebAssembly.Instance(module, imports), module);
    },
  });
  return ({ path, query, text, pictures = [] }) => {
    const parts = text === undefined ? pictures.map(({ pixels }) => pixels) : [new TextEncoder().encode(text)];
    let place = core._cubelensBody(parts.reduce((sum, { length }) => sum + length, 0));
    for (const part of parts) {
      core.HEAPU8.set(part, place);
      place += part.length;
    }
    const headers = {
      "content-type": text === undefined ? "image/x-rgba" : "application/json",
      pictures: JSON.stringify(pictures, ["name", "width", "height"]),
    };
    const reply = core.ccall("cubelensAsk", "string", ["string"], [JSON.stringify({ path, query, headers })]);
    return { status: Number(reply.slice(0, 3)), json: JSON.parse(reply.slice(3)) as object };
  };
}
