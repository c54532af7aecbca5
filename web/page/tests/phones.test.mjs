// The faults of real phones, each against a stand-in that behaves so.

import assert from "node:assert/strict";
import { assertFits } from "./looks.mjs";
import { PAGE, photosOf } from "./product.mjs";
import { visitsOn } from "./user.mjs";

const visit = visitsOn("phone");
const until = (user, holds, argument) => user.page.waitForFunction(holds, argument);
const read = (user, name) => user.page.evaluate((name) => window[name], name);

/** It opens the ultra-wide lens for "environment", names no camera until one has been allowed, and opens one at a time. */
function android() {
  const LABELS = ["camera2 1, facing front", "camera2 2, facing back", "camera2 0, facing back"];
  const { mediaDevices } = navigator;
  const open = mediaDevices.getUserMedia.bind(mediaDevices);
  let inUse;
  mediaDevices.enumerateDevices = async () =>
    LABELS.map((label) => ({
      kind: "videoinput",
      ...(localStorage.allowed ? { label, deviceId: label } : { label: "", deviceId: "" }),
    }));
  mediaDevices.getUserMedia = async ({ video }) => {
    if (inUse?.active) throw new DOMException("", "NotReadableError");
    const deviceId = video.deviceId?.exact ?? LABELS[video.facingMode === "user" ? 0 : 1];
    localStorage.allowed = true;
    inUse = await open({ video: true });
    const facingMode = deviceId.endsWith("back") ? "environment" : "user";
    inUse.getVideoTracks()[0].getSettings = () => ({ deviceId, facingMode });
    window.lens = deviceId;
    return inUse;
  };
}

visit(
  "prefers Android's main lens, offers them all, and remembers the choice",
  "",
  async (user) => {
    const uses = (lens) => until(user, (lens) => window.lens === lens, lens);
    await user.press("Scan my cube");
    await uses("camera2 0, facing back");
    await user.press("Choose a camera");
    assert.equal(await user.page.locator("#camera-list button").count(), 3);
    await assertFits(user, '#camera-list [aria-pressed="true"]');
    await user.shoot("lenses");
    await user.tap("#camera-list button >> nth=1");
    await uses("camera2 2, facing back");
    await user.page.reload();
    await user.page.locator("main:not([inert])").waitFor({ state: "attached" });
    await user.goesHome();
    await user.press("Scan my cube");
    await uses("camera2 2, facing back");
  },
  { standIn: android },
);

/** It speaks and keeps the screen on only once asked during a tap, and its silent switch is on. */
function iPhone() {
  let isTap = false;
  let maySpeak = false;
  const duringTap = () => {
    isTap = true;
    setTimeout(() => (isTap = false));
  };
  addEventListener("click", duringTap, { capture: true });
  const speak = speechSynthesis.speak;
  speechSynthesis.speak = (utterance) => (maySpeak ||= isTap) && speak(utterance);
  Object.assign(window, { refusals: 0, awake: false, chimes: 0 });
  navigator.wakeLock.request = async () => {
    if (!isTap) throw (++window.refusals, new DOMException("", "NotAllowedError"));
    window.awake = true;
    return { release: () => (window.awake = false) };
  };
  navigator.audioSession = { type: "auto" };
  AudioBufferSourceNode.prototype.start = () => (window.chimes += navigator.audioSession.type === "playback");
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wishes) => {
    const stream = await open(wishes);
    Object.defineProperty(stream.getVideoTracks()[0], "muted", { get: () => window.onCall ?? false });
    return stream;
  };
}

visit(
  "on an iPhone, speaks on a return visit and asks again to keep the screen on",
  "?cube=R+U+F",
  async (user) => {
    await user.does("next", () => user.press("Next ›"));
    await user.press("Voice");
    await user.page.reload();
    await user.sees("Move 2 of 3");
    await until(user, () => window.refusals > 0);
    assert.equal(await read(user, "awake"), false);
    await user.press("Next ›");
    await until(user, () => /right side/.test(window.said.at(-1)));
    assert.equal(await read(user, "awake"), true);
    await user.press("Next ›");
    await user.reaches("solved");
    await until(user, () => !window.awake);
  },
  { standIn: iPhone },
);

visit(
  "on an iPhone, chimes though it is silenced, and says that a call has frozen the picture",
  "",
  async (user) => {
    await user.press("Scan my cube");
    await until(user, () => window.chimes > 0);
    await user.page.evaluate(() => (window.onCall = true));
    await user.sees("paused, perhaps by a call");
    await user.shoot("call");
    const frames = await user.count("frame");
    await user.page.waitForTimeout(300);
    assert.equal(await user.count("frame"), frames);
    await user.does("frame", () => user.page.evaluate(() => (window.onCall = false)));
    await user.page.getByText("paused, perhaps").waitFor({ state: "hidden" });
  },
  { standIn: iPhone },
);

/** Apple's novelties come first, and one of them is named in another language. Karen is listed but not installed. */
function voices() {
  const names = { Bahh: "Bahh", "Flo (English (US))": "Flo", Burbujas: "Bubbles", Karen: "Karen", Nicky: "Nicky" };
  speechSynthesis.getVoices = () =>
    Object.entries(names).map(([name, id]) => {
      const voiceURI = `com.apple.speech.synthesis.voice.${id}`;
      return { name, voiceURI, lang: "en-US", localService: true, default: true };
    });
  speechSynthesis.speak = ({ text, voice, onerror }) => {
    if (voice?.name === "Karen") onerror({ error: "voice-unavailable" });
    else if (text) window.said.push(voice.name);
  };
}

visit(
  "passes over joke voices, and one that is not installed",
  "?cube=R+U",
  async (user) => {
    await user.sees("Move 1 of");
    await user.press("Voice");
    await until(user, () => window.said.length > 0);
    assert.deepEqual(await user.said(), ["Nicky"]);
  },
  { standIn: voices },
);

visit("shows the cube flat while WebGL is lost, and in space when it is back", "?cube=R+U", async (user) => {
  await user.sees("Move 1 of");
  const cube = user.page.locator("#cube");
  const before = await cube.screenshot();
  const context = await cube.evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await context.evaluate((context) => context.loseContext());
  await user.page.locator("#flat i").first().waitFor();
  await user.shoot("flat");
  await context.evaluate((context) => context.restoreContext());
  await cube.waitFor();
  assert.deepEqual(await cube.screenshot(), before);
});

function noisyCanvas() {
  CanvasRenderingContext2D.prototype.getImageData = (left, top, width, height) =>
    new ImageData(
      new Uint8ClampedArray(4 * width * height).map((_, at) => (at * 97) % 251),
      width,
    );
}

visit(
  "names a canvas that returns noise",
  "",
  async (user) => {
    await user.press("Scan my cube");
    await user.sees("scrambles pictures to prevent fingerprinting");
    await user.shoot("noise");
    assert.equal(await user.count("frame"), 0);
    // A server reads the files themselves.
    if (!PAGE) return;
    await user.page.reload();
    await user.page.locator("main:not([inert])").waitFor({ state: "attached" });
    await user.choose(photosOf("stickered"));
    await user.sees("scrambles pictures to prevent fingerprinting");
    assert.equal(await user.count("photos"), 0);
  },
  { standIn: noisyCanvas },
);

const safari = (system, version) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${system} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ` +
  `Version/${version} Mobile/15E148 Safari/604.1`;
const onDevice = { skip: !PAGE && "only the page on the device runs the core" };
const TOO_OLD = {
  "lacks the page's styles": { standIn: () => (CSS.supports = () => false) },
  "lacks vectors": { standIn: () => (WebAssembly.validate = () => false), ...onDevice },
  "gets vectors wrong": { userAgent: safari("16_4_1", "16.4"), ...onDevice },
};
for (const [fault, browser] of Object.entries(TOO_OLD)) {
  const body = async (user) => {
    await user.sees("This browser is too old");
    await user.shoot("too-old");
  };
  visit(`tells a browser that ${fault} that it is too old`, "", body, { ...browser, loads: false });
}
visit("runs on the first iOS whose vectors are right", "?cube=R", (user) => user.sees("Move 1 of 1"), {
  userAgent: safari("16_5_1", "16.5"),
  ...onDevice,
});
