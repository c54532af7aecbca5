import type { FromWorker, Question, Table, ToWorker } from "../workers/messages";
import { keepTable } from "./tables";

/** A core on a thread of its own. */
export class CoreWorker {
  /** While the tables for a big cube are built, it hears the share that is done. */
  onPrepared?: (share: number) => void;
  ended = false;
  private readonly worker = new Worker("worker.js", { type: "module" });
  private readonly waiting: ((reply?: object) => void)[] = [];
  private readonly ready: Promise<void>;

  constructor(module: Promise<WebAssembly.Module>, tables?: Promise<Map<string, Table>>) {
    this.worker.onerror = () => {
      this.end();
    };
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      this.take(data);
    };
    this.ready = Promise.all([module, tables]).then(
      ([compiled, kept = new Map<string, Table>()]) => {
        this.worker.postMessage({ module: compiled, tables: kept } satisfies ToWorker);
      },
      () => {
        this.end();
      },
    );
  }

  /** Gives nothing if the worker has failed, or is ended first. */
  async ask(question: Question): Promise<object | undefined> {
    await this.ready;
    if (this.ended) return undefined;
    const pixels = (question.pictures ?? []).map((picture) => picture.pixels.buffer);
    this.worker.postMessage({ question } satisfies ToWorker, pixels);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  end(): void {
    this.ended = true;
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private take(message: FromWorker): void {
    if ("failed" in message) this.end();
    if ("table" in message) keepTable(message.name, message.table);
    if ("prepared" in message) this.onPrepared?.(message.prepared);
    if ("reply" in message) this.waiting.shift()?.(message.reply);
  }
}
