import * as api from "./api";

const KEY = "cubelens";

interface Stored {
  kept: string;
  /** The query of the page's address at the time. */
  address: string;
}

/** A browser may forbid storage, or have none left. The page then works, and forgets. */
function load(): Stored | undefined {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? "null") as Stored | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The user's work, which lies on the server and is kept in the browser, so that either may be restarted. */
export class Work {
  private stored = load();
  /** Events reach the server one at a time, in order. */
  private queue: Promise<unknown> = Promise.resolve();
  /** A place in the moves that did not reach the server. */
  private unsent?: Record<string, string>;

  /** Whether the page was opened at an address that it did not write itself. */
  readonly isFromLink = location.search !== this.stored?.address;

  resume(): Promise<api.State | api.Failure> {
    return api.send("resume", {}, new URLSearchParams(this.stored ? { kept: this.stored.kept } : {}));
  }

  send<T>(event: string, query: Record<string, string> = {}, body?: BodyInit) {
    const answer = this.queue.then(async () => {
      if (this.unsent && event !== "step") await this.sendNow("step", this.unsent);
      return this.sendNow<T>(event, query, body);
    });
    this.queue = answer;
    return answer;
  }

  async sendNow<T>(event: string, query: Record<string, string> = {}, body?: BodyInit) {
    let answer = await api.send<T>(event, query, body);
    if ("error" in answer && answer.forgotten) {
      await this.resume();
      if (event === "frame") await api.send("camera", {});
      answer = await api.send<T>(event, query, body);
    }
    if (event === "step") this.unsent = "error" in answer ? query : undefined;
    return answer;
  }

  /** The address shares the cube, so a guess that the user has not confirmed stays out of it. */
  keep({ kept, solving, net, method }: api.State): void {
    const address = solving ? `?${new URLSearchParams({ cube: net, method }).toString()}` : "";
    history.replaceState(null, "", address || location.pathname);
    this.stored = { kept, address };
    try {
      localStorage.setItem(KEY, JSON.stringify(this.stored));
    } catch {
      // As in `load`.
    }
  }
}
