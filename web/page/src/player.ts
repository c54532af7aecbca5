import type { Guide, Layout, Solution } from "./api";
import { Cube3d } from "./cube3d";
import { button, find, make, part } from "./dom";
import { ui } from "./words";

/** Time to make a move oneself. */
const REST_MS = 900;

const asideOf = (guide: Guide | null) =>
  guide && guide.kind !== "move" && guide.kind !== "solved" ? guide : undefined;

/** Shows a solution, one move at a time. */
export class Player {
  private readonly cube = new Cube3d(find("#cube", HTMLCanvasElement));
  private shown?: { layout: Layout; solution: Solution };
  private chips: HTMLButtonElement[] = [];
  private done = 0;
  private turning = false;
  private playing = false;
  private held = false;
  private rest = 0;
  /** What the core says instead of the next move, such as how to undo a slip. */
  private aside?: Guide;
  private unanswered = 0;

  /** `onStep` hears how many moves have been made, as soon as one begins. */
  constructor(private readonly onStep: (done: number) => Promise<Guide | null>) {
    button("previous").onclick = () => {
      this.jumpTo(this.turning ? this.done : this.done - 1);
    };
    button("next").onclick = () => {
      this.setPlaying(false);
      this.advance();
    };
    button("play").onclick = () => {
      this.togglePlaying();
    };
    addEventListener("keydown", ({ key, target }) => {
      if (target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])")) return;
      if (key === "ArrowRight") button("next").click();
      if (key === "ArrowLeft") button("previous").click();
    });
  }

  /** While the moves may be about to change, nobody can step through them. */
  hold(held: boolean): void {
    this.held = held;
    this.setPlaying(false);
  }

  /** Shows a cube that has no moves yet. */
  wait(layout: Layout, colours: string, words: string): void {
    this.shown = this.aside = undefined;
    this.turning = false;
    this.setPlaying(false);
    this.cube.show(layout, colours);
    part("instruction").textContent = words;
    for (const id of ["counter", "explanation", "notation", "moves"]) part(id).replaceChildren();
    for (const id of ["previous", "play", "next"]) button(id).disabled = true;
    button("another").hidden = true;
    part("solving").dataset.guide = "";
  }

  load(layout: Layout, solution: Solution, guide: Guide | null): void {
    this.shown = { layout, solution };
    this.hold(false);
    const { moves } = solution.playback;
    this.chips = moves.map(({ move, words }, number) =>
      make("button", {
        textContent: move,
        title: words,
        onclick: () => {
          this.jumpTo(number);
        },
      }),
    );
    const summary = solution.optimal
      ? ui("Moves: %1, the fewest possible", moves.length)
      : ui("Moves: %1", moves.length);
    part("moves").replaceChildren(make("h3", { textContent: summary }));
    solution.stages.forEach((stage, number) => {
      const chips = this.chips.filter((_, at) => moves[at]?.stage === number);
      const title = stage.case ? `${stage.name}: ${stage.case}` : stage.name;
      if (solution.stages.length > 1 && chips.length > 0) part("moves").append(make("h3", { textContent: title }));
      part("moves").append(...chips);
    });
    this.aside = asideOf(guide);
    this.show(solution.done);
  }

  /** Goes where the core is, unless the user has stepped on since. */
  follow(guide: Guide): void {
    if (this.unanswered > 0) return;
    this.aside = asideOf(guide);
    if (this.turning && guide.done === this.done + 1 && !this.aside) return;
    if (guide.done !== this.done || this.aside) this.setPlaying(false);
    this.show(guide.done);
  }

  private async step(done: number): Promise<void> {
    ++this.unanswered;
    const guide = await this.onStep(done);
    --this.unanswered;
    if (guide) this.follow(guide);
  }

  private jumpTo(done: number): void {
    if (this.held) return;
    this.setPlaying(false);
    this.aside = undefined;
    void this.step(done);
    this.show(done);
  }

  private show(done: number): void {
    if (!this.shown) return;
    const { colours, hold, moves } = this.shown.solution.playback;
    const turn = moves[done];
    this.done = done;
    this.turning = false;
    this.cube.show(this.shown.layout, moves[done - 1]?.colours ?? colours, turn);
    part("instruction").textContent = turn?.words ?? ui("Solved!");
    const { stages } = this.shown.solution;
    const stage = turn && stages.length > 1 ? `${stages[turn.stage]?.name ?? ""} · ` : "";
    part("counter").textContent = turn ? stage + ui("Move %1 of %2: %3", done + 1, moves.length, turn.move) : "";
    part("explanation").textContent = turn ? `${done === 0 ? hold : ""} ${turn.explanation}`.trim() : "";
    part("notation").replaceChildren();
    if (turn?.sequence) part("notation").append(make("strong", { textContent: `${turn.sequence} · ` }));
    if (turn?.notation) part("notation").append(turn.notation);
    if (turn?.home.length) part("notation").append(" ", ui("The bright piece goes to the blue cage."));
    this.chips.forEach((chip, number) => {
      chip.classList.toggle("done", number < done);
      chip.ariaCurrent = number === done ? "step" : null;
    });
    button("previous").disabled = done === 0;
    button("next").disabled = !turn;
    button("another").hidden = turn !== undefined;
    button("play").disabled = moves.length === 0;
    if (!turn) this.setPlaying(false);
    part("solving").dataset.guide = this.aside?.kind ?? "";
    if (this.aside) this.showAside(this.shown.layout, this.aside);
  }

  private showAside(layout: Layout, { kind, headline, detail, hold, colours, motion }: Guide): void {
    this.cube.show(layout, colours, motion ? { ...motion, piece: [], home: [] } : undefined);
    part("instruction").textContent = headline;
    part("counter").textContent = detail;
    part("explanation").textContent = motion ? hold : "";
    part("notation").replaceChildren();
    button("another").hidden = true;
    for (const id of ["previous", "play", "next"]) button(id).disabled ||= kind !== "undo";
  }

  private advance(): void {
    if (this.held) return;
    const wasAside = this.aside !== undefined;
    this.aside = undefined;
    if (this.turning || wasAside) this.show(this.turning ? this.done + 1 : this.done);
    const turn = this.shown?.solution.playback.moves[this.done];
    if (!turn) return;
    this.turning = true;
    void this.step(this.done + 1);
    this.cube.animate(turn, () => {
      this.show(this.done + 1);
      if (this.playing)
        this.rest = setTimeout(() => {
          this.advance();
        }, REST_MS);
    });
  }

  private togglePlaying(): void {
    if (this.held) return;
    if (this.done === this.chips.length) this.jumpTo(0);
    this.setPlaying(!this.playing);
    if (this.playing && !this.turning) this.advance();
  }

  private setPlaying(playing: boolean): void {
    clearTimeout(this.rest);
    this.playing = playing;
    button("play").textContent = playing ? ui("Pause") : ui("Play");
  }
}
