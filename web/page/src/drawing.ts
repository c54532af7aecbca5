// The core's flat pictures of a cube, and the sheets that are made of them.

import type { Drawing, Inks, Sheet } from "./api";
import { make, part } from "./dom";
import { inkOn, look } from "./stickers";

function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function drawn({ side, greys, tiles, arrows }: Drawing, inks: Inks, letters = look.letters): SVGElement {
  const tileOf = ([colour, points, height]: Drawing["tiles"][0]) => {
    const middle = (first: number) => points.reduce((sum, at, k) => sum + (k % 2 === first ? at / 4 : 0), 0);
    const fill = inks[colour] ?? greys[colour] ?? "";
    const mark = colour === "x" ? "✕" : letters[colour];
    const tile = shape("polygon", { points: points.join(" "), fill });
    return mark
      ? [tile, shape("text", { x: middle(0), y: middle(1), fill: inkOn(fill), "font-size": height }, mark)]
      : [tile];
  };
  return shape(
    "svg",
    {
      class: "drawing",
      viewBox: `0 0 ${String(side)} ${String(side)}`,
      "aria-hidden": "true",
    },
    ...tiles.flatMap(tileOf),
    ...arrows.map((points) => shape("polygon", { class: "arrow", points: points.join(" ") })),
  );
}

/** `cardOf` makes each entry that is more than a move. */
export function laidOut(
  { preface, sections, inks }: Sheet,
  cardOf: (entry: Sheet["sections"][0]["entries"][0], picture: SVGElement) => HTMLElement,
  letters = look.letters,
): HTMLElement[] {
  const sectionOf = ({ heading, note, goal, of_moves, entries }: Sheet["sections"][0]) => {
    const cards = entries.map((entry) => {
      const picture = drawn(entry.picture, inks, letters);
      return of_moves
        ? make("div", {}, picture, make("b", {}, entry.title), make("p", {}, entry.words))
        : cardOf(entry, picture);
    });
    const words = make("div", {}, heading && make("h3", {}, heading), make("p", {}, note));
    const className = of_moves ? (entries[0]?.words ? "moves" : "moves legend") : "cases";
    const head = make("div", { className: "stage-head" }, goal ? drawn(goal, inks, letters) : "", words);
    return make("div", { className: "part" }, head, make("div", { className }, ...cards));
  };
  return [
    make("div", { className: "preface" }, ...preface.map((words) => make("p", {}, words))),
    ...sections.map(sectionOf),
  ];
}

/** With no part divided between two. */
function pagesFor(paper: HTMLElement): number {
  /** What A4 and Letter both leave between the margins. */
  const PAGE_PIXELS = 955;
  let [pages, used] = [1, 0];
  for (const { clientHeight } of paper.children) {
    if (used + clientHeight > PAGE_PIXELS) [pages, used] = [pages + 1, 0];
    used += clientHeight;
  }
  return pages;
}

/** Stickers bear their letters, so that it can be printed in black and white. */
export function printSheet(sheet: Sheet): void {
  const paper = part("paper");
  const cardOf: Parameters<typeof laidOut>[1] = (entry, picture) =>
    make("div", {}, picture, make("p", {}, entry.words, make("b", {}, entry.label)));
  paper.replaceChildren(make("h2", {}, sheet.title), ...laidOut(sheet, cardOf, look.marks));
  paper.classList.toggle("whole", sheet.pages !== null);
  let type = sheet.pages ? 14 : 10.5;
  do paper.style.fontSize = `${String(type)}px`;
  while (sheet.pages && pagesFor(paper) > sheet.pages && (type -= 0.25) > 6);
  print();
}
