// The timer, by camera and by key, and a solve that is written down from a video.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { assertAccessible, assertFits } from "./looks.mjs";
import { scratch, visitsOn } from "./user.mjs";

const storedTimes = ({ page }) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("cubelens-time-"))
      .map(([, text]) => JSON.parse(text)),
  );
const watches = (user) => user.inSheet("#chosen-timed", () => user.page.getByLabel("Time with the camera").click());

async function opensTimerWithoutCamera(user) {
  await user.press("Timer");
  await user.page.locator("#timer-scramble span").first().waitFor();
  await watches(user);
  await user.sees("then press Space");
}

visitsOn("phone")("goes from a scramble to a stored time with its stages, with no input", "", async (user) => {
  // The camera stays off until there is a film of this scramble to put before it.
  await user.page.evaluate(() => localStorage.setItem("cubelens-settings", '{"version":1,"watches":false}'));
  await user.page.reload();
  await user.page.locator("main:not([inert])").waitFor({ state: "attached" });
  await user.press("Timer");
  await user.sees("then press Space");
  const scramble = (await user.page.locator("#timer-scramble").textContent()).trim();
  user.willCube(scramble);
  await watches(user);

  await user.page.locator("#timer-scramble .done >> nth=5").waitFor();
  await user.shoot("scrambling");
  await user.sees("Inspect the cube.");
  await user.sees("The clock stops when you are done.");
  await user.sees("Look at this solve");
  await user.page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"seen"')));
  const [stored] = await storedTimes(user);
  assert.equal(stored.scramble, scramble);
  assert.ok(stored.seen.turns.length > 20 && stored.ms > 5000, JSON.stringify(stored));
  await user.shoot("timed");

  await user.press("Look at this solve");
  await user.sees("The most could be saved");
  assert.match((await user.page.locator("#splits h2").allTextContents()).at(-1), /^PLL/);
  await user.press("Play");
  await user.page.waitForFunction(() => document.querySelector("#splits div:nth-of-type(n + 4) [aria-current]"));
  assert.ok((await user.page.locator("#replay-video").evaluate((video) => video.currentTime)) > 1);
  await user.shoot("review");
  await user.page.goBack();
  await user.press("My times");
  await user.sees("Best of 1");
  await user.shoot("times");
});

for (const screen of ["small", "sideways"]) {
  visitsOn(screen)(
    `times by key and by tap, and keeps, exports and deletes the times (${screen})`,
    "",
    async (user) => {
      await opensTimerWithoutCamera(user);
      await user.shoot("timer");
      await assertFits(user, "#timer-scramble", "#timer-advice");
      await assertAccessible(user);
      await user.page.keyboard.press("Space");
      await user.sees("Inspect the cube.");
      await user.press("Start");
      await user.page.waitForFunction(() => Number(document.querySelector("#clock").textContent) >= 0.3);
      await user.tap("#clock");
      await user.sees("Look at this solve");
      await user.sees("Start with a solved cube");
      await assertFits(user, "#timer-scramble", "#clock");

      const tab = await user.inNewTab();
      await tab.press("Timer");
      await tab.sees("then press Space");
      await tab.press("My times");
      await tab.sees("Best of 1");
      const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export for csTimer…")]);
      const [[[penalty, ms]]] = JSON.parse(readFileSync(await file.path(), "utf8")).session1;
      assert.deepEqual([penalty, ms], [0, (await storedTimes(tab))[0].ms]);
      await tab.does("times-kept", () => tab.press("Delete all"));
      assert.deepEqual(await storedTimes(tab), []);
      await tab.sees("Times deleted: 1.");
      await tab.does("times-kept", () => tab.press("Undo that"));
      assert.equal((await storedTimes(tab)).length, 1);
    },
  );
}

visitsOn("desktop")("writes down a video, and says when a file is none", "", async (user) => {
  await opensTimerWithoutCamera(user);
  writeFileSync(`${scratch}/no-video.mp4`, "words");
  await user.page.locator("#chosen-video").setInputFiles(`${scratch}/no-video.mp4`);
  await user.sees("cannot play that video");
  await user.reaches("timer");

  await user.page.locator("#chosen-video").setInputFiles(user.willCube("F R' D2 L U B' R2 F D' L2 U R"));
  await user.sees("Writing down the solve");
  await user.sees("The most could be saved");
  await user.tap("#splits button >> nth=4");
  await user.shoot("written");
  await assertAccessible(user);
  assert.match(await user.page.locator("#twizzle").getAttribute("href"), /^https:\/\/alpha.twizzle.net\/.*Cross/);
  assert.deepEqual(await storedTimes(user), []);
  await user.does("times-kept", () => user.press("Add to my times"));
  assert.equal((await storedTimes(user))[0].penalty, "");
});
