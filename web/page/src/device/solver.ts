import { load, store } from "../storage";
import { language } from "../words";
import { CoreWorker } from "./core_worker";
import { keptTables } from "./tables";

/** As web/device/searches.cpp writes it. */
export interface Search {
  job: number;
  size: number;
  cube: string;
  method: string;
  time_ms?: number;
  small_tables?: boolean;
}

/** A phone that runs out of memory may close the page without a word. This tab's mark then outlives it. */
const BUSY_KEY = "cubelens-searching";
const OUT_OF_MEMORY = {};
const OVERTAKEN = { message: "" };
/** Has the usual tables ready by the time that there is a cube. */
const WARM_UP = { job: 0, size: 3, cube: "R U F L D B R2 U' F2 L' D2 B'", method: "fast", time_ms: 0 };
/** A cube in the page's address is solved first. */
const WARM_UP_AFTER_MS = 600;

const isBig = ({ size }: Search) => size > 4;
const isLong = ({ size, method }: Search) => size > 3 || method === "optimal";

/** Makes searches on a thread of their own. A long one is ended when the next comes. */
export class Solver {
  private worker?: CoreWorker;
  private long?: Search;
  private readonly kept = keptTables();
  private isWarming = false;
  /** A worker holds the tables of big cubes or the others, as a phone has no room for both. */
  private holdsBig = false;
  private wasClosed = load(BUSY_KEY, "sessionStorage") === true;

  constructor(private readonly module: Promise<WebAssembly.Module>) {
    this.mark();
    // A page that is out of sight is closed for many reasons.
    document.addEventListener("visibilitychange", () => {
      this.mark();
    });
    addEventListener("pagehide", () => store(BUSY_KEY, false, "sessionStorage"));
    this.worker = new CoreWorker(module, this.kept);
    const warmUp = () => setTimeout(this.warmUp.bind(this), WARM_UP_AFTER_MS);
    module.then(warmUp, () => undefined);
  }

  /**
   * Gives the outcome, for the core that asked. The first answer does not wait for the usual tables to be built,
   * and a big cube does without those that a phone has no room for.
   */
  async solve(search: Search, onPrepared: (share: number) => void): Promise<object> {
    const isEarly = !(await this.kept).has("phase-one") && !this.isWarming;
    const isSmall = isBig(search) || (isEarly && search.size === 3 && search.method === "fast");
    const outcome = await this.search({ ...search, small_tables: isSmall }, onPrepared);
    if (search.size === 3) this.warmUp();
    return outcome;
  }

  private warmUp(): void {
    if (this.isWarming || this.long) return;
    this.isWarming = true;
    void this.search(WARM_UP);
  }

  private async search(search: Search, onPrepared?: (share: number) => void): Promise<object> {
    const wasClosed = this.wasClosed && isLong(search);
    if (isLong(search)) this.wasClosed = false;
    if (wasClosed) return OUT_OF_MEMORY;
    if (this.long || isBig(search) !== this.holdsBig) this.worker?.end();
    this.holdsBig = isBig(search);
    if (this.holdsBig) this.isWarming = false;
    if (!this.worker || this.worker.ended) this.worker = new CoreWorker(this.module, keptTables());
    const { worker } = this;
    this.mark(isLong(search) ? search : null);
    worker.onPrepared = onPrepared;
    const reply = await worker.ask({ route: "search", fields: { lang: language(), search: JSON.stringify(search) } });
    if (worker !== this.worker) return OVERTAKEN;
    if (this.long === search) this.mark(null);
    // Only its end gives a worker's memory back.
    if (!reply || !("solution" in reply)) worker.end();
    return reply ?? OUT_OF_MEMORY;
  }

  private mark(long: Search | null | undefined = this.long): void {
    this.long = long ?? undefined;
    store(BUSY_KEY, this.long !== undefined && !document.hidden, "sessionStorage");
  }
}
