// One solve: its video beside the cube, on one timeline.

import type { Layout, Replay, State } from "./api";
import type { Cube3d } from "./cube3d";
import { button, download, fill, find, input, make, part, place } from "./dom";
import { type Film, Films } from "./films";
import type { Press } from "./parts";
import { styled } from "./timer";
import type { Work } from "./work";

const TURN_MS = 90;
const SPEEDS = [
  [1, "1×"],
  [0.5, "½×"],
  [0.25, "¼×"],
] as const;

export class Review {
  readonly films: Films;
  private readonly video = find("#replay-video", HTMLVideoElement);
  private readonly slider = input("moment");
  private shown?: { layout: Layout; replay: Replay; film?: Film };
  private made = -1;
  private speed = 0;
  private playing?: number;
  private wasReading = false;

  constructor(
    work: Work,
    private readonly cube: Cube3d,
    private readonly press: Press,
  ) {
    this.films = new Films(work, this.video);
    this.slider.oninput = () => {
      this.goTo(this.slider.valueAsNumber);
    };
    button("replay").onclick = () => {
      this.setPlaying(this.playing === undefined);
    };
    button("replay-speed").onclick = () => {
      this.speed = (this.speed + 1) % SPEEDS.length;
      button("replay-speed").textContent = SPEEDS[this.speed]?.[1] ?? "";
      this.video.playbackRate = this.rate;
    };
    button("keep-video").onclick = () => {
      const video = this.shown?.film?.video;
      if (video) download(video, `cubelens-solve.${video.type.includes("mp4") ? "mp4" : "webm"}`);
    };
    button("choose-video").onclick = () => {
      input("chosen-video").click();
    };
    input("chosen-video").onchange = () => {
      const file = input("chosen-video").files?.[0];
      if (file) void this.films.read(file);
      input("chosen-video").value = "";
    };
  }

  private get rate(): number {
    return SPEEDS[this.speed]?.[0] ?? 1;
  }

  /** Call it for every state. */
  draw(layout: Layout, { timer, controls }: State): void {
    const { replay, reading = false } = timer ?? {};
    if (this.wasReading && !reading) this.films.stopReading();
    this.wasReading = reading;
    const film = replay ? this.films.of(replay.film) : undefined;
    const isNew = replay?.number !== this.shown?.replay.number || film !== this.shown?.film;
    if (isNew) this.setPlaying(false);
    this.shown = replay ? { layout, replay, film } : undefined;
    this.video.hidden = !film && !reading;
    part("replay-view").hidden = part("timeline").hidden = part("replay-speed").hidden = !replay;
    button("keep-video").hidden ||= !film;
    find("#twizzle", HTMLAnchorElement).href = controls.twizzle?.value ?? "#";
    this.list(replay ?? undefined);
    if (!replay) return;
    place(part("cube"), part("replay-view"));
    this.measure(replay);
    this.made = -2;
    if (isNew && film) this.video.src = film.url;
    if (isNew) this.goTo(replay.from);
    else this.showMoment();
  }

  private measure(replay: Replay): void {
    Object.assign(this.slider, { min: replay.from, max: replay.to });
    const spell = (className: string, from: number, to: number, tint = "") =>
      styled(make("i", { className }), {
        from: String((from - replay.from) / (replay.to - replay.from)),
        share: String((to - from) / (replay.to - replay.from)),
        tint,
      });
    fill(part("spells"), replay, () => [
      ...replay.stages.map(({ from, to, tint }) => spell("", from, to, tint)),
      ...replay.pauses.map(({ from, to }) => spell("pause", from, to)),
      ...replay.turns.filter(({ sure }) => !sure).map(({ ms }) => spell("guess", ms, ms)),
    ]);
  }

  private list(replay?: Replay): void {
    const chipOf = ({ text, ms, sure }: Replay["turns"][number], number: number) => {
      const onclick = () => {
        this.setPlaying(false);
        this.goTo(ms);
        void this.press("turn", String(number));
      };
      return make("button", { className: sure ? "" : "guess", onclick }, text);
    };
    fill(part("splits"), replay ?? null, () => {
      const chips = replay?.turns.map(chipOf) ?? [];
      return (replay?.stages ?? []).flatMap(({ title, figures, tint, first, end }) => [
        styled(make("h2", {}, title), { tint }),
        make("p", { className: "hint" }, figures),
        make("div", {}, ...chips.slice(first, end)),
      ]);
    });
  }

  private goTo(ms: number): void {
    this.slider.valueAsNumber = ms;
    if (this.shown?.film) this.video.currentTime = Math.max(0, ms - this.shown.film.ms) / 1000;
    this.showMoment();
  }

  private setPlaying(playing: boolean): void {
    if (this.playing !== undefined) cancelAnimationFrame(this.playing);
    this.playing = undefined;
    button("replay").classList.toggle("playing", playing);
    if (!this.shown) return;
    const { replay, film } = this.shown;
    this.video.pause();
    if (!playing) return;
    if (this.slider.valueAsNumber >= replay.to) this.goTo(replay.from);
    this.video.playbackRate = this.rate;
    if (film) this.video.play().catch(console.warn);
    let last = performance.now();
    const step = () => {
      const passed = performance.now() - last;
      last += passed;
      const isFilmed = film && !this.video.paused && !this.video.ended;
      this.slider.valueAsNumber = isFilmed
        ? film.ms + 1000 * this.video.currentTime
        : this.slider.valueAsNumber + passed * this.rate;
      this.playing = requestAnimationFrame(step);
      this.showMoment();
      if (this.slider.valueAsNumber >= replay.to) this.setPlaying(false);
    };
    step();
  }

  private showMoment(): void {
    if (!this.shown) return;
    const { layout, replay } = this.shown;
    const made = replay.turns.filter(({ ms }) => ms <= this.slider.valueAsNumber).length;
    if (made === this.made) return;
    const coloursAfter = (count: number) => replay.turns[count - 1]?.colours ?? replay.colours;
    const turn = made === this.made + 1 && this.playing !== undefined ? replay.turns[made - 1] : undefined;
    this.made = made;
    const settle = () => {
      this.cube.show(layout, coloursAfter(made));
    };
    if (turn) this.cube.turn(layout, coloursAfter(made - 1), turn.motion, settle, TURN_MS / this.rate);
    else settle();
    this.slider.ariaValueText = replay.turns[made - 1]?.text ?? "";
    part("splits")
      .querySelectorAll("button")
      .forEach((chip, number) => {
        chip.ariaCurrent = number + 1 === made ? "step" : null;
        if (turn && chip.ariaCurrent) chip.scrollIntoView({ block: "nearest" });
      });
  }
}
