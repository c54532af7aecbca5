// Prints the page's table in docs/figures.md: node figures.mjs FOLDER, for a folder from ./build-page.
// Times in Chromium are of the page's own worker, from the question to the answer.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { answer, located, PROGRAM, ROOT, serve } from "./product.mjs";

const CUBES = 200;
const FRAME = { name: "", width: 640, height: 480 };
const site = mkdtempSync(`${tmpdir()}/cubelens-figures-`);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (title, figure) => console.log(`| ${title} | ${figure} |`);
const lines = (words, input) => execFileSync(words[0], words.slice(1), { input, encoding: "utf8" }).trim().split("\n");

function download() {
  const files = readdirSync(site, { recursive: true }).filter((file) => statSync(join(site, file)).isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
  row("Every file, with gzip", `${(bytes / 1e6).toFixed(2)} MB`);
}

/** Runs in the page. Gives each answer, with its time. */
async function askWorker([questions, frame, video]) {
  const module = await WebAssembly.compile(await (await fetch("core.wasm")).arrayBuffer());
  const pixels = video && new Uint8ClampedArray(await (await fetch(video)).arrayBuffer());
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage({ module, tables: new Map() });
  const answers = [];
  let place = 0;
  for (const question of questions) {
    if (question.fields.ms)
      question.pictures = [{ ...frame, pixels: pixels.slice(place, (place += 4 * frame.width * frame.height)) }];
    const began = performance.now();
    worker.postMessage({ question }, question.pictures ? [question.pictures[0].pixels.buffer] : []);
    const json = await new Promise((resolve) => (worker.onmessage = ({ data }) => data.reply && resolve(data.reply)));
    answers.push({ ms: performance.now() - began, length: json.length, error: json.error, solution: json.solution });
  }
  worker.terminate();
  return answers;
}

/** The first frame, in which the cube is searched for, is left out. */
async function frames(page) {
  const [ROUNDS, COUNT] = [4, 50];
  const raw = `${site}/frames.txt`;
  const video = ["-i", `${ROOT}/samples/video/six-faces.mp4`, "-frames:v", String(COUNT), "-s", "640x480"];
  execFileSync("ffmpeg", ["-v", "error", ...video, "-pix_fmt", "rgba", "-f", "rawvideo", raw]);
  const times = { chromium: [], native: [] };
  const event = (event, more) => ({ route: "/api/workflow", fields: { session: "one", event, ...more } });
  const shown = Array.from({ length: COUNT }, (_, number) => event("frame", { ms: String(1 + 67 * number) }));
  const questions = [event("resume"), event("camera"), ...shown];
  const heads = questions.map((question) => JSON.stringify({ ...question, pictures: [FRAME] })).join("\n");
  const host = await serve(site);
  await page.goto(`${host.address}licences.txt`);
  for (let round = 0; round < ROUNDS; ++round) {
    const answers = await page.evaluate(askWorker, [questions, FRAME, "frames.txt"]);
    if (answers.some(({ error }) => error)) throw new Error("A frame was refused.");
    times.chromium.push(...answers.slice(3).map(({ ms }) => ms));
    times.native.push(
      ...lines([join(PROGRAM, "../device-frames"), raw], heads)
        .slice(3)
        .map(Number),
    );
  }
  await host.stop();
  const [browser, native] = [median(times.chromium), median(times.native)];
  row(
    "A tracked frame, median",
    `${browser.toFixed(1)} ms, ${(browser / native).toFixed(1)} times ${native.toFixed(1)} ms`,
  );
}

/** From opening the page in a new profile, with a cube in its address, to the first move on show. */
async function firstSolution(browser, address, scrambles) {
  const times = [];
  for (const cube of scrambles.slice(0, 7)) {
    const page = await browser.newPage();
    await page.goto(`${address}?${new URLSearchParams({ cube })}`);
    const shown = await page.waitForFunction(() => document.querySelector("#moves button") && performance.now());
    times.push((await shown.jsonValue()) / 1000);
    await page.close();
  }
  row("A first solution, from opening the page, median of 7", `${median(times).toFixed(2)} s`);
}

const askPeer = async (scrambles) => (await import("./peer/stdin.js")).default(scrambles);

/** Each in a new profile, and in turn. Ours is the search that the page makes before it has stored any table. */
async function firstSearch(browser, address, scrambles) {
  const times = { ours: [], theirs: [] };
  const lengths = { ours: [], theirs: [] };
  for (const cube of scrambles.slice(0, 15)) {
    const search = JSON.stringify({ job: 1, size: 3, cube, method: "fast", small_tables: true });
    for (const side of ["ours", "theirs"]) {
      const page = await browser.newPage({ bypassCSP: true });
      await page.goto(`${address}peer.html`);
      const [{ ms, length, solution }] = await (side === "ours"
        ? page.evaluate(askWorker, [[{ route: "search", fields: { search } }]])
        : page.evaluate(askPeer, [cube]));
      times[side].push(ms / 1000);
      lengths[side].push(length ?? solution.stages[0].moves.split(" ").length);
      await page.close();
    }
  }
  const [ours, theirs] = ["ours", "theirs"].map(
    (side) => `${median(times[side]).toFixed(3)} s, ${mean(lengths[side]).toFixed(1)} moves`,
  );
  row("The first in a new worker, tables included, median of 15", `${ours}; cubing.js ${theirs}`);
}

async function laterSolutions(page, address, scrambles) {
  await page.goto(`${address}peer.html`);
  const solve = (cube) => ({ route: "/api/solve", fields: { cube, max_moves: "20", time_ms: "0" } });
  const ours = await page.evaluate(askWorker, [scrambles.map(solve)]);
  const theirs = await page.evaluate(askPeer, scrambles);
  const [first, ...later] = lines(
    [PROGRAM, "solve", "--batch", "-", "--max-moves", "20", "--time-ms", "0", "--threads", "1", "--json"],
    scrambles.join("\n"),
  ).map(JSON.parse);
  for (const [name, answers] of Object.entries({ Chromium: ours, "cubing.js": theirs, native: [first, ...later] })) {
    const [time, length] = ["ms", "length"].map((field) => mean(answers.slice(1).map((each) => each[field])));
    row(`Later solutions, mean: ${name}`, `${time.toFixed(2)} ms, ${length.toFixed(1)} moves`);
  }
}

function layPeer() {
  const contents = `
    import { cube3x3x3 } from "cubing/puzzles";
    import { experimentalSolve3x3x3IgnoringCenters as solve } from "cubing/search";
    export default async (scrambles) => {
      const solved = (await cube3x3x3.kpuzzle()).defaultPattern();
      const answers = [];
      for (const scramble of scrambles) {
        const pattern = solved.applyAlg(scramble);
        const began = performance.now();
        const moves = await solve(pattern);
        answers.push({ ms: performance.now() - began, length: [...moves.childAlgNodes()].length });
      }
      return answers;
    };`;
  const stdin = { contents, resolveDir: `${ROOT}/web/page` };
  buildSync({ stdin, bundle: true, splitting: true, format: "esm", outdir: `${site}/peer`, logLevel: "error" });
  writeFileSync(`${site}/peer.html`, "<!doctype html>");
}

cpSync(process.argv[2], site, { recursive: true });
download();
layPeer();
const scrambles = Array.from({ length: CUBES }, (_, seed) => answer("scramble", "--seed", String(seed + 1)).scramble);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? located("chromium") });
const host = await serve(site);
try {
  await firstSolution(browser, host.address, scrambles);
  await firstSearch(browser, host.address, scrambles);
  const page = await browser.newPage({ bypassCSP: true });
  await laterSolutions(page, host.address, scrambles);
  await frames(page);
} finally {
  await host.stop();
  await browser.close();
  rmSync(site, { recursive: true });
}
