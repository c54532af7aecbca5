// How stickers look: their inks and letters, and small pictures of sides.

import type { Inks, Layout, State } from "./api";
import { fill, input, make } from "./dom";
import { settings } from "./settings";

export const UNKNOWN_INK = "#6f7787";

/** For the cube on show. The letters are the marks where they are wanted, and else none. */
export const look: Record<"inks" | "letters" | "marks", Inks> = { inks: {}, letters: {}, marks: {} };

/** Black or white, whichever shows better on it. */
export function inkOn(ink: string): string {
  const light = (at: number) => (parseInt(ink.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.179 ? "#000" : "#fff";
}

function useInks({ style }: HTMLElement, inks: Inks): void {
  for (const [letter, ink = UNKNOWN_INK] of Object.entries(inks)) {
    style.setProperty(`--ink-${letter}`, ink);
    style.setProperty(`--on-${letter}`, inkOn(ink));
  }
}

/** Whoever has the system choose the colours gets letters, until they say otherwise. */
export function takeLook({ inks, palette }: State): void {
  const lettered = settings.letters ?? matchMedia("(forced-colors: active)").matches;
  look.inks = inks;
  look.marks = Object.fromEntries(palette.map(({ letter, mark }) => [letter, mark]));
  look.letters = lettered ? look.marks : {};
  useInks(document.body, inks);
  for (const { letter, mark } of palette) document.body.style.setProperty(`--letter-${letter}`, JSON.stringify(mark));
  document.body.classList.toggle("lettered", lettered);
  input("letters").checked = lettered;
}

export function coloured<T extends HTMLElement>(element: T, letter: string): T {
  element.dataset.colour = letter;
  return element;
}

export const sideOf = (colours: string, face: number) =>
  colours.slice((face * colours.length) / 6, ((face + 1) * colours.length) / 6);

/** Of one side. */
export function miniature(colours: string, inks: Inks = {}): HTMLElement {
  const stickers = Array.from(colours, (letter) => coloured(make("i"), letter));
  const side = make("span", { className: "miniature" }, ...stickers);
  side.style.setProperty("--size", String(Math.sqrt(colours.length)));
  useInks(side, inks);
  return side;
}

export function unfold(element: HTMLElement, { size, stickers }: Layout, colours: string): void {
  const whole = colours.padEnd(stickers.length, ".");
  fill(element, whole, () =>
    stickers
      .filter((_, facelet) => facelet % size ** 2 === 0)
      .map(({ net: [column, row] }, face) => {
        const side = miniature(sideOf(whole, face));
        side.style.gridArea = `${String(row + 1)} / ${String(column + 1)}`;
        return side;
      }),
  );
}
