// Works the real page in Chromium. With CUBELENS_SCREENSHOTS set to a folder, leaves pictures there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { answer, PROGRAM, ROOT } from "./product.mjs";

const NAMES = { W: "white", Y: "yellow", R: "red", O: "orange", G: "green", B: "blue" };
const SCREENS = {
  desktop: { viewport: { width: 1240, height: 760 } },
  phone: { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 },
};
const stateOf = (sample) => readFileSync(`${ROOT}/samples/${sample}/state.txt`, "utf8").trim();
const photosOf = (sample) => [1, 2, 3, 4, 5, 6].map((number) => `${ROOT}/samples/${sample}/${number}.jpg`);

let scratch, server, address, browser;

before(async () => {
  scratch = mkdtempSync(`${tmpdir()}/cubelens-test-`);
  execFileSync("ffmpeg", ["-v", "error", "-i", `${ROOT}/samples/video/six-faces.mp4`, `${scratch}/camera.y4m`]);
  server = spawn(PROGRAM, ["serve", "--port", "0", "--json"], { stdio: ["ignore", "pipe", "ignore"] });
  address = JSON.parse(await once(server.stdout, "data")).url;
  browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
      `--use-file-for-fake-video-capture=${scratch}/camera.y4m`,
    ],
  });
});

after(async () => {
  server?.kill();
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

for (const [screen, settings] of Object.entries(SCREENS)) {
  /** Opens the page, and fails the test if it throws, scrolls sideways or asks another host for anything. */
  const visit = (title, query, body) =>
    test(title, async (context) => {
      const page = await browser.newPage({ ...settings, reducedMotion: "reduce" });
      context.after(() => page.close());
      page.setDefaultTimeout(60_000);
      const troubles = [];
      page.on("pageerror", (error) => troubles.push(error));
      page.on("request", (request) => request.url().startsWith(address) || troubles.push(request.url()));
      await page.goto(address + query);
      await page.locator("#net .sticker").first().waitFor();
      const user = {
        page,
        press: (name) => page.getByRole("button", { name, exact: true }).click(),
        sees: (words) => page.getByText(words).first().waitFor(),
        cube: () => new URL(page.url()).searchParams.get("cube"),
        moves: async () => (await page.locator("#moves button").allTextContents()).join(" "),
        choose: (files) => page.locator("#chosen").setInputFiles(files),
        shoot: (name) =>
          process.env.CUBELENS_SCREENSHOTS &&
          page.screenshot({ path: `${process.env.CUBELENS_SCREENSHOTS}/${screen}-${name}.png`, fullPage: true }),
        async paint(facelet, letter) {
          await page.getByRole("radio", { name: NAMES[letter] }).click();
          await page.locator("#net .sticker").nth(facelet).click();
        },
        async isShownMovesFor(cube) {
          await user.sees("Move 1 of");
          assert.equal(user.cube(), cube);
          assert.ok(answer("check", answer("apply", await user.moves(), "--from", cube).facelets).solved);
        },
      };
      await body(user);
      assert.deepEqual(troubles, []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), settings.viewport.width);
    });

  describe(screen, () => {
    visit("paints a cube, is told of a slip, and steps to solved", "", async (user) => {
      const cube = answer("check", "R U2 F'").colours;
      await user.shoot("empty");
      await user.paint(0, cube[0] === "B" ? "G" : "B");
      await user.page.locator("#net .sticker").nth(1).focus();
      await user.page.keyboard.type(cube.slice(1));
      await user.sees("A cube has 9 stickers of each colour");
      await user.paint(0, cube[0]);
      await user.isShownMovesFor(cube);
      const scrambled = await user.page.locator("#cube").screenshot();
      await user.press("Next ›");
      await user.sees("Move 2 of 3: U2");
      await user.press("‹ Previous");
      await user.sees("Move 1 of 3: F");
      await user.press("Play");
      await user.sees("Solved!");
      assert.notDeepEqual(await user.page.locator("#cube").screenshot(), scrambled);
    });

    visit("takes six photos in two goes", "", async (user) => {
      await user.choose(photosOf("stickered").slice(0, 3));
      await user.sees("Faces seen: 3 of 6");
      await user.choose(photosOf("stickered").slice(3));
      await user.isShownMovesFor(stateOf("stickered"));
      await user.shoot("solving");
    });

    visit("asks about photos that are mirror images", "", async (user) => {
      const mirrored = photosOf("stickered").map((photo, number) => {
        execFileSync("ffmpeg", ["-v", "error", "-y", "-i", photo, "-vf", "hflip", `${scratch}/${number}.png`]);
        return `${scratch}/${number}.png`;
      });
      await user.choose(mirrored);
      await user.sees("as they would in a mirror");
      assert.equal(await user.page.locator(".marked").count(), 3);
      await user.shoot("doubts");
      await user.press("Show the next one");
      await user.page.waitForURL(() => user.cube() !== stateOf("stickered"));
      await user.press("Show the next one");
      await user.press("This is my cube");
      await user.isShownMovesFor(stateOf("stickered"));
    });

    visit("scans through the camera", "", async (user) => {
      // Each count shows only briefly, so the page itself notes them.
      const counts = await user.page.evaluateHandle(() => {
        const seen = new Set();
        const note = () => seen.add(/Faces seen: (\d) of 6/.exec(document.body.innerText)?.[1]);
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
        return seen;
      });
      await user.press("Use the camera");
      await user.page.waitForFunction((seen) => seen.has("2"), counts);
      await user.shoot("camera");
      await user.isShownMovesFor(stateOf("video"));
      // Five faces tell this cube's sixth.
      assert.equal(await counts.evaluate((seen) => [...seen].join("")), "1234");
    });

    visit(
      "opens a shared cube, and takes patterns and typed text as text",
      "?cube=R+U+F2+L+D'+B&method=beginner",
      async (user) => {
        await user.isShownMovesFor(answer("check", "R U F2 L D' B").colours);
        await user.sees("Middle edges");
        await user.shoot("beginner");
        await user.page.getByLabel("A scramble").fill("R <img src=x>");
        await user.press("Set");
        await user.sees('"<"');
        await user.page.getByLabel("How to solve").selectOption("fast");
        await user.page.getByLabel("Patterns").selectOption({ label: "Checkerboard" });
        await user.sees("6 turns, the fewest possible");
      },
    );
  });
}
