// Calls the WebAssembly core. web/device/exports.cpp is the other side.

import createCore from "core";
import type { Keeper, Question } from "./messages";

export async function startCore(module: WebAssembly.Module, host: Keeper): Promise<(question: Question) => object> {
  const core = await createCore({
    host,
    instantiateWasm(imports, take) {
      take(new WebAssembly.Instance(module, imports), module);
    },
  });
  return ({ route, fields, pictures = [] }) => {
    const sizes = pictures.map(({ name, width, height }) => ({ name, width, height }));
    const json = new TextEncoder().encode(JSON.stringify({ route, fields, pictures: sizes }));
    const parts = [json, ...pictures.map(({ pixels }) => pixels)];
    let place = core._cubelensMessage(parts.reduce((sum, { length }) => sum + length, 0));
    for (const part of parts) {
      core.HEAPU8.set(part, place);
      place += part.length;
    }
    return JSON.parse(core.UTF8ToString(core._cubelensAsk(json.length))) as object;
  };
}
