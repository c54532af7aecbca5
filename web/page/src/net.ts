import type { Layout } from "./api";
import { COLOURS } from "./colours";
import { make, part } from "./dom";
import { ui } from "./words";

/** The unfolded cube, and the colours to paint it with. */
export class Net {
  private brush = "W";
  private layout?: Layout;
  private stickers: HTMLButtonElement[] = [];

  constructor(
    private readonly onPaint: (facelet: number, letter: string) => void,
    private readonly onBackspace: () => void,
  ) {
    for (const [letter, colour] of Object.entries(COLOURS)) {
      const swatch = make("button", {
        className: "sticker",
        role: "radio",
        ariaLabel: colour?.name(),
        ariaChecked: String(letter === this.brush),
      });
      swatch.style.background = colour?.ink ?? "";
      swatch.onclick = () => {
        this.brush = letter;
        for (const other of part("palette").children) other.ariaChecked = String(other === swatch);
      };
      part("palette").append(swatch);
    }
  }

  show(layout: Layout, colours: string, marked: number[], repair: string): void {
    if (layout !== this.layout) this.build(layout);
    this.stickers.forEach((sticker, facelet) => {
      const colour = COLOURS[colours.charAt(facelet)];
      const face = layout.stickers[facelet]?.face ?? "";
      const place = `${ui(face)} ${String((facelet % layout.size ** 2) + 1)}`;
      sticker.style.background = colour?.ink ?? "";
      const name = colour?.name() ?? ui("empty");
      sticker.ariaLabel = `${place}: ${marked.includes(facelet) ? ui("%1, to be checked", name) : name}`;
      sticker.classList.toggle("marked", marked.includes(facelet));
      const proposed = repair[facelet] === colours[facelet] ? undefined : COLOURS[repair.charAt(facelet)];
      sticker.classList.toggle("proposed", proposed !== undefined);
      sticker.style.setProperty("--proposed", proposed?.ink ?? "");
    });
  }

  focus(facelet: number): void {
    this.stickers[facelet]?.focus({ preventScroll: true });
  }

  private build(layout: Layout): void {
    this.layout = layout;
    part("net").replaceChildren();
    part("net").classList.toggle("big", layout.size > 4);
    this.stickers = layout.stickers.map(({ face: name, net: [column, row] }, facelet) => {
      if (facelet % layout.size ** 2 === 0) {
        const face = make("div", { className: "face" });
        Object.assign(face.dataset, { name, label: ui(name) });
        face.style.setProperty("--place", `${String(row + 1)} / ${String(column + 1)}`);
        face.style.gridTemplateColumns = `repeat(${String(layout.size)}, 1fr)`;
        part("net").append(face);
      }
      const sticker = make("button", { className: "sticker" });
      sticker.onclick = () => {
        this.onPaint(facelet, this.brush);
      };
      sticker.onkeydown = (event) => {
        if (event.key === "Backspace") this.onBackspace();
        if (event.ctrlKey || event.metaKey || !COLOURS[event.key.toUpperCase()]) return;
        this.onPaint(facelet, event.key.toUpperCase());
        this.stickers[facelet + 1]?.focus();
      };
      part("net").lastElementChild?.append(sticker);
      return sticker;
    });
  }
}
