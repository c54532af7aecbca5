import type * as api from "./api";
import { Camera, type Use } from "./camera";
import { button, input, part } from "./dom";
import { change, settings } from "./settings";

interface Page {
  send(event: string, query?: api.Fields): Promise<void>;
  watch: Use["onFrame"];
  /** The user has switched following on or off. */
  onSwitch(): void;
}

/** Has the camera watch the moves for as long as the user wants it and there are any left. */
export class Following {
  private state?: api.State;
  private readonly use: Use;

  constructor(
    private readonly camera: Camera,
    private readonly page: Page,
  ) {
    this.use = {
      name: "follow-view",
      onFrame: page.watch,
      onTrouble: (message) => {
        this.want(false);
        part("no-camera").textContent = message;
      },
    };
    input("follow").onchange = () => {
      this.want(input("follow").checked);
    };
    input("practise").onchange = () => page.send("practise", { on: String(input("practise").checked) });
    for (const id of ["hint", "lost"]) button(id).onclick = () => page.send(id);
  }

  show(state: api.State): void {
    this.state = state;
    const wanted = Camera.available && (settings.follow ?? false);
    input("follow").checked = wanted;
    input("practise").checked = state.practising;
    part("follow-choice").hidden = !Camera.available;
    part("practise-choice").hidden = !wanted || !state.can_practise;
    button("hint").hidden = state.guide?.kind !== "goal";
    button("lost").hidden = !wanted || !state.guide || state.guide.kind === "show";
    document.body.classList.toggle("practising", state.practising);

    if (!wanted || !state.solving || state.guide?.kind === "solved") this.camera.stop(this.use);
    else if (state.guide && this.camera.use !== this.use) this.camera.start(this.use);
    // Only the camera can tell what someone has done who finds their own way.
    if (!wanted && (state.practising || state.guide?.kind === "show")) void this.page.send("unfollow");
  }

  private want(follow: boolean): void {
    change({ follow });
    part("no-camera").textContent = "";
    if (!follow) void this.page.send("unfollow");
    if (this.state) this.show({ ...this.state, practising: follow && this.state.practising });
    this.page.onSwitch();
  }
}
