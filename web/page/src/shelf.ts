// The core's shelf in this browser: where its records lie, and how they look.

import type { Fields, State } from "./api";
import { INKS } from "./colours";
import { make, part } from "./dom";
import { load } from "./storage";
import { language } from "./words";

const PREFIX = "cubelens-cube-";
/** The one record of 1.1.0, which also holds the address that the page had then. */
const OLD = "cubelens";

const keyOf = (name: string) => (name === OLD ? OLD : PREFIX + name);
export const oldRecord = () => load(OLD) as { kept?: string; address?: string } | null;

export function readShelf(): Fields {
  try {
    const all = Object.entries(localStorage) as [string, string][];
    const named = all.flatMap(([key, text]) => {
      if (key === OLD) return [[OLD, oldRecord()?.kept ?? text]];
      return key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : [];
    });
    return Object.fromEntries(named) as Fields;
  } catch {
    return {};
  }
}

/** False when the browser would not keep it. */
export function writeShelf({ writes, removes }: NonNullable<State["save"]>): boolean {
  try {
    for (const [name, text] of Object.entries(writes)) localStorage.setItem(keyOf(name), text);
    for (const name of removes) localStorage.removeItem(keyOf(name));
    return true;
  } catch {
    return false;
  }
}

/** The top, the right and the front, side by side. */
function thumbnailOf(net: string): HTMLCanvasElement {
  const size = Math.round(Math.sqrt(net.length / 6));
  const canvas = make("canvas", { width: 200, height: 64 });
  const pen = canvas.getContext("2d");
  for (let facelet = 0; pen && facelet < net.length / 2; ++facelet) {
    const [face, cell, side] = [Math.floor(facelet / size ** 2), facelet % size ** 2, 64 / size];
    const box = [68 * face + (cell % size) * side, Math.floor(cell / size) * side, side, side] as const;
    pen.fillStyle = INKS[net.charAt(facelet)] ?? "#8b93a3";
    pen.fillRect(...box);
    pen.strokeRect(...box);
  }
  return canvas;
}

export function drawShelf({ cards, controls }: State, press: (control: string, value: string) => void): void {
  part("browsing").hidden = !cards;
  const items = (cards ?? []).map(({ name, time, summary, net }) => {
    const offer = (control: string, disabled: boolean) =>
      make("button", { textContent: controls[control]?.label, disabled, onclick: press.bind(null, control, name) });
    const when = new Date(time).toLocaleString(language().replace("_", "-"), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const words = make("p", { textContent: summary });
    words.append(make("small", { textContent: time ? when : "" }));
    const item = make("li", { className: "row" });
    item.append(thumbnailOf(net), words, offer("open-cube", !net), offer("delete-cube", false));
    item.querySelector("button")?.classList.add("primary");
    return item;
  });
  part("cards").replaceChildren(...items);
}
