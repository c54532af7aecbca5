// The page's entry. It runs in browsers that the rest would not, and tells them why.

import { part } from "./dom";
import { translatePage, ui } from "./words";

/** A module with one function, which makes a vector. */
const VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
/** Safari has vectors from 16.4, but gets them wrong until 16.5.1. */
const WRONG_VECTORS = /(?:Version\/|CPU (?:iPhone )?OS )16[._](?:4|5(?![._][1-9]))/;

function runsCore(): boolean {
  return (
    "WebAssembly" in window &&
    "Tag" in WebAssembly &&
    WebAssembly.validate(new Uint8Array(VECTORS)) &&
    !WRONG_VECTORS.test(navigator.userAgent.replace(/Version\/16\.5 (?=Mobile)/, ""))
  );
}

void translatePage().then(async () => {
  const drawsPage = CSS.supports("selector(:has(a))") && CSS.supports("container-type: size");
  if (drawsPage && (!ON_DEVICE || runsCore())) return import("./main");
  part("aside").textContent = ui(
    "This browser is too old for Cubelens. Update it. An iPhone or iPad needs iOS 16.5.1 or later.",
  );
  return undefined;
});
