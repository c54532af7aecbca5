import type { State, Step } from "./api";
import { all, button, part } from "./dom";
import type { Press } from "./parts";
import { closeSheet } from "./sheets";

/** The control that leads back to each. */
const WAYS_BACK: Record<string, string | undefined> = {
  start: "to-shelf",
  scan: "to-scan",
  check: "to-check",
  solve: "previous",
  timer: "close-time",
};

/** The steps that lead to this one. A cube that was typed or painted has no scan. */
function trailOf({ step, taken, controls }: State): Step[] {
  if (step === "timer" || step === "review") return step === "timer" ? ["start"] : ["start", "timer"];
  const steps: Step[] = ["start", "scan", "check", "solve", "solved"];
  const isSkipped = (some: Step) =>
    (some === "scan" && taken.length === 0) || (some === "solve" && !controls.previous?.enabled);
  return steps.slice(0, steps.indexOf(step)).filter((some) => !isSkipped(some));
}

const depthInHistory = () => (history.state as { depth: number } | null)?.depth ?? 0;

/** Shows one step at a time. The browser's history has an entry for each, so that its Back goes back a step too. */
export class Steps {
  private trail: Step[] = [];
  /** The page itself is going through the history. */
  private isTravelling = false;

  constructor(
    private readonly press: Press,
    onTravelled: () => void,
  ) {
    button("go-back").onclick = () => this.goBackTo(this.trail.length - 1);
    addEventListener("popstate", () => {
      const isAsked = !this.isTravelling && depthInHistory() < this.trail.length && !closeSheet();
      this.isTravelling = false;
      onTravelled();
      if (isAsked) void this.goBackTo(depthInHistory());
      else this.alignHistory();
    });
  }

  show(state: State): void {
    const isNew = document.body.dataset.step !== state.step;
    document.body.dataset.step = state.step;
    for (const element of all("[data-on]"))
      element.classList.toggle("on", element.dataset.on?.split(" ").includes(state.step));
    this.trail = trailOf(state);
    button("go-back").disabled = !state.controls[WAYS_BACK[this.trail.at(-1) ?? ""] ?? ""]?.enabled;
    this.alignHistory();
    if (isNew) part("title").focus();
  }

  private async goBackTo(depth: number): Promise<void> {
    await this.press(WAYS_BACK[this.trail[depth] ?? ""] ?? "");
    this.alignHistory();
  }

  private alignHistory(): void {
    if (this.isTravelling) return;
    const wanted = this.trail.length;
    this.isTravelling = depthInHistory() > wanted;
    if (this.isTravelling) history.go(wanted - depthInHistory());
    try {
      for (let depth = depthInHistory() + 1; depth <= wanted; ++depth) history.pushState({ depth }, "");
    } catch {
      // Safari allows only so many changes in a short time.
    }
  }
}
