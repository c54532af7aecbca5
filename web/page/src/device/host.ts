import type { Host, Pictures } from "../api";
import { drawPhoto } from "../pictures";
import { ui } from "../words";
import type { Picture, Question } from "../workers/messages";
import { CoreWorker } from "./core_worker";
import { type Search, Solver } from "./solver";

/** One more than the core takes, which is enough for it to refuse them. */
const MOST_DECODED = 19;

function pictureOf(name: string, canvas?: HTMLCanvasElement): Picture {
  const image = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
  return { name, width: image?.width ?? 0, height: image?.height ?? 0, pixels: image?.data ?? new Uint8ClampedArray() };
}

async function picturesOf(pictures?: Pictures): Promise<Picture[]> {
  if (!pictures) return [];
  if ("frame" in pictures) return [pictureOf("", pictures.frame)];
  // One at a time, since a decoded photo can take 200 MB.
  const all = [];
  for (const photo of pictures.photos)
    all.push(pictureOf(photo.name, pictures.photos.length < MOST_DECODED ? await drawPhoto(photo) : undefined));
  return all;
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

  async function ask(question: Question): Promise<object> {
    // A new one knows no session, and is given the work that was kept.
    if (engine.ended) engine = new CoreWorker(module);
    const reply = await engine.ask(question);
    if (reply) return reply;
    const message = await module.then(
      () => ui("Cubelens was stopped, perhaps for lack of memory. Your cube is kept. Try again."),
      () => ui("Cubelens could not start. Check the connection and reload the page."),
    );
    return { error: { code: "internal", message } };
  }

  return async (route, fields, pictures) => {
    const question = { route: `/api/${route}`, fields, pictures: await picturesOf(pictures) };
    let reply = await ask(question);
    while ("search" in reply) {
      const [search, asker] = [reply.search as Search, engine];
      const report = (news: object) =>
        asker.ask({
          route: "report",
          fields: { ...fields, search: JSON.stringify(search), news: JSON.stringify(news) },
        });
      await report(await solver.solve(search, (prepared) => void report({ prepared })));
      reply = await ask(question);
    }
    return reply;
  };
}
