import type { Layout, Photo, State, Vector } from "./api";
import { button, fill, find, make, part, write } from "./dom";
import { coloured, miniature, sideOf } from "./stickers";
import { ui } from "./words";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const TWISTS = ["↑", "→", "↓", "←"];
const UNMARKED = "??????";
const BLANK = ".";

export interface Easel {
  paint(facelet: number, letter: string): void;
  twist(facelet: number): void;
  undo(): void;
  photoOf(face: number): Promise<Photo | undefined>;
  redraw(): void;
  tell(words: string): void;
}

/** The sticker round the edge from this one, on the side away from its neighbour `inner`. */
function across({ stickers }: Layout, facelet: number, inner: number): number {
  const none: Vector = [0, 0, 0];
  const { position = none, outward = none } = stickers[facelet] ?? {};
  const from = stickers[inner]?.position ?? none;
  const beyond = position.map((at, axis) => at - (outward[axis] ?? 0) + (at - (from[axis] ?? 0)) / 2);
  return stickers.findIndex((sticker) => sticker.position.every((at, axis) => at === beyond[axis]));
}

/** One side at a time, with its photo, its neighbours' colours and the palette. */
export class Editor {
  /** Among the state's `faces`. */
  private side = 0;
  private cell = 0;
  private brush?: string;
  private layout?: Layout;
  private state?: State;
  private photographed = "";

  constructor(private readonly easel: Easel) {
    button("last-side").onclick = () => {
      this.turnTo(this.side + 5);
    };
    button("other-side").onclick = () => {
      this.turnTo(this.side + 1);
    };
    button("blank").onclick = this.dip.bind(this, BLANK);
    part("face").onkeydown = (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.takeKey(event.key)) event.preventDefault();
    };
  }

  get title(): string {
    return this.state?.faces[this.side]?.title ?? "";
  }

  /** Of the side on show. */
  get firstFacelet(): number {
    return this.face * this.size ** 2;
  }

  private get face(): number {
    return this.state?.faces[this.side]?.number ?? 0;
  }

  private get size(): number {
    return this.layout?.size ?? 3;
  }

  /** Another cube opens at a side that needs looking at. */
  show(layout: Layout, state: State): void {
    const isOther = state.editor !== this.state?.editor || layout !== this.layout;
    if (layout !== this.layout) this.build(layout);
    this.state = state;
    if (isOther) this.moveTo(this.suspects()[0] ?? this.inTurn().find((facelet) => state.net[facelet] === "."));
    if (isOther) this.brush = undefined;
    this.drawSide(layout, state);
    this.drawNeighbours(layout, state.net);
    this.drawSides(state);
    this.drawPalette(state);
    write(part("side-hold"), state.faces[this.side]?.hold ?? "");
    void this.drawPhoto(state);
  }

  focus(facelet: number): void {
    this.moveTo(facelet);
    this.easel.redraw();
    this.stickers()[this.cell]?.focus();
  }

  private stickers(): HTMLButtonElement[] {
    return [...part("face").querySelectorAll("button")];
  }

  /** Every facelet, side by side. */
  private inTurn(): number[] {
    const cells = this.size ** 2;
    return (this.state?.faces ?? []).flatMap(({ number }) =>
      Array.from({ length: cells }, (_, at) => number * cells + at),
    );
  }

  private suspects(): number[] {
    const { marked = [], repair = "", net = "" } = this.state ?? {};
    return this.inTurn().filter((facelet) => marked.includes(facelet) || (repair && repair[facelet] !== net[facelet]));
  }

  private moveTo(facelet?: number): void {
    const place = Math.max(0, this.inTurn().indexOf(facelet ?? -1));
    [this.side, this.cell] = [Math.floor(place / this.size ** 2), place % this.size ** 2];
  }

  private turnTo(side: number): void {
    this.side = side % 6;
    this.easel.redraw();
  }

  private dip(brush: string): void {
    this.brush = brush;
    this.easel.tell("");
    this.easel.redraw();
  }

  /** Typing runs on through the blank stickers, as on a form. */
  private takeKey(key: string): boolean {
    const { size, cell, firstFacelet, state } = this;
    const arrow = ARROWS[key];
    const colour = state?.palette.find(({ letter, mark }, number) =>
      [/[A-Z]/.test(mark) ? mark : letter, String(number + 1)].includes(key.toUpperCase()),
    );
    if (arrow) {
      const within = (place: number) => Math.min(size - 1, Math.max(0, place));
      this.focus(firstFacelet + within((cell % size) + arrow[0]) + size * within(Math.floor(cell / size) + arrow[1]));
    } else if (colour) {
      const facelet = firstFacelet + cell;
      const later = this.inTurn().slice(this.side * size ** 2 + cell + 1);
      this.easel.paint(facelet, colour.letter);
      if (state?.net[facelet] === ".") this.focus(later.find((next) => state.net[next] === ".") ?? facelet);
    } else if (key === "?" || key === "Delete") {
      this.easel.paint(firstFacelet + cell, BLANK);
    } else if (key === "Backspace" && state?.last_edit !== null) {
      this.easel.undo();
    }
    return Boolean(arrow ?? colour);
  }

  private build(layout: Layout): void {
    this.layout = layout;
    part("side").style.setProperty("--size", String(layout.size));
    part("check").classList.toggle("big", layout.size > 5);
    const stickerOf = (_: unknown, cell: number) => {
      const sticker = make("button");
      sticker.onfocus = () => (this.cell = cell);
      sticker.onclick = () => {
        if (cell === 4 && this.state?.twists !== UNMARKED) this.easel.twist(this.firstFacelet);
        else if (this.brush) this.easel.paint(this.firstFacelet + cell, this.brush);
        else this.easel.tell(ui("First choose a colour, and then tap the stickers."));
      };
      return sticker;
    };
    part("face").replaceChildren(...Array.from({ length: layout.size ** 2 }, stickerOf));
  }

  private drawSide({ size }: Layout, { net, stickers, marked, repair, twists }: State): void {
    this.stickers().forEach((sticker, cell) => {
      const facelet = this.face * size ** 2 + cell;
      const proposed = repair[facelet] === net[facelet] ? "" : repair.charAt(facelet);
      coloured(sticker, net.charAt(facelet));
      sticker.ariaLabel = stickers[facelet] ?? null;
      const twist = 2 * cell + 1 === size ** 2 ? twists.charAt(this.face) : "?";
      sticker.dataset.arrow = TWISTS[Number(twist)] ?? "";
      sticker.tabIndex = cell === this.cell ? 0 : -1;
      sticker.classList.toggle("marked", marked.includes(facelet));
      fill(sticker, proposed, () => (proposed ? [coloured(make("i"), proposed)] : []));
    });
  }

  /** A neighbour is known by its centre. Where there is none, the stickers along the edge are shown. */
  private drawNeighbours(layout: Layout, net: string): void {
    const { size, firstFacelet } = this;
    const edges = {
      above: [0, 1, size],
      below: [size ** 2 - size, 1, -size],
      before: [0, size, 1],
      after: [size - 1, size, -1],
    };
    for (const old of part("side").querySelectorAll(".neighbour")) old.remove();
    for (const [gridArea, [first = 0, along = 0, inwards = 0]] of Object.entries(edges)) {
      const edge = Array.from({ length: size }, (_, at) => firstFacelet + first + at * along);
      const beyond = edge.map((facelet) => across(layout, facelet, facelet + inwards));
      const centre = (Math.floor((beyond[0] ?? 0) / size ** 2) + 0.5) * size ** 2 - 0.5;
      const stickers = (size % 2 === 1 ? [centre] : beyond).map((facelet) => coloured(make("i"), net.charAt(facelet)));
      const rim = make("div", { className: along === 1 ? "neighbour level" : "neighbour" }, ...stickers);
      rim.style.gridArea = gridArea;
      part("side").append(rim);
    }
  }

  private drawSides({ faces, net }: State): void {
    fill(part("faces"), faces.length, () =>
      faces.map((_, side) => make("button", { onclick: this.turnTo.bind(this, side) })),
    );
    const suspects = this.suspects().map((facelet) => Math.floor(facelet / this.size ** 2));
    part("faces")
      .querySelectorAll("button")
      .forEach((thumb, side) => {
        const { number = 0, title = "" } = faces[side] ?? {};
        Object.assign(thumb, { ariaLabel: title, ariaCurrent: side === this.side ? "true" : null });
        thumb.classList.toggle("marked", suspects.includes(number));
        fill(thumb, sideOf(net, number), () => [miniature(sideOf(net, number))]);
      });
  }

  private drawPalette({ palette, net }: State): void {
    button("blank").ariaPressed = String(this.brush === BLANK);
    const swatchOf = ({ letter, name }: State["palette"][0]) =>
      coloured(
        make("button", { value: letter, title: name, onclick: this.dip.bind(this, letter) }, make("small")),
        letter,
      );
    fill(part("palette"), palette, () => palette.map(swatchOf));
    for (const swatch of part("palette").querySelectorAll("button")) {
      const count = `${String(net.split(swatch.value).length - 1)}/${String(this.size ** 2)}`;
      // There is no room for two numbers of three digits.
      write(swatch.firstElementChild, this.size < 10 ? count : count.replace(/\/.*/, ""));
      Object.assign(swatch, {
        ariaLabel: `${swatch.title} ${count}`,
        ariaPressed: String(swatch.value === this.brush),
      });
    }
  }

  private async drawPhoto({ net, taken, editor }: State): Promise<void> {
    const canvas = find("#photo", HTMLCanvasElement);
    const wanted = [editor, this.face, sideOf(net, this.face), taken].join();
    canvas.hidden = taken.length === 0;
    if (canvas.hidden || wanted === this.photographed) return;
    this.photographed = wanted;
    const { side = 0, pixels = [] } = (await this.easel.photoOf(this.face)) ?? {};
    if (wanted !== this.photographed) return;
    canvas.width = canvas.height = Math.max(1, side);
    const bytes = pixels.flatMap((pixel) => [pixel >> 16, (pixel >> 8) & 255, pixel & 255, 255]);
    if (side > 0) canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(bytes), side), 0, 0);
  }
}
