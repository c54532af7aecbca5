import type { Layout, Solution } from "./api";
import { Cube3d } from "./cube3d";
import { button, find, make, part } from "./dom";

/** Time to make a move oneself. */
const REST_MS = 900;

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

  /** `onStep` hears how many moves have been made, as soon as one begins. */
  constructor(private readonly onStep: (done: number) => unknown) {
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
      if (target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return;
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
    this.shown = undefined;
    this.turning = false;
    this.setPlaying(false);
    this.cube.show(layout, colours);
    part("instruction").textContent = words;
    for (const id of ["counter", "explanation", "notation", "moves"]) part(id).replaceChildren();
    for (const id of ["previous", "play", "next"]) button(id).disabled = true;
    button("another").hidden = true;
  }

  load(layout: Layout, solution: Solution): void {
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
    const summary = `${String(moves.length)} ${moves.length === 1 ? "move" : "moves"}${solution.optimal ? ", the fewest possible" : ""}`;
    part("moves").replaceChildren(make("h3", { textContent: summary }));
    solution.stages.forEach((stage, number) => {
      const chips = this.chips.filter((_, at) => moves[at]?.stage === number);
      const title = stage.case ? `${stage.name}: ${stage.case}` : stage.name;
      if (solution.stages.length > 1 && chips.length > 0) part("moves").append(make("h3", { textContent: title }));
      part("moves").append(...chips);
    });
    this.show(solution.done);
  }

  private jumpTo(done: number): void {
    if (this.held) return;
    this.setPlaying(false);
    this.onStep(done);
    this.show(done);
  }

  private show(done: number): void {
    if (!this.shown) return;
    const { colours, hold, moves } = this.shown.solution.playback;
    const turn = moves[done];
    this.done = done;
    this.turning = false;
    this.cube.show(this.shown.layout, moves[done - 1]?.colours ?? colours, turn);
    part("instruction").textContent = turn?.words ?? "Solved!";
    const { stages } = this.shown.solution;
    const stage = turn && stages.length > 1 ? `${stages[turn.stage]?.name ?? ""} · ` : "";
    part("counter").textContent = turn
      ? `${stage}Move ${String(done + 1)} of ${String(moves.length)}: ${turn.move}`
      : "";
    part("explanation").textContent = turn ? `${done === 0 ? hold : ""} ${turn.explanation}`.trim() : "";
    part("notation").replaceChildren();
    if (turn?.sequence) part("notation").append(make("strong", { textContent: `${turn.sequence} · ` }));
    if (turn?.notation) part("notation").append(turn.notation);
    if (turn?.home.length) part("notation").append(" The bright piece goes to the blue cage.");
    this.chips.forEach((chip, number) => {
      chip.classList.toggle("done", number < done);
      chip.ariaCurrent = number === done ? "step" : null;
    });
    button("previous").disabled = done === 0;
    button("next").disabled = !turn;
    button("another").hidden = turn !== undefined;
    button("play").disabled = moves.length === 0;
    if (!turn) this.setPlaying(false);
  }

  private advance(): void {
    if (this.held) return;
    if (this.turning) this.show(this.done + 1);
    const turn = this.shown?.solution.playback.moves[this.done];
    if (!turn) return;
    this.turning = true;
    this.onStep(this.done + 1);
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
    button("play").textContent = playing ? "Pause" : "Play";
  }
}
