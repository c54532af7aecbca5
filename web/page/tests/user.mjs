// Someone at the page, in Chromium with a fake camera. With CUBELENS_SCREENSHOTS set to a folder, leaves pictures there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { assertSolves, located, PROGRAM, ROOT, serve } from "./product.mjs";

const NAMES = { W: "white", Y: "yellow", R: "red", O: "orange", G: "green", B: "blue" };
export const SCREENS = {
  desktop: { viewport: { width: 1240, height: 760 } },
  phone: { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 },
  sideways: { viewport: { width: 780, height: 360 }, isMobile: true, hasTouch: true },
};

export const scratch = mkdtempSync(`${tmpdir()}/cubelens-test-`);
let server, browser, filmed;

/** The camera shows this video from its start, the next time that it is switched on. */
function putBeforeCamera(video) {
  execFileSync("ffmpeg", ["-v", "error", "-y", "-i", video, `${scratch}/camera.y4m`]);
}

export const launch = (...args) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? located("chromium"),
    args: [
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
      `--use-file-for-fake-video-capture=${scratch}/camera.y4m`,
      ...args,
    ],
  });

before(async () => {
  filmed = true;
  server = await serve();
  browser = await launch();
});

after(async () => {
  await server?.stop();
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

/** Runs in the page. Notes the events and presses that the core has answered, wherever it runs, and what is said aloud. */
function listen() {
  const { fetch, Worker } = window;
  const nameOf = ({ event, control }) => control ?? event;
  Object.assign(window, { answered: [], said: [] });
  window.fetch = async (address, options) => {
    const response = await fetch(address, options);
    await response.clone().arrayBuffer();
    const inQuery = new URL(address, location).searchParams.get("event");
    window.answered.push(inQuery ?? nameOf(JSON.parse(options?.body ?? "{}")));
    return response;
  };
  window.Worker = class extends Worker {
    asked = [];
    constructor(...words) {
      super(...words);
      this.addEventListener("message", ({ data }) => {
        if (data.reply) window.answered.push(this.asked.shift());
        if (data.table) window.answered.push("a table");
      });
    }
    postMessage(message, ...rest) {
      if (message.question) this.asked.push(nameOf(message.question.fields));
      super.postMessage(message, ...rest);
    }
  };
  // A browser without a screen has no voices.
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => [
    { lang: "en-GB", localService: false },
    ...["en-GB", "es-ES"].map((lang) => ({ lang, localService: true })),
  ];
  speechSynthesis.speak = ({ text, voice }) => window.said.push(voice.localService ? text : "sent away");
}

function userOf(page, screen) {
  const user = {
    page,
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    sees: (words) => page.getByText(words).first().waitFor(),
    cube: () => new URL(page.url()).searchParams.get("cube"),
    moves: async () => (await page.locator("#moves button").allTextContents()).join(" "),
    choose: (files) => page.locator("#chosen").setInputFiles(files),
    count: (event) => page.evaluate((event) => window.answered.filter((each) => each === event).length, event),
    shoot: (name) =>
      process.env.CUBELENS_SCREENSHOTS &&
      page.screenshot({ path: `${process.env.CUBELENS_SCREENSHOTS}/${screen}-${name}.png`, fullPage: true }),
    /** Opens the page again beside this one, with the same storage. */
    async inNewTab(query = "") {
      const tab = await page.context().newPage();
      await tab.goto(new URL(query || ".", page.url()).href);
      return userOf(tab, screen);
    },
    async paint(facelet, letter) {
      await page.getByRole("radio", { name: NAMES[letter] }).click();
      await page.locator("#net .sticker").nth(facelet).click();
    },
    /** Gives the cube as it is to be held. */
    async isShownMovesFor(cube, anyGrip = false) {
      await user.sees("Move 1 of");
      assert.ok(anyGrip || user.cube() === cube, `the address has ${user.cube()}`);
      return assertSolves(await user.moves(), cube);
    },
    /** Does something that the core hears of, and waits until it has answered. */
    async does(event, action) {
      const before = await user.count(event);
      await action();
      await page.waitForFunction(
        ([event, before]) => window.answered.filter((each) => each === event).length > before,
        [event, before],
      );
    },
    async addSingly(photos) {
      for (const photo of photos) await user.does("photos", () => user.choose(photo));
    },
    /** Has these moves made before the camera, from when it is next switched on. */
    willMake(moves, cube) {
      execFileSync(join(PROGRAM, "../film-solve"), [cube, moves, `${scratch}/solve.mp4`]);
      putBeforeCamera(`${scratch}/solve.mp4`);
      filmed = true;
    },
    /** From now on the camera shows this cube, as its holder sees it. */
    async holdsUp(cube) {
      execFileSync(join(PROGRAM, "../film-solve"), [cube, "", `${scratch}/still.png`]);
      await page.evaluate(
        async (bytes) => {
          window.still = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          navigator.mediaDevices.getUserMedia = async () => {
            const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 360 });
            setInterval(() => canvas.getContext("2d").drawImage(window.still, 0, 0), 50);
            canvas.getContext("2d").drawImage(window.still, 0, 0);
            return canvas.captureStream();
          };
        },
        [...readFileSync(`${scratch}/still.png`)],
      );
    },
    async isOnScreen(selector) {
      const box = await page.locator(selector).boundingBox();
      assert.ok(
        box.y >= 0 && box.y + box.height <= SCREENS[screen].viewport.height + 1,
        `${selector} is off the screen`,
      );
      return box;
    },
  };
  return user;
}

/** Opens the page, and fails if it throws, scrolls sideways or asks another host for anything. */
export async function visit(screen, address, body, { inBrowser = browser, ...settings } = {}) {
  if (filmed) putBeforeCamera(`${ROOT}/samples/video/six-faces.mp4`);
  filmed = false;
  const tabs = await inBrowser.newContext({ ...SCREENS[screen], reducedMotion: "reduce", ...settings });
  tabs.setDefaultTimeout(Number(process.env.CUBELENS_PATIENCE ?? 60_000));
  const page = await tabs.newPage();
  try {
    const url = new URL(address, server.address);
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error));
    page.on("request", (request) => new URL(request.url()).origin === url.origin || troubles.push(request.url()));
    await tabs.addInitScript(listen);
    await page.goto(url.href);
    await page.locator("#net .sticker").first().waitFor();
    await body(userOf(page, screen));
    assert.deepEqual(troubles, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SCREENS[screen].viewport.width);
  } catch (error) {
    console.error(`The page says: ${(await page.locator("body").innerText()).replaceAll(/\s+/g, " ")}`);
    throw error;
  } finally {
    await tabs.close();
  }
}

export const visitsOn =
  (screen) =>
  (title, query, body, { skip, ...settings } = {}) =>
    test(title, { skip }, () => visit(screen, query, body, settings));
