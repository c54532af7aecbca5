import type { Content, Host } from "../api";
import { drawPhoto } from "../pictures";
import { ui } from "../words";
import type { Picture, Question, Reply } from "../workers/messages";
import { CoreWorker } from "./core_worker";
import { type Search, Solver } from "./solver";

/** One more than the core takes, which is enough for it to refuse them. */
const MOST_DECODED = 19;

function pictureOf(name: string, canvas?: HTMLCanvasElement): Picture {
  const image = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
  return { name, width: image?.width ?? 0, height: image?.height ?? 0, pixels: image?.data ?? new Uint8ClampedArray() };
}

async function bodyOf(content?: Content): Promise<Partial<Question>> {
  if (!content) return {};
  if ("form" in content) return { text: JSON.stringify(content.form) };
  if ("frame" in content) return { pictures: [pictureOf("", content.frame)] };
  // One at a time, since a decoded photo can take 200 MB.
  const pictures = [];
  for (const photo of content.photos)
    pictures.push(pictureOf(photo.name, content.photos.length < MOST_DECODED ? await drawPhoto(photo) : undefined));
  return { pictures };
}

async function compile(): Promise<WebAssembly.Module> {
  // Not as a stream, which would need a host that knows the file's type.
  return WebAssembly.compile(await (await fetch("core.wasm")).arrayBuffer());
}

/** The core in this browser: one worker for the workflow and its pictures, and one for searches. */
export function deviceHost(): Host {
  const module = compile();
  const solver = new Solver(module);
  let engine = new CoreWorker(module);

  async function ask(question: Question): Promise<Reply> {
    // A new one knows no session, and is given the work that was kept.
    if (engine.ended) engine = new CoreWorker(module);
    const reply = await engine.ask(question);
    if (reply) return reply;
    const message = await module.then(
      () => ui("Cubelens was stopped, perhaps for lack of memory. Your cube is kept. Try again."),
      () => ui("Cubelens could not start. Check the connection and reload the page, or update the browser."),
    );
    return { status: 500, json: { error: { code: "internal", message } } };
  }

  return async (route, query, content) => {
    const question = { path: `/api/${route}`, query, ...(await bodyOf(content)) };
    let reply = await ask(question);
    while ("search" in reply.json) {
      const search = reply.json.search as Search;
      const asker = engine;
      const text = JSON.stringify(await solver.search(search));
      await asker.ask({ path: "/outcome", query: { ...query, number: String(search.number) }, text });
      reply = await ask(question);
    }
    if ("prepared" in reply.json) reply.json.prepared = solver.prepared;
    return reply;
  };
}
