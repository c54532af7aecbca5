// The course: every stage and case, and one of them played on the cube in space.

import * as api from "./api";
import { Cube3d } from "./cube3d";
import { button, fill, find, make, part, select, write } from "./dom";
import { laidOut, printSheet } from "./drawing";
import { closeSheet, openSheet, showSheet } from "./sheets";
import { ui } from "./words";
import type { Work } from "./work";

const SLOW_TURN_MS = 1200;
const TIME_TO_READ_MS = 900;

export class Course {
  private cube?: Cube3d;
  private sheet?: api.Sheet;
  private shown?: { id: string; layout: api.Layout; frames: api.Demonstration["frames"] };
  private rest?: number;

  constructor(private readonly work: Work) {
    select("course-size").onchange = () => this.list();
    button("print-course").onclick = () => {
      if (this.sheet) printSheet(this.sheet);
    };
    button("print-moves").onclick = async () => {
      const sheet = await work.send("sheet");
      if ("sections" in sheet) printSheet(sheet);
    };
    button("play-case").onclick = () => {
      this.showFrame(0, true);
    };
    button("drill").onclick = () => {
      closeSheet();
      void work.send("press", { control: "drill", value: `${select("course-size").value} ${this.shown?.id ?? ""}` });
    };
    button("to-course").onclick = () => {
      showSheet("course");
      part("lessons")
        .querySelector<HTMLElement>(`[value="${this.shown?.id ?? ""}"]`)
        ?.focus();
    };
  }

  /** It opens at the size of the cube on show, and at one case if that is named. */
  async open({ controls }: api.State, id?: string): Promise<void> {
    const { options = [], value = "3" } = controls.size ?? {};
    const sizes = select("course-size");
    fill(sizes, [options, value], () =>
      options.map((each) => new Option(each.label, each.value, false, each.value === value)),
    );
    if (id) sizes.value = value;
    await this.list();
    if (id) await this.choose(id);
  }

  private async list(): Promise<void> {
    const sheet = await this.work.send("course", { size: select("course-size").value });
    if (!("sections" in sheet)) return;
    this.sheet = sheet;
    fill(part("lessons"), [sheet, document.body.className], () => {
      const parts = laidOut(sheet, (entry, picture) =>
        make(
          "button",
          { value: entry.case, title: entry.words, onclick: () => this.choose(entry.case) },
          picture,
          entry.title,
        ),
      );
      // The preface and the letters would fill a phone's screen.
      return [
        make("details", {}, make("summary", {}, ui("How to read the pictures")), ...parts.splice(0, 2)),
        ...parts,
      ];
    });
  }

  private async choose(id: string): Promise<void> {
    const entry = this.sheet?.sections.flatMap(({ entries }) => entries).find((each) => each.case === id);
    const shown = await this.work.send("case", { case: id, size: select("course-size").value });
    if (!entry || !("frames" in shown)) return;
    const layout = await api.layout(String(shown.size));
    if ("error" in layout) return;
    this.shown = { id, layout, frames: shown.frames };
    write(part("case-title"), entry.label);
    write(part("case-words"), shown.words);
    write(part("case-progress"), shown.progress);
    button("play-case").disabled = shown.frames.length < 2;
    showSheet("case");
    this.showFrame(0, false);
  }

  private showFrame(number: number, goesOn: boolean): void {
    clearTimeout(this.rest);
    const frame = this.shown?.frames[number];
    if (!this.shown || !frame || openSheet()?.id !== "case") return;
    const cube = (this.cube ??= new Cube3d(find("#case-cube", HTMLCanvasElement), () => {
      this.showFrame(0, false);
    }));
    const { colours, motion, words } = frame;
    cube.show(this.shown.layout, colours, motion ? { ...motion, piece: [], home: [] } : undefined);
    write(part("case-move"), words);
    if (goesOn && motion)
      this.rest = setTimeout(() => {
        cube.animate(motion, this.showFrame.bind(this, number + 1, true), SLOW_TURN_MS);
      }, TIME_TO_READ_MS);
  }
}
