import type { Guide, Layout, State } from "./api";
import type { Cube3d } from "./cube3d";
import { fill, make, part, place } from "./dom";
import { drawn } from "./drawing";
import type { Press } from "./parts";
import { openSheet } from "./sheets";
import { coloured, look, unfold } from "./stickers";

/** Time to make a move oneself. */
const REST_MS = 900;
const KEYS: Record<string, string | undefined> = { ArrowRight: "next", ArrowLeft: "previous" };

/** Stickers of every colour, in a loose ring round the cube. */
function confettiOf({ palette }: State): HTMLElement[] {
  return Array.from({ length: 36 }, (_, number) => {
    const bit = coloured(make("i"), palette[number % palette.length]?.letter ?? "");
    bit.style.setProperty("--turn", `${String(137.5 * number)}deg`);
    bit.style.setProperty("--far", String(38 + ((7 * number) % 10)));
    return bit;
  });
}

/** Draws the moves and the cube in space, and shows each turn being made. */
export class Player {
  private turnsShown?: number;
  private isTurning = false;
  private rest?: number;

  constructor(
    private readonly cube: Cube3d,
    private readonly press: Press,
    private readonly redraw: () => void,
  ) {
    addEventListener("keydown", ({ key, altKey, metaKey }) => {
      const control = KEYS[key];
      if (control && !altKey && !metaKey && !openSheet()) void press(control);
    });
  }

  /** Begins to show any new turn. True while one is being shown: the words wait for its end, which redraws them. */
  turn(layout: Layout, { guide }: State): boolean {
    const isNew = this.turnsShown !== undefined && guide?.turns_shown !== this.turnsShown;
    this.turnsShown = guide?.turns_shown;
    this.isTurning = guide?.turning !== undefined && (isNew || this.isTurning);
    if (!isNew || !guide?.turning) return this.isTurning;
    this.cube.show(layout, guide.turning.colours, { ...guide.turning.motion, piece: [], home: [] });
    this.cube.animate(guide.turning.motion, () => {
      this.isTurning = false;
      this.redraw();
    });
    return true;
  }

  showPlace(layout: Layout, state: State): void {
    const { guide, step } = state;
    const colours = guide?.colours ?? state.net;
    place(part("cube"), part(`${step}-view`));
    this.cube.show(
      layout,
      colours,
      guide?.motion ? { ...guide.motion, piece: guide.piece, home: guide.home } : undefined,
    );
    if (!this.cube.works) unfold(part("flat"), layout, colours);
    if (openSheet()?.id === "all") unfold(part("unfolded"), layout, colours);
    fill(part("confetti"), step, () => (step === "solved" ? confettiOf(state) : []));
    // The room for a lesson's words stays through a slip and a search, and so the cube keeps its size.
    if (guide) part("solve").classList.toggle("lesson", guide.stages.length > 1 || guide.case !== "");
    const picture = guide?.picture;
    part("case-picture").hidden = !picture;
    fill(part("case-picture"), [picture, look], () => (picture ? [drawn(picture, look.inks)] : []));
    part("play").classList.toggle("playing", guide?.playing ?? false);
    this.list(guide?.rows ?? [], guide?.done ?? 0);
    this.measure(guide?.stages ?? []);
    this.pace(guide?.playing ?? false);
  }

  private pace(playing: boolean): void {
    if (!playing) clearTimeout(this.rest);
    if (!playing) this.rest = undefined;
    else
      this.rest ??= setTimeout(() => {
        this.rest = undefined;
        void this.press("tick");
      }, REST_MS);
  }

  private measure(stages: Guide["stages"]): void {
    const sum = (field: "moves" | "done") => String(stages.reduce((total, stage) => total + stage[field], 0));
    Object.assign(part("stages"), { ariaValueMax: sum("moves"), ariaValueNow: sum("done") });
    fill(part("stages"), stages, () =>
      stages.map(({ moves, done }) => {
        const bar = make("span");
        bar.style.setProperty("--moves", String(moves));
        bar.style.setProperty("--done", `${String((100 * done) / moves)}%`);
        return bar;
      }),
    );
  }

  private list(rows: Guide["rows"], done: number): void {
    fill(part("moves"), rows, () =>
      rows.map(({ text, words: title, number }) =>
        number === null
          ? make("h3", {}, text)
          : make("button", { title, onclick: () => this.press("moves", String(number)) }, text),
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
