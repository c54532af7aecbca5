// The page's camera during the moves, its voice, its languages and its colour profiles.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { assertFits } from "./looks.mjs";
import { answer, photosOf, stateOf } from "./product.mjs";
import { scratch, visitsOn } from "./user.mjs";

const visit = visitsOn("phone");
const follow = (user) => user.press("Hands-free");
const calibrate = (user) => user.fromMenu("Calibrate");

visit("follows a solve aloud, through a slip and its undoing", "?cube=R+U+F'", async (user) => {
  user.willMake("F R R' U' R'", await user.isShownMovesFor(answer("check", "R U F'").colours));
  await follow(user);
  await user.sees("Move 2 of 3");
  await user.sees("This turn leads back to the moves.");
  await user.shoot("slip");
  await assertFits(user, "#instruction");
  await user.sees("Solved!");
  await user.page.locator("#live").waitFor({ state: "hidden" });
  const words = (await user.said()).join("\n");
  assert.match(words, /top layer.*\nYou turned the .*\n[^]*red centre.*\nSolved!$/);
});

visit("talks someone who sees no screen to the end, wherever they sit", "?cube=R+U+F+L+D", async (user) => {
  const SIDES = { top: "U", right: "R", front: "F", bottom: "D", left: "L", back: "B" };
  const CLOCKWISE = { U: "to the left", R: "away from", F: " clockwise", D: "to the right", L: "towards", B: "anti" };
  let made = "R U F L D z y";
  const held = () => answer("apply", made).facelets;
  await user.sees("Move 1 of 5");
  await assertFits(user, "#hold");
  // The camera does not say which way it faces, so it is taken to be across from them. It is not.
  await user.holdsUp(held());
  let known = (await user.said()).length;
  await follow(user);
  for (let turns = 0; !answer("check", held()).solved; ++turns) {
    assert.ok(turns < 12, (await user.said()).join("\n"));
    await user.page.waitForFunction((known) => window.said.length > known, known);
    await user.page.waitForTimeout(1200);
    const heard = await user.said();
    known = heard.length;
    const [, side, how] = heard.at(-1).match(/Turn the (\w+) (?:side|layer)([^.]*)/) ?? [];
    const face = SIDES[side];
    if (face) made += ` ${face}${how.includes("twice") ? "2" : how.includes(CLOCKWISE[face]) ? "" : "'"}`;
    if (turns === 3) made += " y";
    await user.shoot(`by-ear-${turns}`);
    await user.holdsUp(held());
  }
  await user.sees("Solved!");
  assert.match((await user.said()).join("\n"), /My mistake/);
  assert.doesNotMatch((await user.said()).join("\n"), /You turned/);
});

visit("finds the place again for someone who is lost", "?cube=R+U+F'", async (user) => {
  await user.sees("Move 1 of 3");
  // The camera shows the six sides of another cube.
  await follow(user);
  await user.press("I’m lost");
  await user.sees("These moves are for the cube as it is now.");
  await user.does("follow", () => follow(user));
  await user.page.locator("#hold").waitFor();
  await user.isShownMovesFor(stateOf("video"), true);
});

visit("hides the moves in practice, and gives a hint", "?cube=R+U+F2+L+D'+B&method=beginner", async (user) => {
  user.willMake("", await user.isShownMovesFor(answer("check", "R U F2 L D' B").colours));
  const first = await user.page.locator("#instruction").textContent();
  await follow(user);
  await user.toggles("The camera faces me");
  await user.toggles("Practise");
  await user.sees("any turns will do");
  assert.equal(await user.moves(), "");
  await user.page.reload();
  await user.toggles("The camera faces me");
  await user.press("Give me a hint");
  await user.sees("Here is a hint.");
  await user.page.locator("#instruction", { hasText: first }).waitFor();
  await user.shoot("hint");
  await follow(user);
  await user.sees("Move 1 of");
});

visit(
  "speaks the browser's language, and then the one chosen",
  "?cube=R+U",
  async (user) => {
    await user.sees("Movimiento 1 de 2");
    await user.press("Voz");
    await user.does("next", () => user.page.locator("#next").click());
    await user.sees("Movimiento 2 de 2");
    assert.match((await user.said()).at(-1), /^Gira .*derech/);
    await user.shoot("spanish");
    await user.solvesBy("beginner");
    await user.press("Solo los he mirado");
    await user.sees("el centro blanco abajo");
    await user.page.locator("#next").click();
    await user.press("Menú");
    await user.page.getByLabel("Idioma").selectOption("zh_CN");
    await user.sees("第 2 步，共");
    assert.doesNotMatch(await user.page.locator("main").innerText(), /\b(de|el|la|the)\b/);
    assert.match(await user.page.locator("#instruction").textContent(), /^\P{ASCII}+$/u);
    await user.sees("此设备没有该语言的语音");
    await user.page.keyboard.press("Escape");
    await user.shoot("chinese");
    await user.types("R Q");
    await user.page.locator("#refusal").waitFor();
    // All that is left in Latin letters is names, the notation, and the other languages' names for themselves.
    const texts = await user.page.evaluate(() => [
      document.body.textContent,
      ...[...document.querySelectorAll("*")].flatMap((each) => [each.ariaLabel, each.title, each.placeholder]),
    ]);
    const withoutCases = texts.join(" ").replaceAll(/CMLL [A-Za-z ]+/g, "");
    const words = new Set(withoutCases.match(/[A-Z]?[a-zñ]{3,}/g));
    assert.deepEqual([...words].sort(), ["Cubelens", "English", "Español", "Roux", "Thistlethwaite"]);
  },
  { locale: "es-MX" },
);

visit("learns a profile, keeps it over a reload, and exchanges it with the terminal", "", async (user) => {
  const hue = user.page.getByLabel("Highest hue");
  await calibrate(user);
  await user.press("Learn from my cube");
  await user.sees("First show the camera all six sides");
  await user.page.keyboard.press("Escape");
  await user.choose(photosOf("stickerless-warm"));
  await user.isShownMovesFor(stateOf("stickerless-warm"));
  await calibrate(user);
  await user.press("Learn from my cube");
  await user.sees("The ranges now fit your cube");
  await user.page.locator("#tuned").selectOption("R");
  await user.does("limit-1", () => hue.fill("9"));
  await user.page.getByLabel("New name").fill("<b>Kitchen");
  await user.press("Save the profile");
  await user.sees("Saved as <b>Kitchen.");
  await user.shoot("calibration");

  await user.page.reload();
  await user.sees("Move 1 of");
  await calibrate(user);
  await user.does("tuned", () => user.page.locator("#tuned").selectOption("R"));
  await user.page.locator("#limit-1 + span:text-is('9')").waitFor();
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Export…")]);
  await download.saveAs(`${scratch}/profile.json`);
  assert.equal(JSON.parse(readFileSync(`${scratch}/profile.json`)).name, "<b>Kitchen");
  const scan = answer("scan", ...photosOf("stickerless-warm"), "--profile", `${scratch}/profile.json`);
  assert.equal(scan.colours, stateOf("stickerless-warm"));

  await user.page.locator("#imported").setInputFiles(`${scratch}/profile.json`);
  await user.sees("Saved as <b>Kitchen 2.");
  writeFileSync(`${scratch}/broken.json`, "{");
  await user.page.locator("#imported").setInputFiles(`${scratch}/broken.json`);
  await user.sees(/broken\.json/);
  await user.press("Reset the colours");
  await user.page.locator("#limit-1 + span:text-is('4')").waitFor();
  await user.page.getByLabel("New name").fill("<b>Kitchen");
  await user.press("Save the profile");
  await user.sees("already. Replace it?");
  await assertFits(user, "#tuning");
  await user.press("Cancel");
  await user.page.getByLabel("New name").fill("default");
  await user.press("Save the profile");
  await user.sees("is built in");
});

visit("takes a colour from a tap on the camera's picture", "", async (user) => {
  user.willMake("", answer("check", "x x'").colours);
  await calibrate(user);
  await user.press("Use the camera");
  await user.does("frame", () => {});
  await user.does("frame", () => {});
  // The cube's corner is in the middle, with its white top above.
  const { width, height } = await user.page.locator("#picture").boundingBox();
  const tap = () => user.page.locator("#picture").click({ position: { x: width / 2, y: height * 0.36 } });
  await tap();
  await user.sees("First choose the colour of that sticker.");
  await user.does("tuned", () => user.page.locator("#tuned").selectOption("R"));
  await tap();
  await user.sees("That is what red looks like from now on.");
  await assertFits(user, "#tuning");
  await user.shoot("tapped");
  assert.ok(Number(await user.page.getByLabel("Lowest saturation").inputValue()) < 40);
  await user.sees("Colour profile: default, changed and not saved");
  await user.page.reload();
  await calibrate(user);
  await user.page.locator("#tuned").selectOption("R");
  await user.page.locator("#limit-2 + span:text-is('80')").waitFor();
});
