// The recent cubes: the latest on the first screen, and all of them on a sheet.

import type { State } from "./api";
import { fill, make, part } from "./dom";
import type { Press } from "./parts";
import { closeSheet } from "./sheets";
import { miniature, sideOf } from "./stickers";
import { language } from "./words";

const LATEST = 2;
const FRONT = 2;

export function drawCards({ cards, controls }: State, press: Press): void {
  const openerOf = ({ name, summary, net, inks }: State["cards"][0], ...more: Node[]) => {
    const sides = [FRONT, 0, 1, 3, 4, 5].map((face) => sideOf(net, face));
    const side = sides.find((colours) => !colours.includes(".")) ?? sideOf(net, FRONT);
    const onclick = () => {
      closeSheet();
      void press("open-cube", name);
    };
    return make(
      "button",
      { disabled: !net, onclick },
      miniature(side || ".", inks),
      make("span", {}, summary, ...more),
    );
  };
  const itemOf = (card: State["cards"][0]) => {
    const style = { dateStyle: "medium", timeStyle: "short" } as const;
    const when = card.time ? new Date(card.time).toLocaleString(language().replace("_", "-"), style) : "";
    const onclick = () => press("delete-cube", card.name);
    const deleter = make("button", { onclick }, controls["delete-cube"]?.label ?? "");
    return make("li", {}, openerOf(card, make("small", {}, when)), deleter);
  };
  fill(part("latest"), cards, () => cards.slice(0, LATEST).map((card) => openerOf(card)));
  fill(part("cards"), cards, () => cards.map(itemOf));
}
