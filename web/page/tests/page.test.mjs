// Works the real page in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe } from "node:test";
import { answer, photosOf, ROOT, stateOf } from "./product.mjs";
import { scratch, SCREENS, visitsOn } from "./user.mjs";

const CORPUS = `${ROOT}/../shared/corpus/sets`;
const realPhotosOf = (set) =>
  readdirSync(`${CORPUS}/${set}`)
    .sort()
    .map((name) => `${CORPUS}/${set}/${name}`);

for (const screen of Object.keys(SCREENS)) {
  const visit = visitsOn(screen);

  describe(screen, () => {
    visit(
      "gives one grip and one count, keeps Next in its place, and goes on from there",
      "?cube=R+U+F2+L+D'+B+R2+U'+F&method=beginner",
      async (user) => {
        await user.sees("Move 1 of");
        const count = (await user.moves()).split(" ").length;
        await user.sees(`· Move 1 of ${count}:`);
        await user.sees(`Moves: ${count}`);
        await user.sees("yellow centre on top");
        assert.match(await user.moves(), /^[URFDLB]/);
        const next = await user.isOnScreen("#next");
        for (let done = 1; done <= 8; ++done) {
          await user.does("next", () => user.press("Next ›"));
          await user.sees(`Move ${done + 1} of`);
          assert.deepEqual(await user.isOnScreen("#next"), next);
          await user.isOnScreen("#instruction");
        }
        await user.shoot("stepping");
        const made = (await user.moves()).split(" ").slice(0, 8).join(" ");
        const start = answer("check", "R U F2 L D' B R2 U' F").colours;
        const address = () => new URL(user.page.url()).searchParams;
        assert.deepEqual([user.cube(), address().get("done")], [start, "8"]);
        const held = answer(
          "apply",
          `${
            address()
              .get("moves")
              .split(/ [URFDLB]/)[0]
          } ${made}`,
          "--from",
          start,
        ).facelets;
        await user.page.getByLabel("How to solve").selectOption("cfop");
        await user.sees("or only looked at them?");
        await user.isOnScreen("#notice");
        await user.press("I have made them");
        await user.sees("from where you are");
        await user.page.getByLabel("Colour of the cross").selectOption("G");
        await user.sees("blue centre on top");
        await user.isShownMovesFor(held, true);
        const friend = await user.inNewTab(`?${address()}`);
        await friend.sees("blue centre on top");
        assert.equal(await friend.moves(), await user.moves());
        assert.equal(await friend.page.getByLabel("Colour of the cross").inputValue(), "G");
        await friend.page.close();
        await user.press("My cube is as it was at the start");
        await user.sees("as it was at the start.");
        await user.isShownMovesFor(start);
        assert.ok(screen !== "phone" || (await user.page.locator("#net .sticker").first().boundingBox()).width >= 36);
      },
    );

    if (screen === "sideways") {
      visit("keeps the camera's advice on the screen", "", async (user) => {
        await user.press("Use the camera");
        await user.sees(/Faces seen: [12] of 6/);
        await user.isOnScreen("#advice");
        await user.press("Stop the camera");
        await user.page.reload();
        await user.sees(/Faces seen: [1-4] of 6/);
      });
      return;
    }

    visit("comes back to the same move after slips and a reload", "?cube=R+U+F2+L+D'+B", async (user) => {
      await user.sees("Move 1 of");
      await user.does("next", () => user.press("Next ›"));
      const moves = await user.moves();
      const isAtSameMove = async () => {
        await user.sees("Move 2 of");
        assert.equal(await user.moves(), moves);
      };
      await isAtSameMove();
      const slips = [
        () => user.press("Start over"),
        () => user.page.getByLabel("Size").selectOption("2"),
        () => user.paint(4, "B"),
      ];
      for (const slip of slips) {
        await slip();
        await user.press("Undo that");
        await isAtSameMove();
      }
      await user.page.reload();
      await user.sees("where you left off");
      await isAtSameMove();
      await user.page.getByLabel("A scramble").fill("R Q");
      await user.press("Set");
      await user.sees("is not a move");
      await user.isOnScreen("#refusal");
      await isAtSameMove();
      await user.page.locator("#refusal").click();
      await user.page.evaluate(() => (navigator.mediaDevices.getUserMedia = () => new Promise(() => {})));
      await user.press("Use the camera");
      await user.press("Stop the camera");
      await isAtSameMove();
      await user.page.evaluate(
        () => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"))),
      );
      await user.press("Use the camera");
      await user.sees("may not use the camera");
      await isAtSameMove();
      await user.shoot("denied");

      await user.page.getByLabel("A scramble").fill("R U F2 // one\nL D B' // two");
      await user.press("Set");
      await user.isShownMovesFor(answer("check", "R U F2 L D B'").colours);
      await user.isOnScreen("#cube");
      await user.page.getByLabel("Size").selectOption("2");
      await user.page.getByLabel("A scramble").fill("R U");
      await user.press("Set");
      await user.sees("no method to choose");
    });

    visit("keeps each tab's cube, and lists, opens and deletes them", "?cube=R+U+F", async (user) => {
      await user.does("saved", () => user.press("Next ›"));
      const other = await user.inNewTab();
      await other.sees("Move 2 of 3");
      await other.press("Next ›");
      await other.page.getByLabel("A scramble").fill("L D");
      await other.does("moves", () => other.press("Set"));
      await other.sees("Move 1 of 2");
      await other.press("Recent cubes");
      await other.sees("3×3×3 · Move 3 of 3");
      await other.shoot("shelf");
      await other.does("saved", () => other.page.getByRole("button", { name: "Delete", exact: true }).first().click());
      await other.sees("Cubes deleted: 1.");
      await other.press("Open");
      await other.sees("Move 3 of 3");
      await other.page.close();
      await user.page.reload();
      await user.sees("Move 2 of 3");
      await user.press("Recent cubes");
      await user.sees("3×3×3 · Move 3 of 3");
      assert.equal(await user.page.locator("#cards li").count(), 2);
    });

    visit(
      "says when the browser will not keep the cube, and moves the work of 1.1.0 onto the shelf",
      "",
      async (user) => {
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
      },
    );

    const real = {
      skip: screen !== "desktop" ? "real photos are tried on the desktop" : !existsSync(CORPUS) && "no real photos",
    };
    const cubeOf = (set) => answer("scan", `${CORPUS}/${set}`, "--no-solve").colours;

    visit(
      "keeps real photos of two cubes apart",
      "",
      async (user) => {
        await user.addSingly(realPhotosOf("SawaXV-LazyCube-3"));
        await user.isShownMovesFor(cubeOf("SawaXV-LazyCube-3"));
        await user.addSingly(realPhotosOf("SawaXV-LazyCube-2").slice(0, 4));
        await user.sees("Which is in your hands?");
        assert.equal(await user.moves(), "");
        await user.shoot("asking");
        await user.addSingly(realPhotosOf("SawaXV-LazyCube-2").slice(4));
        await user.isShownMovesFor(cubeOf("SawaXV-LazyCube-2"));
      },
      real,
    );

    visit(
      "leaves a real guess unconfirmed through a reload",
      "",
      async (user) => {
        await user.addSingly(realPhotosOf("5S4D1-cube_solver_wo-1"));
        await user.sees("as they would in a mirror");
        await user.page.reload();
        await user.sees("as they would in a mirror");
        assert.equal(await user.moves(), "");
      },
      real,
    );

    visit(
      "fits a painted face to five real photos",
      "",
      async (user) => {
        const cube = cubeOf("SawaXV-LazyCube-1");
        await user.addSingly(realPhotosOf("SawaXV-LazyCube-1").slice(0, 5));
        await user.page
          .getByRole("button", { name: /^Remove/ })
          .nth(4)
          .waitFor();
        for (let facelet = 18; facelet < 27; ++facelet)
          await user.does("paint", () => user.paint(facelet, cube[facelet]));
        await user.isShownMovesFor(cube);
      },
      real,
    );

    visit("paints a cube, is told of a slip, and steps to solved", "", async (user) => {
      const cube = answer("check", "R U2 F'").colours;
      await user.shoot("empty");
      await user.paint(0, cube[0] === "B" ? "G" : "B");
      await user.page.locator("#net .sticker").nth(1).focus();
      await user.does("paint", () => user.page.keyboard.type("O"));
      await user.page.getByLabel("top face, row 1, column 2: orange").waitFor();
      await user.page.keyboard.press("Backspace");
      await user.page.locator('[aria-label="top face, row 1, column 2: empty"]:focus').waitFor();
      await user.page.keyboard.type(cube.slice(1));
      await user.sees("One sticker is wrong: top face, row 1, column 1");
      assert.equal(await user.page.locator(".marked.proposed").count(), 1);
      await user.shoot("slip");
      await user.press("Take the repair shown (stickers: 1)");
      await user.press("Show the moves");
      await user.isShownMovesFor(cube);
      const scrambled = await user.page.locator("#cube").screenshot();
      await user.page.locator("#cube").hover();
      await user.page.mouse.down();
      await user.page.mouse.move(20, 300);
      await user.page.mouse.up();
      assert.deepEqual(await user.page.locator("#cube").screenshot(), scrambled, "a dragged cube springs back");
      await user.press("Next ›");
      await user.sees("Move 2 of 3: U2");
      await user.press("‹ Previous");
      await user.sees("Move 1 of 3: F");
      await user.press("Play");
      await user.sees("Solved!");
      assert.notDeepEqual(await user.page.locator("#cube").screenshot(), scrambled);
    });

    visit("takes photos together and singly, and lets one be removed", "", async (user) => {
      await user.choose(photosOf("stickered").slice(0, 3));
      await user.sees("Faces seen: 3 of 6");
      await user.press("Remove 3.jpg");
      await user.sees("Faces seen: 2 of 6");
      await user.addSingly(photosOf("stickered").slice(2, 5));
      await user.sees("worked out from the others");
      await user.isShownMovesFor(stateOf("stickered"));
      await user.addSingly(photosOf("stickered").slice(5));
      await user.sees("That agrees with your cube");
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
      assert.equal(user.cube(), null);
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
      // Five faces would fit a cube with two pieces swapped as well, so the camera waits for the sixth.
      assert.equal(await counts.evaluate((seen) => [...seen].join("")), "12345");
    });

    visit("reads a big cube, offers its methods, and keeps the place over a reload", "", async (user) => {
      await user.choose(photosOf("big"));
      await user.isShownMovesFor(stateOf("big"), true);
      assert.equal(await user.page.locator("#method option:enabled").count(), 2);
      await user.does("moves", () => user.page.locator("#moves button:text('w')").nth(1).click());
      const place = await user.page.locator("#counter").textContent();
      await user.page.reload();
      await user.sees(place);
      await user.shoot("big");
    });

    visit(
      "opens a shared cube, and takes patterns and typed text as text",
      "?cube=R+U+F2+L+D'+B&method=beginner",
      async (user) => {
        await user.isShownMovesFor(answer("check", "R U F2 L D' B").colours);
        await user.sees("Middle edges");
        await user.page.locator("#moves h3:text('Middle edges') + button").click();
        await user.sees("insert: ");
        await user.sees("The marked piece goes to the outlined place.");
        await user.shoot("beginner");
        await user.page.getByLabel("A scramble").fill("R <img src=x>");
        await user.press("Set");
        await user.sees('"<"');
        await user.page.getByLabel("Patterns…").selectOption({ label: "Checkerboard" });
        await user.page.getByLabel("How to solve").selectOption("fast");
        await user.sees("Moves: 6, the fewest possible");
      },
    );
  });
}
