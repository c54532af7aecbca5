import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PROGRAM = `${process.env.CUBELENS_BUILD ?? `${ROOT}/build`}/bin/cubelens`;
/** A folder from ./build-page. When it is set, that page is tested in place of the server's own. */
export const PAGE = process.env.CUBELENS_PAGE;

export const GRIPS = ["", "x2", "x", "x'", "z", "z'"].flatMap((tip) =>
  ["", "y", "y2", "y'"].map((spin) => `${tip} ${spin}`),
);

export const answer = (...words) => JSON.parse(execFileSync(PROGRAM, [...words, "--json"]));
export const stateOf = (sample) => readFileSync(`${ROOT}/samples/${sample}/state.txt`, "utf8").trim();
export const photosOf = (sample) => [1, 2, 3, 4, 5, 6].map((number) => `${ROOT}/samples/${sample}/${number}.jpg`);
export const located = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** Gives a 3x3x3 as it must be held for these moves to solve it. */
export function assertSolves(moves, cube) {
  const grip = GRIPS.find(
    (grip) => answer("check", answer("apply", `${grip} ${moves}`, "--from", cube).facelets).solved,
  );
  assert.notEqual(grip, undefined, `${moves} do not solve ${cube}`);
  const { facelets } = answer("apply", `${grip} x x'`, "--from", cube);
  return facelets.replace(/./g, (face) => cube[(cube.length / 6) * ("URFDLB".indexOf(face) + 0.5) - 0.5]);
}

export async function serve(page = PAGE, port = 0) {
  const words = ["serve", "--port", String(port), "--json", ...(page ? ["--page", page] : [])];
  const server = spawn(PROGRAM, words, { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "exit");
  return {
    address: JSON.parse(await once(server.stdout, "data")).url,
    stop: () => server.kill() && ended,
  };
}
