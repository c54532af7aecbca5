// What every screen must be, whatever it shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. Lists what is cut off, covered, or too small for a finger. */
function faultsOfLayout(needed) {
  const FINGER = 43.5;
  const sheet = document.querySelector("dialog[open]");
  const nameOf = (element) => element.id || element.outerHTML.slice(0, 90);
  const shown = (selector) =>
    [...(sheet ?? document).querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isWithin = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  const faults = [];
  for (const selector of needed) {
    const element = document.querySelector(selector);
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || !element.textContent.trim()) faults.push(`${selector} is not shown`);
    else if (!isWithin(box)) faults.push(`${selector} is off the screen`);
    else if (!element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
      faults.push(`${selector} is covered`);
  }
  for (const control of shown("button, select, textarea, input, a")) {
    const box = (control.closest(".tick") ?? control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < FINGER) faults.push(`${nameOf(control)} is ${box.width}×${box.height}`);
    if (!sheet && !isWithin(box)) faults.push(`${nameOf(control)} is off the screen`);
  }
  for (const box of shown(".fit, .panel, header, button:not(.marked), .bar, .sheet-body > *")) {
    if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      faults.push(`${nameOf(box)} overflows: ${box.innerText}`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}

/** These are in view without scrolling, and so is every control, at a finger's size. */
export async function assertFits({ page }, ...needed) {
  assert.deepEqual(await page.evaluate(faultsOfLayout, needed), []);
}

export async function assertAccessible({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
    [],
  );
}
