// The course on the page: its overview, a case played and practised, the help that fades, and the print.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { assertAccessible, assertFits } from "./looks.mjs";
import { visitsOn } from "./user.mjs";

const [visit, onSmall] = ["phone", "small"].map(visitsOn);
const SUNE = "x2 R U2 R' U' R U' R'";

/** Presses the button, and gives the number of pages that the browser would print. */
async function pagesPrinted({ page, tap }, button, name) {
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await tap(button);
  await page.waitForFunction(() => window.printed && delete window.printed);
  const counts = [];
  for (const format of ["Letter", "A4"]) {
    const pdf = await page.pdf({ format });
    if (process.env.CUBELENS_SCREENSHOTS) writeFileSync(`${process.env.CUBELENS_SCREENSHOTS}/${name}.pdf`, pdf);
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return Math.max(...counts);
}

onSmall(
  "shows every case, plays one slowly, and sets it up on the cube",
  "",
  async (user) => {
    await user.tap('#start [data-opens="course"]');
    await user.page.locator("#lessons button >> nth=23").waitFor();
    await user.shoot("course");
    await assertFits(user, "#course h2", "#print-course");
    await assertAccessible(user);
    await user.tap('#lessons [value="corner-right"]');
    await user.page.locator("#case-move", { hasText: "R ·" }).waitFor();
    await user.shoot("case");
    await assertFits(user, "#case-title", "#case-words", "#drill");
    await assertAccessible(user);
    await user.tap("#play-case");
    await user.page.locator("#case-move", { hasText: "U ·" }).waitFor();
    await user.tap("#drill");
    await user.reaches("solve");
    await user.page.locator("#next:enabled").waitFor();
    assert.equal(await user.moves(), "R U' R' R U R'");
    for (let move = 0; move < 3; ++move) await user.does("next", () => user.tap("#next"));
    await user.tap("#case-picture");
    await user.page.locator("#case-title", { hasText: "R U R'" }).waitFor();
    await user.page.keyboard.press("Escape");
    for (let move = 0; move < 3; ++move) await user.does("next", () => user.tap("#next"));
    await user.reaches("solved");
    await user.page.locator("#drill-again").click({ trial: true });
    await assertFits(user, "#drill-again");
  },
  { locale: "es" },
);

for (const screen of ["small", "sideways"]) {
  visitsOn(screen)(
    `no case's words are cut off on a ${screen} screen`,
    "",
    async (user) => {
      const openCourse = async () => {
        await user.tap('header [data-opens="menu"]');
        await user.tap('#menu [data-opens="course"]');
        await user.page.locator("#lessons button").first().waitFor();
        await user.does("course", () => user.page.locator("#course-size").selectOption("5"));
        await user.page.locator('#lessons [value="edge-flipped"]').waitFor();
      };
      await openCourse();
      const cases = await user.page
        .locator("#lessons button")
        .evaluateAll((all) => all.map(({ value, title }) => [value, title.length]));
      for (const [id] of cases.sort((a, b) => b[1] - a[1]).slice(0, 6)) {
        await user.tap(`#lessons [value="${id}"]`);
        await user.does("drill", () => user.tap("#drill"));
        await user.page.locator("#counter", { hasText: "Preparación" }).waitFor();
        await user.tap("#list");
        await user.tap("#moves h3:not(:first-child) + button >> nth=0");
        await user.page.locator("#case-picture").waitFor();
        await user.shoot(`longest-${id}`);
        await assertFits(user, "#instruction", "#explanation", "#sequence", "#next");
        await user.tap("#list");
        await user.tap("#moves button >> nth=-1");
        await user.tap("#next");
        await user.reaches("solved");
        await openCourse();
      }
    },
    { locale: "es" },
  );
}

visit("gives less help from the fourth cube on, in a later visit too", "", async (user) => {
  for (let cube = 0; cube < 3; ++cube) {
    await user.types(SUNE);
    await user.reaches("solve");
    if (cube === 0) await user.solvesBy("beginner");
    await user.sees("Sune: R U R' U R U2 R'");
    for (let move = 0; move < 7; ++move) await user.does("next", () => user.tap("#next"));
    await user.reaches("solved");
  }
  const later = await user.inNewTab(`?${new URLSearchParams({ cube: SUNE, method: "beginner" })}`);
  await later.page.locator("#instruction", { hasText: "Do “Sune”" }).waitFor();
  await later.shoot("named");
  await assertFits(later, "#instruction", "#remind", "#next");
  await later.press("Show me its moves");
  await later.sees("Sune: R U R' U R U2 R'");
});

for (const locale of ["en", "es", "zh-CN"]) {
  visit(
    `prints each course on two pages, in ${locale}`,
    "",
    async (user) => {
      await user.tap('#start [data-opens="course"]');
      for (const size of ["2", "3", "6"]) {
        await user.page.locator("#lessons button").first().waitFor();
        await user.does("course", () => user.page.locator("#course-size").selectOption(size));
        await user.page
          .locator(`#lessons [value="${{ 2: "pocket-up", 3: "petal", 6: "edge-flipped" }[size]}"]`)
          .waitFor();
        assert.equal(await pagesPrinted(user, "#print-course", `course-${locale}-${size}`), 2, size);
      }
    },
    { locale, colorScheme: "dark" },
  );
}

visit("prints a lesson with its stages and explanations", "?cube=R+U+F2+L+D'+B+R2&method=beginner", async (user) => {
  await user.sees("Move 1 of");
  await user.press("All moves");
  assert.ok((await pagesPrinted(user, "#print-moves", "lesson")) <= 3);
  assert.match(await user.page.locator("#paper").textContent(), /Middle edges.*\d+\. The \w+-\w+ edge is next/);
});
