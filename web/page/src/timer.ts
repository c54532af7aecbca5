// The timer's step, and the sheet with the user's times.

import type { Chart, Fields, Layout, State } from "./api";
import { button, download, fill, make, part, write } from "./dom";
import type { Press } from "./parts";
import { openSheet } from "./sheets";
import { unfold } from "./stickers";
import type { Work } from "./work";

const TICK_MS = 100;

/** An element whose style has these variables. */
export function styled<T extends HTMLElement>(element: T, variables: Fields): T {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
  return element;
}

function drawChart(chart: Chart): void {
  part("chart").hidden = chart.bars.length === 0;
  write(part("chart-scale"), chart.scale);
  fill(part("chart-bars"), chart, () =>
    chart.bars.map((bar) =>
      make(
        "div",
        {},
        ...bar.map(({ from, to, tint }) => styled(make("i"), { tint, share: String((to - from) / chart.most) })),
      ),
    ),
  );
  fill(part("chart-keys"), chart.keys, () =>
    chart.keys.map(({ words, tint }) => styled(make("li", {}, words), { tint })),
  );
}

export class Timer {
  private isTicking = false;
  private isWaiting = false;

  constructor(
    work: Work,
    private readonly press: Press,
  ) {
    const isUp = () => document.body.dataset.step === "timer" && !openSheet();
    const clock = () => void press("clock-key");
    // A clock does not wait for the key to come up, and Space would then press whatever has the focus.
    addEventListener("keydown", (event) => {
      if (event.key !== " " || !isUp()) return;
      event.preventDefault();
      if (!event.repeat) clock();
    });
    addEventListener("keyup", (event) => {
      if (event.key === " " && isUp()) event.preventDefault();
    });
    part("clock-face").onpointerdown = ({ target }) => {
      const isArmed = this.isTicking || !document.body.dataset.camera;
      if (isArmed && !(target instanceof Element && target.closest("button"))) clock();
    };
    button("export-times").onclick = async () => {
      const answer = await work.send("export-times");
      if (!("text" in answer)) return;
      download(new Blob([answer.text], { type: "text/plain" }), "cubelens-times.txt");
      await work.send("times-exported");
    };
  }

  /** Call it for every state. */
  draw(layout: Layout, { step, timer, controls }: State): void {
    this.isTicking = "clock-tick" in controls;
    part("timer").classList.toggle("ticking", this.isTicking);
    if (step !== "timer" || !timer) return;
    const { scramble, done, scrambled, chart } = timer;
    fill(part("timer-scramble"), [scramble, done], () =>
      scramble.flatMap((move, number) => [
        make("span", { className: number < done ? "done" : "", ariaCurrent: number === done ? "step" : null }, move),
        document.createTextNode(" "),
      ]),
    );
    part("scrambled").hidden = !scrambled;
    if (scrambled) unfold(part("scrambled"), layout, scrambled);
    drawChart(chart);
    if (this.isTicking && !this.isWaiting) void this.tick();
  }

  private async tick(): Promise<void> {
    this.isWaiting = true;
    while (this.isTicking) {
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
      await this.press("clock-tick");
    }
    this.isWaiting = false;
  }
}
