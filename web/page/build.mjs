// Lays the page's files in a folder: node build.mjs FOLDER [CORE].
// CORE is the folder of the WebAssembly core. Without it, the page has "cubelens serve" do its work.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { po } from "gettext-parser";

const [folder, core] = process.argv.slice(2).map((path) => resolve(path));
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const files = new Map();

function put(name, bytes) {
  files.set(name, bytes);
  mkdirSync(join(folder, name, ".."), { recursive: true });
  writeFileSync(join(folder, name), bytes);
}

function bundle(name, source, options) {
  const usual = { bundle: true, minify: true, target: "es2022", charset: "utf8", write: false };
  put(name, buildSync({ entryPoints: [here(source)], ...usual, ...options }).outputFiles[0].contents);
}

function catalogueOf(file) {
  const entries = Object.values(po.parse(readFileSync(file)).translations[""]).filter(({ msgid }) => msgid);
  return JSON.stringify(Object.fromEntries(entries.map(({ msgid, msgstr }) => [msgid, msgstr[0] || msgid])));
}

function putPage() {
  for (const file of ["index.html", "icons.svg", "../../data/icon.svg"]) put(basename(file), readFileSync(here(file)));
  for (const name of readdirSync(here("../../data/sounds")))
    put(`sounds/${name}`, readFileSync(here(`../../data/sounds/${name}`)));
  for (const name of readdirSync(here("../../data/translations")))
    put(`words/${basename(name, ".po")}.json`, catalogueOf(here(`../../data/translations/${name}`)));
  // A browser that is too old must still be able to read enough to say so.
  bundle("style.css", "style/index.css", { target: "safari15" });
  bundle("main.js", "src/start.ts", { target: "es2018", define: { ON_DEVICE: String(Boolean(core)) } });
}

function putApp() {
  put("core.wasm", readFileSync(join(core, "core.wasm")));
  bundle("worker.js", "src/workers/worker.ts", { format: "esm", alias: { core: join(core, "core.js") } });
  const icons = [192, 512].map((side) => {
    const src = `icon-${side}.png`;
    put(src, execFileSync("rsvg-convert", [`--width=${side}`, "--background-color=white", join(folder, "icon.svg")]));
    return { src, sizes: `${side}x${side}`, type: "image/png" };
  });
  const looks = { display: "standalone", background_color: "#f4f5f9", theme_color: "#f4f5f9", icons };
  put("app.webmanifest", JSON.stringify({ name: "Cubelens", start_url: ".", ...looks }));

  const hash = createHash("sha256");
  for (const bytes of files.values()) hash.update(bytes);
  const addresses = [...files.keys()].map((name) => (name === "index.html" ? "." : name));
  const define = { FILES: JSON.stringify(addresses), VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)) };
  bundle("offline.js", "src/workers/offline.ts", { define });
  cpSync(join(core, "licences.txt"), join(folder, "licences.txt"));
}

putPage();
if (core) putApp();
