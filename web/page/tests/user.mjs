// Someone at the page, in Chromium with a fake camera. With CUBELENS_SCREENSHOTS set to a folder, leaves pictures there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { assertSolves, located, PROGRAM, ROOT, serve } from "./product.mjs";

const NAMES = { W: "white", Y: "yellow", R: "red", O: "orange", G: "green", B: "blue" };
const touched = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });
export const SCREENS = {
  desktop: { viewport: { width: 1240, height: 760 } },
  phone: touched(390, 720),
  small: touched(320, 568),
  sideways: touched(780, 340),
};

export const scratch = mkdtempSync(`${tmpdir()}/cubelens-test-`);
let server, browser, filmed;

/** The camera shows this video from its start, the next time that it is switched on. */
function putBeforeCamera(video) {
  execFileSync("ffmpeg", ["-v", "error", "-y", "-i", video, `${scratch}/camera.y4m`]);
}

/** Six rendered photos. */
export function photograph(cube) {
  const folder = mkdtempSync(`${scratch}/photos-`);
  execFileSync(join(PROGRAM, "../film-solve"), [cube, "", folder]);
  return readdirSync(folder).map((name) => `${folder}/${name}`);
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
  speechSynthesis.getVoices = () =>
    [
      { name: "Cloud", lang: "en-GB", localService: false },
      ...["en-GB", "es-ES"].map((lang) => ({ name: lang, lang, localService: true })),
    ].map((voice) => ({ ...voice, voiceURI: voice.name }));
  speechSynthesis.speak = ({ text, voice }) => text && window.said.push(voice.localService ? text : "sent away");
}

function userOf(page, screen) {
  const user = {
    page,
    /** In the open sheet, if there is one. */
    async press(name) {
      const sheet = page.locator("dialog[open]");
      await ((await sheet.count()) ? sheet : page).getByRole("button", { name, exact: true }).click();
    },
    tap: (selector) => page.locator(selector).click(),
    sees: (words) => page.getByText(words).filter({ visible: true }).first().waitFor(),
    reaches: (step) => page.locator(`body[data-step="${step}"]`).waitFor(),
    said: () => page.evaluate(() => window.said),
    async fromMenu(name) {
      await user.press("Menu");
      await user.press(name);
    },
    async solvesBy(method) {
      await user.tap("#chosen-method");
      await user.tap(`#method [value="${method}"]`);
    },
    /** Works a control in the sheet that this button opens. */
    async inSheet(opener, action) {
      await user.tap(opener);
      await action();
      await page.evaluate(() => document.querySelector("dialog[open]")?.close());
    },
    toggles: (label) => user.inSheet("#chosen-method", () => page.getByRole("checkbox", { name: label }).click()),
    async goesHome() {
      const step = () => page.locator("body").getAttribute("data-step");
      for (let now; (now = await step()) !== "start";) {
        await user.tap("#go-back");
        await page.locator(`body:not([data-step="${now}"])`).waitFor();
      }
    },
    async types(text, size = "3") {
      await user.goesHome();
      await user.tap('[data-opens="typing"]');
      await page.locator("#scramble").fill(text);
      await page.locator("#typed-size").selectOption(size);
      await user.tap("#typed button");
    },
    cube: () => new URL(page.url()).searchParams.get("cube"),
    moves: async () => (await page.locator("#moves button").allTextContents()).join(" "),
    choose: (files) => page.locator("#chosen").setInputFiles(files),
    count: (event) => page.evaluate((event) => window.answered.filter((each) => each === event).length, event),
    shoot: (name) =>
      process.env.CUBELENS_SCREENSHOTS &&
      page.screenshot({ path: `${process.env.CUBELENS_SCREENSHOTS}/${screen}-${name}.png` }),
    /** Opens the page again beside this one, with the same storage. */
    async inNewTab(query = "") {
      const tab = await page.context().newPage();
      await tab.goto(new URL(query || ".", page.url()).href);
      await tab.locator("main:not([inert])").waitFor({ state: "attached" });
      return userOf(tab, screen);
    },
    /** Of a 3x3x3. The editor has the sides in the order front, right, back, left, top, bottom. */
    async paint(facelet, letter) {
      await user.tap(`#faces button >> nth=${"FRBLUD".indexOf("URFDLB"[Math.floor(facelet / 9)])}`);
      await user.tap(`#palette [title="${NAMES[letter]}"]`);
      await user.does("paint", () => user.tap(`#face button >> nth=${facelet % 9}`));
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
    /** The same for a cuber who makes this scramble, inspects the cube and solves it. Gives the video. */
    willCube(scramble) {
      execFileSync(join(PROGRAM, "../film-cuber"), [scramble, `${scratch}/cuber.mp4`]);
      putBeforeCamera(`${scratch}/cuber.mp4`);
      filmed = true;
      return `${scratch}/cuber.mp4`;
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
  };
  return user;
}

/**
 * Opens the page, and fails if it throws, scrolls sideways or asks another host for anything. `standIn` runs in the page
 * first, to make it another browser.
 */
export async function visit(screen, address, body, { inBrowser = browser, standIn, loads = true, ...settings } = {}) {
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
    if (standIn) await tabs.addInitScript(standIn);
    await page.goto(url.href);
    if (loads) await page.locator("main:not([inert])").waitFor({ state: "attached" });
    await body(userOf(page, screen));
    assert.deepEqual(troubles, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SCREENS[screen].viewport.width);
  } catch (error) {
    await userOf(page, screen).shoot(`failed-${Date.now()}`);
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
