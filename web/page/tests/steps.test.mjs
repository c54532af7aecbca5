// Walks every step on small screens, and checks how each looks.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { assertAccessible, assertFits } from "./looks.mjs";
import { answer, photosOf, stateOf } from "./product.mjs";
import { photograph, visitsOn } from "./user.mjs";

/** The tight screens get the longer language. Between them they have both themes. */
const WALKS = [
  ["small", { locale: "es" }],
  ["phone", { locale: "en" }],
  ["sideways", { locale: "es", colorScheme: "dark" }],
];
const ALL_WALKS = ["small", "phone", "sideways", "desktop"].flatMap((screen) =>
  ["en", "es", "zh-CN"].flatMap((locale) => ["light", "dark"].map((colorScheme) => [screen, { locale, colorScheme }])),
);
const BIG = answer("apply", "3Rw U 2F' L", "--size", "7").facelets;

const boxOf = (user, selector) => user.page.locator(selector).boundingBox();
const textOf = (user, selector) => user.page.locator(selector).textContent();

/** Presses Next, and waits for the next move's words. */
async function step(user) {
  const counter = await textOf(user, "#counter");
  await user.tap("#next");
  await user.page.waitForFunction((counter) => {
    const isSolved = document.body.dataset.step === "solved";
    return isSolved || document.querySelector("#counter").textContent !== counter;
  }, counter);
}

for (const [screen, settings] of process.env.CUBELENS_ALL_WALKS ? ALL_WALKS : WALKS) {
  const variant = Object.values(settings).join("-");
  const visit = visitsOn(screen);
  const checkerFor =
    (user, size) =>
    async (name, ...needed) => {
      await user.shoot(`${variant}-${size}-${name}`);
      await assertFits(user, ...needed);
      await assertAccessible(user);
    };

  async function fromPhotosToCheck(user, check, photos) {
    await user.choose(photos.slice(0, 2));
    await user.page.locator("#taken-sides button:enabled >> nth=1").waitFor();
    await check("photos", "#title", "#scan-headline", "#add");
    await user.choose(photos.slice(2));
    await user.page.locator("#next:enabled").waitFor();
    await check("solve", "#instruction", "#hold", "#next");
    await user.tap("#go-back");
    await user.reaches("check");
    await check("check", "#title", "#verdict", "#confirm");
  }

  async function toSolved(user, check) {
    const next = await boxOf(user, "#next");
    const cube = await boxOf(user, "#cube");
    while (await user.page.locator("#next").isVisible()) {
      await assertFits(user, "#instruction", "#counter", "#next");
      assert.deepEqual([await boxOf(user, "#next"), await boxOf(user, "#cube")], [next, cube], "nothing moves");
      await step(user);
    }
    await user.page.locator("#another").click({ trial: true });
    await check("solved", "#joy", "#moves-made", "#another");
  }

  describe(`${screen}, ${variant}`, () => {
    const walk = (title, body) => visit(title, "", body, settings);

    walk("a 3x3x3 goes from the start to solved", async (user) => {
      const check = checkerFor(user, 3);
      await check("start", "#start h2", "#scan-cube");
      await user.holdsUp(stateOf("stickered"));
      await user.tap("#scan-cube");
      await user.page.locator("#taken-sides button").first().waitFor();
      await check("scan", "#title", "#scan-advice", "#next-side", "#shutter");
      await user.goesHome();
      await check("recent", "#scan-cube", "#latest button");
      await fromPhotosToCheck(user, check, photosOf("stickerless-warm"));

      const cube = stateOf("stickerless-warm");
      const face = await boxOf(user, "#face");
      await user.tap(`#palette [value="${cube[18] === "W" ? "Y" : "W"}"]`);
      await user.tap("#face button >> nth=0");
      await user.page.locator("#repair").waitFor();
      await check("slip", "#verdict", "#repair");
      assert.deepEqual(await boxOf(user, "#face"), face, "nothing moves");
      await user.tap("#repair");
      await user.tap("#confirm");
      await user.page.locator("#next:enabled").waitFor();

      for (const sheet of ["ways", "all", "menu"])
        await user.inSheet(`:is(header, .stage) [data-opens="${sheet}"]`, () => check(sheet, `#${sheet} h2`));
      await user.solvesBy("beginner");
      await user.page.locator("#explanation").waitFor();
      await check("lesson", "#instruction", "#hold", "#explanation", "#next");
      await toSolved(user, check);
      await user.tap("#another");
      await user.reaches("start");
      await user.inSheet('[data-opens="typing"]', () => check("typing", "#typed button"));
      await user.inSheet("#recent > button", () => check("shelf", "#cards button"));
      await user.tap('header [data-opens="menu"]');
      await user.inSheet('[data-opens="calibration"]', () => check("calibration", "#learn"));
      await user.tap("#paint-cube");
      await user.reaches("check");
      await check("paint", "#verdict", "#confirm");
    });

    walk("a 7x7x7 goes from the start to solved", async (user) => {
      const check = checkerFor(user, 7);
      const photos = photograph(BIG);
      await user.choose(photos.slice(0, 2));
      await user.page.locator("#taken-sides button:enabled >> nth=1").waitFor();
      await check("photos", "#title", "#scan-headline", "#add");
      await user.choose(photos.slice(2));
      await user.page.locator("#next:enabled").waitFor();
      await check("solve", "#instruction", "#hold", "#next");
      await user.tap("#go-back");
      await user.reaches("check");
      await check("check", "#title", "#verdict", "#confirm");
      await user.tap("#confirm");
      await user.page.locator("#next:enabled").waitFor();
      await toSolved(user, check);
    });
  });
}
