import * as api from "./api";
import { settings } from "./settings";
import { load, store } from "./storage";

const KEY = "cubelens";

interface Stored {
  kept: string;
  /** The query of the page's address at the time. */
  address: string;
}

/** The user's work, which lies in the core and is kept in the browser, so that either may be restarted. */
export class Work {
  private stored = load(KEY) as Stored | null;
  /** Events reach the core one at a time, in order. */
  private queue: Promise<unknown> = Promise.resolve();
  /** A place in the moves that did not reach the core. */
  private unsent?: api.Fields;

  /** Whether the page was opened at an address that it did not write itself. */
  readonly isFromLink = location.search !== this.stored?.address;

  /** `onCue` hears each, in order, though the state that it came with may be out of date. */
  constructor(private readonly onCue: (cue: api.Cue) => void) {}

  async resume(): Promise<api.State | api.Failure> {
    const resumed = await api.send("resume", {}, { form: this.stored ? { kept: this.stored.kept } : {} });
    if (!settings.profile) return resumed;
    const tuned = await api.send("tune", { change: "use" }, { form: { profile: settings.profile } });
    return "error" in resumed || "error" in tuned ? resumed : tuned;
  }

  send<T>(event: string, query: api.Fields = {}, content?: api.Content) {
    const answer = this.queue.then(async () => {
      if (this.unsent && event !== "step") await this.sendNow("step", this.unsent);
      return this.sendNow<T>(event, query, content);
    });
    this.queue = answer;
    return answer;
  }

  async sendNow<T>(event: string, query: api.Fields = {}, content?: api.Content) {
    let answer = await api.send<T>(event, query, content);
    if ("error" in answer && answer.forgotten) {
      await this.resume();
      if (event === "frame") await api.send("camera", {});
      answer = await api.send<T>(event, query, content);
    }
    if (event === "step") this.unsent = "error" in answer ? query : undefined;
    if ("cue" in answer) this.onCue(answer.cue);
    return answer;
  }

  /** The address shares the cube, so a guess that the user has not confirmed stays out of it. */
  keep({ kept, solving, net, method }: api.State): void {
    const address = solving ? `?${new URLSearchParams({ cube: net, method }).toString()}` : "";
    if (address !== location.search) history.replaceState(null, "", address || location.pathname);
    this.stored = { kept, address };
    store(KEY, this.stored);
  }
}
