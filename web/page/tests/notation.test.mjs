import assert from "node:assert/strict";
import { test } from "node:test";
import { Alg } from "cubing/alg";
import { puzzles } from "cubing/puzzles";
import { answer } from "./product.mjs";

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const oneOf = (choices) => choices[below(choices.length)];
const amount = () => oneOf(["", "", "'", "'", "2", "2'", "3", "3'", "5"]);
const FAMILIES = [..."URFDLBURFDLBurfdlbMESxyz", "Uw", "Rw", "Fw", "Dw", "Lw", "Bw", "2R", "2U"];
// With no size, r beside Rw may be a big cube's inner layer.
const SIZE = ["--size", "3"];

function algorithm(depth) {
  const part = () => {
    const kind = depth === 0 ? 9 : below(8);
    if (kind === 0) return `(${algorithm(depth - 1)})${amount()}`;
    if (kind < 3) return `[${algorithm(depth - 1)}${kind === 1 ? "," : ":"} ${algorithm(depth - 1)}]${amount()}`;
    // To us, x3 after a bracket is a repeat.
    const move = (oneOf(FAMILIES) + amount()).replace(/^x[35]$/, "x");
    return move + oneOf(["", "", "", "", "", " // a note\n"]);
  };
  return Array.from({ length: 1 + below(4) }, part).join(" ");
}

test("seeded random algorithms mean what they mean to cubing.js", async () => {
  const solved = (await puzzles["3x3x3"].kpuzzle()).defaultPattern();
  for (let trial = 0; trial < 200; ++trial) {
    const text = algorithm(3);
    const theirs = new Alg(text);
    // Their parser against ours, which shows also how the cube ends up being held.
    assert.equal(
      answer("apply", text, ...SIZE).facelets,
      answer("apply", theirs.expand().toString(), ...SIZE).facelets,
      text,
    );
    // Their cube against ours.
    const { moves } = answer("solve", text, ...SIZE, "--time-ms", "0");
    const end = solved.applyAlg(theirs).applyAlg(moves);
    assert.ok(end.experimentalIsSolved({ ignorePuzzleOrientation: true, ignoreCenterOrientation: true }), text);
  }
});
