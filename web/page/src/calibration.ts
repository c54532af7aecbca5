import type * as api from "./api";
import { COLOURS } from "./colours";
import { button, find, input, make, part, select } from "./dom";
import { change, settings } from "./settings";
import { ui } from "./words";

const BUILT_IN = ["default", "classic"];
const LARGEST_FILE = 20_000;

type Tune = (query: api.Fields, content?: api.Content) => Promise<api.State | api.Failure>;

const saved = () => new Map(settings.profiles);
const sliders = () => [...part("ranges").querySelectorAll("input")];

/** The colour profile in use, and those that the user has saved in this browser. */
export class Calibration {
  private profile?: api.Profile;

  constructor(
    private readonly send: Tune,
    patchAt: (click: MouseEvent) => HTMLCanvasElement,
  ) {
    const colour = select("tuned");
    for (const [value, each] of Object.entries(COLOURS)) colour.append(make("option", { text: each?.name(), value }));
    colour.value = "R";
    colour.onchange = () => {
      this.draw();
    };
    sliders().forEach((slider, number) => {
      const limit = { change: number % 2 ? "high" : "low", channel: String(number >> 1) };
      slider.onchange = () => this.tune({ ...limit, colour: colour.value, value: slider.value });
    });
    part("picture").onclick = (click) => {
      if (find("#calibration", HTMLDetailsElement).open)
        void this.tune({ change: "pick", colour: colour.value }, { frame: patchAt(click) });
    };
    input("locked").onchange = () => this.tune({ change: "lock", on: String(input("locked").checked) });
    button("learn").onclick = async () => {
      if (await this.tune({ change: "learn" }))
        this.tell(ui("The ranges now fit your cube. Save the profile to keep them."), "good");
    };
    this.connectProfiles();
  }

  show(profile: api.Profile): void {
    const isNew = JSON.stringify(profile) !== JSON.stringify(this.profile);
    this.profile = profile;
    if (isNew) this.draw();
  }

  private connectProfiles(): void {
    const names = select("profiles");
    names.onchange = () => this.use(names.value, saved().get(names.value));
    button("reset").onclick = () => this.use("default");
    part("saving").onsubmit = (event) => {
      event.preventDefault();
      void this.save(input("profile-name").value.trim());
    };
    button("delete").onclick = async () => {
      if (!confirm(ui("Delete the profile “%1”?", names.value))) return;
      change({ profiles: [...saved()].filter(([name]) => name !== names.value) });
      await this.use("default");
    };
    button("export").onclick = () => {
      const href = URL.createObjectURL(new Blob([JSON.stringify(this.profile, null, 2)], { type: "application/json" }));
      make("a", { href, download: "profile.json" }).click();
    };
    button("import").onclick = () => {
      input("imported").click();
    };
    input("imported").onchange = async () => {
      const file = input("imported").files?.[0];
      const text = await file?.slice(0, LARGEST_FILE).text();
      input("imported").value = "";
      if (file && (await this.use(file.name, text))) await this.save(this.unusedName());
    };
  }

  private unusedName(): string {
    const given = this.profile?.name ?? "";
    let name = given;
    for (let number = 2; BUILT_IN.includes(name) || saved().has(name); ++number) name = `${given} ${String(number)}`;
    return name;
  }

  private async save(name: string): Promise<void> {
    const text = JSON.stringify({ ...this.profile, name });
    if (!name) this.tell(ui("A profile needs a name. Give it one."), "warning");
    else if (!change({ profiles: [...saved().set(name, text)] }))
      this.tell(ui("This browser keeps nothing for this page. Export the profile instead."), "warning");
    else if (await this.use(name, text)) this.tell(ui("Saved as %1.", name), "good");
  }

  private use(name: string, profile?: string): Promise<boolean> {
    return this.tune({ change: "use" }, { form: profile === undefined ? { name } : { name, profile } });
  }

  private async tune(query: api.Fields, content?: api.Content): Promise<boolean> {
    const answer = await this.send(query, content);
    this.tell("error" in answer ? answer.error.message : "", "warning");
    if (!("error" in answer)) change({ profile: JSON.stringify((this.profile = answer.profile)) });
    this.draw();
    return !("error" in answer);
  }

  private tell(textContent: string, className: string): void {
    Object.assign(part("tuning-news"), { textContent, className });
  }

  private draw(): void {
    if (!this.profile) return;
    const { name, locked, colours } = this.profile;
    const names = new Set([...BUILT_IN, ...saved().keys(), name]);
    select("profiles").replaceChildren(...[...names].map((each) => make("option", { text: each, value: each })));
    select("profiles").value = name;
    input("profile-name").value = saved().has(name) ? name : "";
    button("delete").disabled = !saved().has(name);
    input("locked").checked = locked ?? false;
    const range = colours.find(({ colour }) => colour === COLOURS[select("tuned").value]?.key);
    sliders().forEach((slider, number) => {
      slider.value = String((number % 2 ? range?.high : range?.low)?.[number >> 1]);
      slider.nextElementSibling?.replaceChildren(slider.value);
    });
  }
}
