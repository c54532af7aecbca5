import * as api from "./api";
import { change, settings } from "./settings";
import { oldRecord, readShelf, writeShelf, writeTimes } from "./shelf";
import { load, store } from "./storage";
import { ui } from "./words";

const KEY = "cubelens-tab";
const SKILLS_KEY = "cubelens-course";
const PROGRESS_MS = 1000;

const troubleUnless = (kept: boolean): api.Fields =>
  kept
    ? {}
    : { trouble: ui("This browser keeps nothing more for this page. Free some room, or allow it to keep data.") };

/** The user's work, which lies in the core and is kept in the browser, so that either may be restarted. */
export class Work {
  /** This tab's own cube, whatever other tabs do to the shelf, and the query that its address had then. */
  private own = load(KEY, "sessionStorage") as { kept: string; record: string; address: string } | null;
  /** Events reach the core one at a time, in order. */
  private queue: Promise<unknown> = Promise.resolve();
  private latest?: api.State;
  private lastSave = 0;
  private facesUser = true;

  constructor(
    private readonly onState: (state: api.State) => Promise<void>,
    private readonly onFailure: (message: string) => void,
  ) {
    addEventListener("storage", ({ key }) => {
      if (key === SKILLS_KEY && this.latest) void this.send("list", () => this.stored());
    });
  }

  /** Follows the page's address, unless the page wrote that itself. */
  async start(): Promise<void> {
    const address = location.search;
    const isLink = address !== (this.own ?? oldRecord())?.address && new URLSearchParams(address).has("cube");
    const isNewVisit = !this.own;
    await this.resume(false);
    // A cube that was solved on an earlier visit is not what the user has come for.
    const isOver = isNewVisit && this.latest?.step === "solved";
    if (isLink) await this.send("link", { address: address.slice(1) });
    else if (isOver) await this.send("press", { control: "to-shelf" });
    else if (this.latest) await this.show(this.latest);
  }

  /** Tells the core which way the camera looks, and any later core too. */
  sit(facesUser: boolean): void {
    this.facesUser = facesUser;
    void this.send("seat", { on: String(facesUser) });
  }

  /** Makes the page's address a link to the moves, and keeps this tab's cube. */
  showAddress(): void {
    if (!this.latest) return;
    const { kept, record, address } = this.latest;
    try {
      if (address !== location.search.slice(1))
        history.replaceState(history.state, "", address ? `?${address}` : location.pathname);
    } catch {
      // Safari allows only so many changes in a short time.
    }
    this.own = { kept, record, address: location.search };
    // An older copy must not be taken for the latest.
    if (!store(KEY, this.own, "sessionStorage")) store(KEY, null, "sessionStorage");
  }

  /** What other tabs have kept meanwhile. */
  stored(): api.Fields {
    return {
      shelf: JSON.stringify(readShelf()),
      skills: (load(SKILLS_KEY) as string | null) ?? "",
      profiles: JSON.stringify(Object.fromEntries(settings.profiles ?? [])),
    };
  }

  send(event: string, fields: api.Fields | (() => api.Fields) = {}, pictures?: api.Pictures) {
    const answer = this.queue.then(() =>
      this.sendNow(event, typeof fields === "function" ? fields() : fields, pictures),
    );
    this.queue = answer.catch(console.error);
    return answer;
  }

  private async resume(shows = true) {
    const { kept, record = "" } = this.own ?? {};
    const seat = this.facesUser ? "across" : "behind";
    const { profile = "", follow = false, strict = false, watches = true } = settings;
    const chosen = { profile, follow: String(follow), strict: String(strict), watches: String(watches), seat };
    this.latest = undefined;
    this.lastSave = 0;
    return this.take(await api.send("resume", { ...this.stored(), ...chosen, ...(kept && { kept, record }) }), shows);
  }

  private async sendNow(event: string, fields: api.Fields = {}, pictures?: api.Pictures) {
    let answer = await api.send(event, fields, pictures);
    if ("error" in answer && answer.forgotten) {
      await this.resume();
      answer = await api.send(event, fields, pictures);
    }
    return this.take(answer);
  }

  private async take(answer: api.Answer, shows = true) {
    if ("error" in answer) this.onFailure(answer.error.message);
    if (!("revision" in answer)) return answer;
    this.carryOut(answer);
    // The answer to a search may come after those to later events.
    if (answer.revision < (this.latest?.revision ?? 0)) return answer;
    if (this.latest && answer.stored_profile !== this.latest.stored_profile) change({ profile: answer.stored_profile });
    if (this.latest && answer.follows !== this.latest.follows) change({ follow: answer.follows });
    for (const key of ["strict", "watches"] as const) {
      if (this.latest && answer[key] !== this.latest[key]) change({ [key]: answer[key] });
    }
    if (this.latest && answer.skills && answer.skills !== this.latest.skills) store(SKILLS_KEY, answer.skills);
    this.latest = answer;
    if (shows) await this.show(answer);
    return answer;
  }

  private async show(state: api.State): Promise<void> {
    this.showAddress();
    if (state.searching) void this.findMoves();
    await this.onState(state);
  }

  private carryOut({ save, profile_order: order, time_orders: times }: api.State): void {
    if (times) void this.send("times-kept", troubleUnless(writeTimes(times)));
    if (save && save.number > this.lastSave) {
      this.lastSave = save.number;
      void this.send("saved", { number: String(save.number), ...troubleUnless(writeShelf(save)) });
    }
    if (!order) return;
    const profiles = new Map(settings.profiles);
    profiles.delete(order.drops);
    if (order.profile) profiles.set(order.profile.name, JSON.stringify(order.profile));
    void this.send("profile-saved", troubleUnless(change({ profiles: [...profiles] })));
  }

  /** Out of turn, so that an edit need not wait for a long search. */
  private async findMoves(): Promise<void> {
    const watch = setInterval(() => void this.send("look"), PROGRESS_MS);
    await this.sendNow("moves");
    clearInterval(watch);
  }
}
