// The WebAssembly core under Node, called as the page's workers call it. ./build-page must have run.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./product.mjs";

const BUILT = `${ROOT}/build-wasm/bin`;

/** As a browser gives it: upright, in sRGB, and reduced. */
export function pictureOf(file) {
  const words = [`${file}[0]`, "-auto-orient", "-colorspace", "sRGB", "-scale", "1280x1280>", "-depth", "8"];
  const bytes = execFileSync("convert", [...words, "-alpha", "on", "-type", "TrueColorAlpha", "pam:-"], {
    maxBuffer: 1 << 26,
  });
  const [, width, height] = /WIDTH (\d+)\sHEIGHT (\d+)/.exec(bytes.toString("latin1", 0, 200)).map(Number);
  return { name: basename(file), width, height, pixels: bytes.subarray(-4 * width * height) };
}

export async function startCore() {
  const alias = { core: `${BUILT}/core.js` };
  const entryPoints = [`${ROOT}/web/page/src/workers/core.ts`];
  const [{ text }] = buildSync({ entryPoints, bundle: true, format: "esm", alias, write: false }).outputFiles;
  const { startCore } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return startCore(await WebAssembly.compile(readFileSync(`${BUILT}/core.wasm`)), {});
}
