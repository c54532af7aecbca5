import type { Layout, State } from "./api";
import { INKS } from "./colours";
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
    for (const [letter, ink] of Object.entries(INKS)) {
      const swatch = make("button", {
        className: "sticker",
        role: "radio",
        value: letter,
        ariaChecked: String(letter === this.brush),
      });
      swatch.style.background = ink ?? "";
      swatch.onclick = () => {
        this.brush = letter;
        for (const other of part("palette").children) other.ariaChecked = String(other === swatch);
      };
      part("palette").append(swatch);
    }
  }

  show(layout: Layout, { net, stickers, marked, repair, controls }: State): void {
    if (layout !== this.layout) this.build(layout);
    for (const face of part("net").querySelectorAll("div")) face.dataset.label = ui(String(face.dataset.name));
    for (const swatch of part("palette").querySelectorAll("button"))
      swatch.ariaLabel = controls.tuned?.options?.find(({ value }) => value === swatch.value)?.label ?? null;
    this.stickers.forEach((sticker, facelet) => {
      sticker.style.background = INKS[net.charAt(facelet)] ?? "";
      sticker.ariaLabel = stickers[facelet] ?? null;
      sticker.classList.toggle("marked", marked.includes(facelet));
      const proposed = repair[facelet] === net[facelet] ? undefined : INKS[repair.charAt(facelet)];
      sticker.classList.toggle("proposed", proposed !== undefined);
      sticker.style.setProperty("--proposed", proposed ?? "");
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
        face.dataset.name = name;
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
        if (event.ctrlKey || event.metaKey || !INKS[event.key.toUpperCase()]) return;
        this.onPaint(facelet, event.key.toUpperCase());
        this.stickers[facelet + 1]?.focus();
      };
      part("net").lastElementChild?.append(sticker);
      return sticker;
    });
  }
}
