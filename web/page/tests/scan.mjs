#!/usr/bin/env node
// "cubelens scan --json" for photos, by the WebAssembly core, so that the picture judges can be pointed at it.

import { parseArgs } from "node:util";
import { pictureOf, startCore } from "./core.mjs";

const flag = { type: "boolean" };
const { values, positionals } = parseArgs({
  options: { json: flag, face: flag, "no-solve": flag, size: { type: "string" } },
  allowPositionals: true,
});
const fields = { solve: String(!values["no-solve"]), ...(values.size && { size: values.size }) };
const ask = await startCore();
const json = ask({
  route: values.face ? "/api/faces" : "/api/scan",
  fields,
  pictures: positionals.slice(1).map(pictureOf),
});
console.log(JSON.stringify(json));
process.exitCode =
  json.error?.code === "unreadable_file"
    ? 2
    : json.error || json.faces.length === 0
      ? 1
      : json.status === "unsure"
        ? 3
        : 0;
