// What only the page from ./build-page does. CUBELENS_PAGE names its folder.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { answer, assertSolves, located, PAGE, photosOf, serve, stateOf } from "./product.mjs";
import { launch, scratch, visit } from "./user.mjs";

const isKept = (user) => user.page.waitForFunction(() => navigator.serviceWorker.controller);

test("with no network, goes from the camera to the moves and follows them to the end", async (context) => {
  const host = await serve();
  context.after(host.stop);
  await visit("phone", host.address, async (user) => {
    await isKept(user);
    await host.stop();
    await user.page.context().setOffline(true);
    await user.page.reload();
    await user.press("Scan my cube");
    const held = await user.isShownMovesFor(stateOf("video"));
    user.willMake(await user.moves(), held);
    await user.press("Hands-free");
    for (const move of [5, 10, 15]) await user.sees(`Move ${move} of`);
    await user.shoot("following");
    await user.sees("Solved!");
  });
});

test("gives its first answer before its tables are built, and builds them once", () =>
  visit("phone", "?cube=R+U+F2+L+D'+B+R2+U'+F", async (user) => {
    await user.sees("Move 1 of");
    await user.page.waitForFunction(() => window.answered.filter((each) => each === "a table").length === 2);
    await user.press("Next ›");
    await user.sees("Move 2 of");
    await user.page.reload();
    await user.sees("Move 2 of");
    await user.types("L B2 D R' F U2 B L2 D' R");
    await user.isShownMovesFor(answer("check", "L B2 D R' F U2 B L2 D' R").colours);
    assert.equal(await user.count("a table"), 0);
  }));

test("builds a damaged table again", () =>
  visit("phone", "?cube=R+U+F2+L+D'+B+R2+U'+F", async (user) => {
    await user.sees("Move 1 of");
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const damage = async (done) => {
      const database = await done(indexedDB.open("cubelens"));
      const tables = () => database.transaction("tables", "readwrite").objectStore("tables");
      const table = await done(tables().get("phase-one"));
      if (!table) return false;
      const bytes = new Blob([
        table.bytes.slice(0, 1 << 20),
        new Uint8Array(4096),
        table.bytes.slice((1 << 20) + 4096),
      ]);
      return Boolean(await done(tables().put({ ...table, bytes }, "phase-one")));
    };
    while (!(await user.page.evaluate(`(${damage})(${done})`))) await user.page.waitForTimeout(100);
    await user.press("Next ›");
    await user.sees("Move 2 of");
    await user.page.reload();
    await user.sees("Move 2 of");
    await user.types("L B2 D R' F U2 B L2 D' R");
    await user.isShownMovesFor(answer("check", "L B2 D R' F U2 B L2 D' R").colours);
    assert.equal(await user.count("a table"), 1);
  }));

test("takes no press while it is loading, and says so", () =>
  visit(
    "phone",
    "",
    async (user) => {
      const arrival = new Promise((resolve) => user.page.route("**/core.wasm", resolve));
      await user.page.reload();
      await user.sees("Loading…");
      const pressed = user.press("Scan my cube");
      await user.page.waitForTimeout(500);
      await (await arrival).continue();
      await pressed;
      await user.reaches("scan");
    },
    { serviceWorkers: "block" },
  ));

test("has every method", () =>
  visit("desktop", "?cube=R+U+F2+L+D'+B+R2+U'+F", async (user) => {
    for (const method of ["beginner", "cfop", "roux", "zz", "thistlethwaite", "optimal"]) {
      await user.sees("Move 1 of");
      const before = await user.moves();
      await user.solvesBy(method);
      while ((await user.moves()) === before) await user.page.waitForTimeout(50);
      await user.isShownMovesFor(answer("check", "R U F2 L D' B R2 U' F").colours);
    }
    await user.inSheet("#list", () => user.sees("Moves: 9, the fewest possible"));
  }));

test("is offered for the home screen, from a folder of any host", async (context) => {
  cpSync(PAGE, `${scratch}/site`, { recursive: true });
  cpSync(PAGE, `${scratch}/site/toys/cube`, { recursive: true });
  const host = await serve(`${scratch}/site`);
  context.after(host.stop);
  await visit("phone", `${host.address}toys/cube/index.html?cube=R+U`, async (user) => {
    await isKept(user);
    const browser = await user.page.context().newCDPSession(user.page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await host.stop();
    await user.page.reload();
    await user.sees("Move 1 of 2");
  });
});

test("takes an update between visits, and keeps the user's place", async (context) => {
  const folder = `${scratch}/updated`;
  cpSync(PAGE, folder, { recursive: true });
  let host = await serve(folder);
  context.after(() => host.stop());
  await visit("phone", `${host.address}?cube=R+U+F`, async (user) => {
    await isKept(user);
    await user.does("next", () => user.press("Next ›"));
    await host.stop();
    appendFileSync(`${folder}/main.js`, 'document.title = "Updated";');
    const worker = readFileSync(`${folder}/offline.js`, "utf8");
    writeFileSync(`${folder}/offline.js`, worker.replaceAll(/"[0-9a-f]{16}"/g, '"next"'));
    host = await serve(folder, new URL(host.address).port);
    await user.page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    assert.equal(await user.page.title(), "Cubelens");
    for (let visits = 0; visits < 20 && (await user.page.title()) !== "Updated"; ++visits) {
      await user.page.goto("about:blank");
      await user.page.waitForTimeout(500);
      await user.page.goto(host.address);
    }
    assert.equal(await user.page.title(), "Updated");
    await user.sees("Move 2 of 3");
  });
});

test("says when a cube needs more memory than the device gives, and offers what fits", async (context) => {
  // 128 MB.
  const inBrowser = await launch("--js-flags=--wasm-max-mem-pages=2048");
  context.after(() => inBrowser.close());
  const cube = answer("apply", "(Rw U2 3Fw' L Dw B2 Uw' R Fw D' Lw2 U Bw F' 3Rw)7", "--size", "6").facelets;
  const body = async (user) => {
    await user.page.locator("#counter").getByText("too little memory for a 6×6×6").waitFor({ timeout: 60_000 });
    await user.shoot("memory");
    await user.solvesBy("beginner");
    await user.isShownMovesFor(cube, true);
  };
  await visit("phone", `?cube=${cube}`, body, { inBrowser });
});

test("a long search in one tab is not taken for a lack of memory in another", () =>
  visit("desktop", "?cube=R+U+F", async (user) => {
    await user.sees("Move 1 of");
    const cube = answer("scramble", "--seed", "1").facelets;
    const other = await user.inNewTab(`?cube=${cube}&method=optimal`);
    await other.page.waitForFunction(() => sessionStorage.getItem("cubelens-searching") === "true");
    await user.page.reload();
    await user.sees("Move 1 of");
    await user.does("moves", () => user.solvesBy("optimal"));
    await user.inSheet("#list", () => user.sees("Moves: 3, the fewest possible"));
  }));

test("names a file that is no photo, and reads the others", () =>
  visit("phone", "", async (user) => {
    writeFileSync(`${scratch}/notes.jpg`, "Buy milk.");
    await user.choose([`${scratch}/notes.jpg`, ...photosOf("stickered").slice(0, 2)]);
    await user.sees("cannot read notes.jpg");
    assert.equal(await user.page.locator("#pictures button").count(), 2);
  }));

test("in Firefox with no network, goes from photos to the moves and steps to the end", async (context) => {
  const host = await serve();
  context.after(host.stop);
  const executablePath = process.env.FIREFOX ?? located("firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const sees = (words) => page.waitForFunction((words) => document.body.innerText.includes(words), {}, words);
  await page.goto(host.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.stop();
  await page.goto(`${host.address}?again`);
  await page.waitForSelector("main:not([inert])");
  await (await page.$("#chosen")).uploadFile(...photosOf("stickered"));
  await sees("Move 1 of");
  const moves = await page.$$eval("#moves button", (buttons) => buttons.map(({ textContent }) => textContent));
  assertSolves(moves.join(" "), stateOf("stickered"));
  for (let made = 0; made < moves.length; ++made) await page.click("#next");
  await sees("Solved!");
});
