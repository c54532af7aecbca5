import type { Guide, Layout, State } from "./api";
import { INKS } from "./colours";
import { Cube3d } from "./cube3d";
import { find, make, part } from "./dom";
import { drawParts, fill, type Press } from "./parts";

/** Time to make a move oneself. */
const REST_MS = 900;

/** Draws the moves and the cube in space, and holds the words back while it shows a turn being made. */
export class Player {
  private readonly cube = new Cube3d(find("#cube", HTMLCanvasElement));
  private turnsShown?: number;
  private afterTurn?: () => void;
  private rest?: number;

  constructor(private readonly press: Press) {
    addEventListener("keydown", ({ key, target }) => {
      if (target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])")) return;
      if (key === "ArrowRight") press("next");
      if (key === "ArrowLeft") press("previous");
    });
  }

  show(layout: Layout, state: State): void {
    const { guide } = state;
    const isNew = guide?.turns_shown !== this.turnsShown;
    this.turnsShown = guide?.turns_shown;
    if (!guide?.turning || (!isNew && !this.afterTurn)) {
      this.showPlace(layout, state);
      return;
    }
    drawParts(state, this.press, true);
    this.afterTurn = this.showPlace.bind(this, layout, state);
    if (!isNew) return;
    this.cube.show(layout, guide.turning.colours, { ...guide.turning.motion, piece: [], home: [] });
    this.cube.animate(guide.turning.motion, () => this.afterTurn?.());
  }

  private showPlace(layout: Layout, state: State): void {
    const { guide } = state;
    this.afterTurn = undefined;
    drawParts(state, this.press, false);
    const next = guide?.motion ? { ...guide.motion, piece: guide.piece, home: guide.home } : undefined;
    this.cube.show(layout, guide?.colours ?? state.net, next);
    this.unfold(layout, guide?.colours ?? "");
    this.list(guide?.rows ?? [], guide?.done ?? 0);
    if (!guide?.playing) clearTimeout(this.rest);
    if (!guide?.playing) this.rest = undefined;
    else
      this.rest ??= setTimeout(() => {
        this.rest = undefined;
        this.press("tick");
      }, REST_MS);
  }

  private unfold({ size, stickers }: Layout, colours: string): void {
    const canvas = find("#unfolded", HTMLCanvasElement);
    const pen = canvas.getContext("2d");
    const side = canvas.width / (4 * size + 1);
    const place = (face: number, cell: number) => side * (0.1 + face * (size + 0.25) + (cell % size));
    pen?.clearRect(0, 0, canvas.width, canvas.height);
    stickers.forEach(({ net: [column, row] }, facelet) => {
      const box = [place(column, facelet), place(row, Math.floor(facelet / size)), side, side] as const;
      if (pen)
        Object.assign(pen, { fillStyle: INKS[colours.charAt(facelet)] ?? "#8b93a3", lineWidth: 3 }).fillRect(...box);
      pen?.strokeRect(...box);
    });
  }

  private list(rows: Guide["rows"], done: number): void {
    fill(part("moves"), rows, () =>
      rows.map(({ text: textContent, words: title, number }) =>
        number === null
          ? make("h3", { textContent })
          : make("button", { textContent, title, onclick: this.press.bind(null, "moves", String(number)) }),
      ),
    );
    part("moves")
      .querySelectorAll("button")
      .forEach((chip, number) => {
        chip.classList.toggle("done", number < done);
        chip.ariaCurrent = number === done ? "step" : null;
      });
  }
}
