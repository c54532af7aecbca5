// Works the real page in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { assertAccessible, assertFits } from "./looks.mjs";
import { answer, photosOf, ROOT, stateOf } from "./product.mjs";
import { scratch, visitsOn } from "./user.mjs";

const CORPUS = `${ROOT}/../shared/corpus/sets`;
const realPhotosOf = (set) =>
  readdirSync(`${CORPUS}/${set}`)
    .sort()
    .map((name) => `${CORPUS}/${set}/${name}`);
const [visit, onDesktop] = ["phone", "desktop"].map(visitsOn);
const coloursOf = (scramble) => answer("check", scramble).colours;

visit(
  "gives one grip and one count, and another method goes on from the cube in the hands",
  "?cube=R+U+F2+L+D'+B+R2+U'+F&method=beginner",
  async (user) => {
    await user.sees("Move 1 of");
    const count = (await user.moves()).split(" ").length;
    await user.sees(`· Move 1 of ${count}:`);
    await user.inSheet("#list", () => user.sees(`Moves: ${count}`));
    await user.sees("yellow centre on top");
    assert.match(await user.moves(), /^[URFDLB]/);
    for (let done = 1; done <= 8; ++done) {
      await user.does("next", () => user.press("Next ›"));
      await user.sees(`Move ${done + 1} of`);
    }
    const made = (await user.moves()).split(" ").slice(0, 8).join(" ");
    const start = coloursOf("R U F2 L D' B R2 U' F");
    const address = () => new URL(user.page.url()).searchParams;
    assert.deepEqual([user.cube(), address().get("done")], [start, "8"]);
    const [grip] = address()
      .get("moves")
      .split(/ [URFDLB]/);
    const held = answer("apply", `${grip} ${made}`, "--from", start).facelets;
    await user.solvesBy("cfop");
    await user.sees("or only looked at them?");
    await assertFits(user, "#notice");
    await user.shoot("made");
    await user.press("I have made them");
    await user.sees("from where you are");
    await user.inSheet("#chosen-method", () => user.page.getByLabel("Colour of the cross").selectOption("G"));
    await user.sees("blue centre on top");
    await user.isShownMovesFor(held, true);
    const friend = await user.inNewTab(`?${address()}`);
    await friend.sees("blue centre on top");
    assert.equal(await friend.moves(), await user.moves());
    assert.equal(await friend.page.locator("#cross").inputValue(), "G");
    await friend.page.close();
    await user.inSheet("#chosen-method", () => user.press("My cube is as it was at the start"));
    await user.sees("as it was at the start.");
    await user.isShownMovesFor(start);
  },
);

visit("the browser's Back goes back a step, and closes a sheet first", "", async (user) => {
  await user.choose(photosOf("stickered"));
  await user.sees("Move 1 of");
  await user.press("Next ›");
  await user.press("Menu");
  const back = () => user.page.evaluate(() => history.back());
  await back();
  await user.page.locator("#menu").waitFor({ state: "hidden" });
  await user.page.waitForFunction(() => history.state.depth === 3);
  await user.sees("Move 2 of");
  for (const step of ["check", "scan", "start"]) {
    await back();
    await user.reaches(step);
  }
  await user.tap("#latest button >> nth=0");
  await user.reaches("solve");
  await user.sees("Move 2 of");
});

visit("comes back to the same move after slips and a reload", "?cube=R+U+F2+L+D'+B", async (user) => {
  await user.sees("Move 1 of");
  await user.does("next", () => user.press("Next ›"));
  const moves = await user.moves();
  const isAtSameMove = async () => {
    await user.reaches("solve");
    await user.sees("Move 2 of");
    assert.equal(await user.moves(), moves);
  };
  const inEditor = (slip) => () => user.press("Back").then(slip);
  const slips = [
    () => user.fromMenu("Start over"),
    inEditor(() => user.inSheet("#chosen-size", () => user.tap('#size [value="2"]'))),
    inEditor(() => user.paint(4, "B")),
  ];
  for (const slip of slips) {
    await slip();
    await user.does("undo-that", () => user.press("Undo that"));
    await user.page.locator("#notice").getByText("Undo that").waitFor({ state: "detached" });
    if (await user.page.locator("#confirm").isVisible()) await user.tap("#confirm");
    await isAtSameMove();
  }
  await user.page.reload();
  await user.sees("where you left off");
  await isAtSameMove();

  await user.types("R Q");
  await user.sees("is not a move");
  await assertFits(user, "#refusal");
  await user.shoot("typo");
  await user.page.keyboard.press("Escape");
  await user.page.evaluate(
    () => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"))),
  );
  await user.press("Scan my cube");
  await user.sees("may not use the camera");
  await user.shoot("denied");
  await user.goesHome();
  await user.tap("#latest button >> nth=0");
  await isAtSameMove();

  await user.types("R U F2 // one\nL D B' // two");
  await user.isShownMovesFor(coloursOf("R U F2 L D B'"));
  await user.types("R U", "2");
  await user.sees("Move 1 of 2");
  await user.inSheet("#chosen-method", () => user.sees("only for the 3×3×3"));
});

visit("keeps each tab's cube, and lists, opens and deletes them", "?cube=R+U+F", async (user) => {
  await user.does("saved", () => user.press("Next ›"));
  const other = await user.inNewTab();
  await other.sees("Move 2 of 3");
  await other.press("Next ›");
  await other.sees("Move 3 of 3");
  await other.types("L D");
  await other.sees("Move 1 of 2");
  await other.fromMenu("Recent cubes");
  await other.page.locator("#cards li >> nth=2").waitFor({ state: "detached" });
  await other.does("saved", () => other.page.getByRole("button", { name: "Delete", exact: true }).first().click());
  await other.sees("Cubes deleted: 1.");
  await other.shoot("deleted");
  await other.tap("#cards button >> nth=0");
  await other.reaches("solve");
  await other.sees("Move 3 of 3");
  await other.page.close();
  await user.page.reload();
  await user.sees("Move 2 of 3");
  await user.fromMenu("Recent cubes");
  await user.page.locator("#cards li >> nth=1").waitFor();
  assert.equal(await user.page.locator("#cards li").count(), 2);
});

visit("says when the browser will not keep the cube, and moves the work of 1.1.0 onto the shelf", "", async (user) => {
  const kept = readFileSync(`${ROOT}/tests/fixtures/work-1.json`, "utf8");
  await user.page.evaluate((kept) => (localStorage.cubelens = JSON.stringify({ kept, address: "" })), kept);
  const next = await user.inNewTab();
  await next.sees("Move 2 of 3");
  await next.page.waitForFunction(() => !("cubelens" in localStorage));
  await next.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 0; ++number) {
      try {
        localStorage.setItem(`ballast ${number}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await next.press("Next ›");
  await next.sees("Your cube is not being saved");
  await next.shoot("unsaved");
  await next.page.evaluate(() => localStorage.removeItem("ballast 0"));
  await next.press("Try again");
  await next.page.locator("#unsaved").waitFor({ state: "hidden" });
  await (await next.inNewTab()).sees("Move 3 of 3");
});

const real = { skip: !existsSync(CORPUS) && "no real photos" };
const cubeOf = (set) => answer("scan", `${CORPUS}/${set}`, "--no-solve").colours;

onDesktop(
  "keeps real photos of two cubes apart",
  "",
  async (user) => {
    await user.addSingly(realPhotosOf("SawaXV-LazyCube-3"));
    await user.isShownMovesFor(cubeOf("SawaXV-LazyCube-3"));
    await user.addSingly(realPhotosOf("SawaXV-LazyCube-2").slice(0, 4));
    await user.sees("Which is in your hands?");
    await user.reaches("scan");
    await user.shoot("asking");
    await user.addSingly(realPhotosOf("SawaXV-LazyCube-2").slice(4));
    await user.isShownMovesFor(cubeOf("SawaXV-LazyCube-2"));
  },
  real,
);

onDesktop(
  "leaves a real guess unconfirmed through a reload",
  "",
  async (user) => {
    await user.choose(realPhotosOf("5S4D1-cube_solver_wo-1"));
    await user.sees("Which colour is the marked sticker?");
    await user.page.reload();
    await user.sees("Which colour is the marked sticker?");
  },
  real,
);

onDesktop(
  "fits a painted face to five real photos",
  "",
  async (user) => {
    const cube = cubeOf("SawaXV-LazyCube-1");
    await user.choose(realPhotosOf("SawaXV-LazyCube-1").slice(0, 5));
    await user.page.locator("#pictures button >> nth=4").waitFor({ state: "attached" });
    if (await user.page.locator("#finish").isVisible()) await user.tap("#finish");
    await user.reaches("check");
    if (await user.page.locator("#decline").isVisible()) await user.tap("#decline");
    for (let facelet = 18; facelet < 27; ++facelet) await user.paint(facelet, cube[facelet]);
    await user.shoot("real");
    await user.tap("#confirm");
    await user.isShownMovesFor(cube);
  },
  real,
);

onDesktop("a cube is typed in by keyboard alone, a slip is named, and the keys step to solved", "", async (user) => {
  const { keyboard } = user.page;
  const cube = coloursOf("R U2 F'");
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await user.page.locator(`${selector}:focus`).count()); ++tabs) {
      assert.ok(tabs < 30, `${selector} cannot be reached`);
      await keyboard.press("Tab");
    }
  };
  await tabTo("#paint-cube");
  await keyboard.press("Enter");
  await user.reaches("check");
  await tabTo("#face button");
  await user.does("paint", () => keyboard.type("O"));
  await user.page.getByLabel("front face, row 1, column 1: orange").waitFor();
  await keyboard.press("Backspace");
  await user.page.locator('[aria-label="front face, row 1, column 1: empty"]:focus').waitFor();
  const slipped = (cube[0] === "B" ? "G" : "B") + cube.slice(1);
  const aroundCentre = (face) => [...slipped.slice(9 * face, 9 * face + 9)].toSpliced(4, 1);
  await keyboard.type([2, 1, 5, 4, 0, 3].flatMap(aroundCentre).join(""));
  await user.sees("One sticker is wrong: top face, row 1, column 1");
  await user.tap("#faces .marked");
  assert.equal(await user.page.locator("#face .marked i").getAttribute("data-colour"), cube[0]);
  await user.press("Fix that sticker");
  await user.press("Show the moves");
  await user.isShownMovesFor(cube);

  const scrambled = await user.page.locator("#cube").screenshot();
  await user.page.locator("#cube").hover();
  await user.page.mouse.down();
  await user.page.mouse.move(20, 300);
  await user.page.mouse.up();
  assert.deepEqual(await user.page.locator("#cube").screenshot(), scrambled, "a dragged cube springs back");
  await user.page.locator("#chosen-method").focus();
  await keyboard.press("ArrowRight");
  await user.sees("Move 2 of 3: U2");
  await keyboard.press("ArrowLeft");
  await user.sees("Move 1 of 3: F");
  assert.equal(await user.page.locator("#chosen-method").textContent(), "Just solve it");
  await user.press("Play");
  await user.reaches("solved");
  assert.match(await user.page.locator("#figures").innerText(), /Time\s+0:\d\d\s+Moves\s+3/);
  assert.notDeepEqual(await user.page.locator("#cube").screenshot(), scrambled);
  await user.press("Teach me with the next one");
  await user.reaches("start");
  await user.types("R U F");
  await user.sees("Teach me, layer by layer");
});

visit(
  "where the system forces its colours, stickers keep theirs and bear letters",
  "?cube=R+U+F",
  async (user) => {
    await user.sees("Move 1 of");
    await user.shoot("forced-solve");
    await user.press("Back");
    await user.reaches("check");
    const looks = () =>
      user.page
        .locator("#face button >> nth=4")
        .evaluate((sticker) => [
          getComputedStyle(sticker).backgroundColor,
          getComputedStyle(sticker, ":before").content,
        ]);
    assert.deepEqual(await looks(), ["rgb(31, 168, 85)", '"G" / ""']);
    await user.shoot("forced-check");
    await user.inSheet('header [data-opens="menu"]', () => user.page.getByLabel("Show letters").uncheck());
    await user.page.reload();
    await user.reaches("check");
    assert.deepEqual(await looks(), ["rgb(31, 168, 85)", "none"]);
  },
  { forcedColors: "active" },
);

visit("takes photos together and singly, and a tap on a side retakes it", "", async (user) => {
  await user.choose(photosOf("stickered").slice(0, 4));
  await user.sees("Sides: 4 of 6");
  await user.fromMenu("Remove 4.jpg");
  await user.sees("Sides: 3 of 6");
  await user.press("3: Take this side again");
  await user.sees("Sides: 2 of 6");
  await user.addSingly(photosOf("stickered").slice(2, 5));
  await user.sees("worked out from the others");
  await user.isShownMovesFor(stateOf("stickered"));
  await user.addSingly(photosOf("stickered").slice(5));
  await user.sees("That agrees with your cube");
  await user.isShownMovesFor(stateOf("stickered"));
});

visit("says at once that sides do not fit together", "", async (user) => {
  await user.choose([...photosOf("stickered").slice(0, 3), ...photosOf("stickerless-warm").slice(0, 3)]);
  await user.sees("These sides do not fit together.");
  await user.shoot("misfit");
  await assertFits(user);
});

visit("settles mirror images by one question, or else by the sides", "", async (user) => {
  const mirrored = photosOf("stickered").map((photo, number) => {
    execFileSync("ffmpeg", ["-v", "error", "-y", "-i", photo, "-vf", "hflip", `${scratch}/${number}.png`]);
    return `${scratch}/${number}.png`;
  });
  await user.choose(mirrored);
  await user.sees("Which colour is the marked sticker?");
  await user.shoot("question");
  await assertFits(user, "#question", "#answer button");
  await assertAccessible(user);
  const cubes = [];
  for (const answer of [0, 1]) {
    await user.tap(`#answer button >> nth=${answer}`);
    await user.tap("#confirm");
    await user.sees("Move 1 of");
    cubes.push(user.cube());
    await user.fromMenu("Undo");
  }
  assert.equal(cubes.filter((cube) => cube === stateOf("stickered")).length, 1);
  await user.press("None of these: show me the sides");
  await user.sees("as they would in a mirror");
  await user.shoot("doubts");
  await assertFits(user, "#verdict", "#rival", "#confirm");
  await user.press("Show the next one");
  await user.press("Show the next one");
  await user.press("This is my cube");
  await user.isShownMovesFor(stateOf("stickered"));
});

visit("scans through the camera", "", async (user) => {
  // Each count shows only briefly, so the page itself notes them.
  const counts = await user.page.evaluateHandle(() => {
    const seen = new Set();
    const note = () => seen.add(/Sides: (\d) of 6/.exec(document.querySelector("#title").textContent)?.[1]);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await user.press("Scan my cube");
  await user.page.waitForFunction((seen) => seen.has("2"), counts);
  await user.shoot("camera");
  await user.isShownMovesFor(stateOf("video"));
  // Five faces would fit a cube with two pieces swapped as well, so the camera waits for the sixth.
  assert.equal(await counts.evaluate((seen) => [...seen].join("")), "012345");
});

visit("reads a big cube, offers its methods, and keeps the place over a reload", "", async (user) => {
  await user.choose(photosOf("big"));
  await user.isShownMovesFor(stateOf("big"), true);
  assert.equal(await user.page.locator("#method button").count(), 2);
  await user.press("All moves");
  await user.does("moves", () => user.tap("#moves button:text('w') >> nth=1"));
  await user.page.locator("#counter:not(:text('Move 1 of'))").waitFor();
  const place = await user.page.locator("#counter").textContent();
  await user.page.reload();
  await user.sees(place);
  await user.shoot("big");
});

visit(
  "opens a shared cube, and takes patterns and typed text as text",
  "?cube=R+U+F2+L+D'+B&method=beginner",
  async (user) => {
    await user.isShownMovesFor(coloursOf("R U F2 L D' B"));
    await user.press("All moves");
    await user.tap("#moves h3:text('Middle edges') + button");
    await user.sees("insert: ");
    await user.sees("edge is next.");
    await user.shoot("beginner");
    await user.types("R <img src=x>");
    await user.sees('"<"');
    await user.press("Checkerboard");
    await user.sees("Move 1 of");
    await user.solvesBy("fast");
    await user.sees("Move 1 of 6");
    await user.inSheet("#list", () => user.sees("Moves: 6, the fewest possible"));
  },
);

for (const screen of ["phone", "desktop"]) {
  const onScreen = visitsOn(screen);
  const choosesGoal = (user, label) =>
    user.inSheet("#chosen-method", () => user.does("goal", () => user.page.locator("#goal").selectOption({ label })));

  onScreen(`solves a part, and a goal that is painted (${screen})`, "?cube=F+R+U", async (user) => {
    await user.sees("Move 1 of 3");
    await choosesGoal(user, "Only: 2x2x2 block");
    await user.page.waitForURL(/goal=2x2x2.*moves=/);
    await choosesGoal(user, "A goal that I paint…");
    await user.sees("Paint your goal");
    await user.tap("#blank");
    await user.does("paint", () => user.tap("#face button >> nth=4"));
    await user.page.locator('#face button:nth-child(5)[data-colour="."]').waitFor();
    await user.shoot("goal");
    await user.tap("#confirm");
    await user.page.waitForURL(/goal=own.*moves=/);
    await user.page.reload();
    await choosesGoal(user, "Set up to practise: PLL");
    await user.page.waitForURL(/goal=PLL.*moves=/);
    await user.inSheet("#list", () => user.tap("#moves button >> nth=-1"));
    await user.tap("#next");
    await user.sees("Ready to practise!");
    await user.shoot("practise");
    await user.tap("#solve-rest");
    await user.sees("Move 1 of");
  });

  onScreen(`turns a marked centre upright (${screen})`, "?cube=R", async (user) => {
    await user.sees("Move 1 of 1");
    await user.tap("#go-back");
    await user.does("twist", () => user.fromMenu("Mark its centre as a picture"));
    await user.does("twist", () => user.tap("#face button >> nth=4"));
    await user.page.locator('#face button:nth-child(5)[data-arrow="→"]').waitFor();
    await user.shoot("twist");
    await user.tap("#confirm");
    await user.sees("Move 1 of");
    const quarters = { F: 1, F2: 2, "F'": 3 };
    const turned = (await user.moves()).split(" ").reduce((sum, move) => sum + (quarters[move] ?? 0), 1);
    assert.equal(turned % 4, 0);
  });
}
