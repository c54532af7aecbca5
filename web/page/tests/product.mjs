import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PROGRAM = `${process.env.CUBELENS_BUILD ?? `${ROOT}/build`}/bin/cubelens`;

export const answer = (...words) => JSON.parse(execFileSync(PROGRAM, [...words, "--json"]));
