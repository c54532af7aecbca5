import * as api from "./api";
import { Camera } from "./camera";
import { COLOURS } from "./colours";
import { button, find, make, part } from "./dom";
import { Net } from "./net";
import { reduced } from "./pictures";
import { Player } from "./player";
import { Work } from "./work";

const method = find("#method", HTMLSelectElement);
const cross = find("#cross", HTMLSelectElement);
const size = find("#size", HTMLSelectElement);
const pattern = find("#pattern", HTMLSelectElement);
const scramble = find("#scramble", HTMLTextAreaElement);

const PROGRESS_MS = 1000;

const layouts: api.Layout[] = [];
const work = new Work();
let shown: api.State | undefined;
/** Counts the events that may change the moves, so that an answer from before one is known to be stale. */
let changes = 0;

const player = new Player(async (done) => {
  const asked = changes;
  const answer = await work.send("step", { done: String(done) });
  if ("error" in answer) tell(answer.error.message, "warning");
  else if (asked === changes) drawCube(answer);
});
const net = new Net(
  (facelet, colour) => {
    camera.stop();
    void send("paint", { facelet: String(facelet), colour });
  },
  () => {
    if (shown?.last_edit !== null) void undo();
  },
);
const camera = new Camera(
  async (ms, picture) => {
    const answer = await work.send<api.Glimpse>("frame", { ms: ms.toFixed(0) }, picture);
    if ("error" in answer || !answer.news) return answer;
    if (!answer.scanning) camera.stop();
    void draw(answer, changes);
    return answer;
  },
  (message) => {
    tell(message, "warning");
  },
);

function tell(message: string, tone: api.State["tone"]): void {
  Object.assign(part("message"), { textContent: message, className: tone });
}

async function send(event: string, query: Record<string, string> = {}, body?: BodyInit): Promise<void> {
  const asked = ++changes;
  player.hold(true);
  const answer = await work.send(event, query, body);
  // A refusal may have taken the moves off show.
  const state = "error" in answer ? await work.send("look") : answer;
  if ("error" in state) player.hold(false);
  else void draw(state, asked);
  if (!("error" in answer)) return;
  tell(answer.error.message, "warning");
  part("message").scrollIntoView({ block: "nearest" });
}

async function undo(): Promise<void> {
  const facelet = shown?.last_edit ?? null;
  camera.stop();
  await send("undo");
  if (facelet !== null) net.focus(facelet);
}

const layoutOf = ({ net: colours }: api.State) => layouts.find(({ solved }) => solved.length === colours.length);

function drawPictures(pictures: string[]): void {
  const chip = (picture: string) =>
    make("button", {
      textContent: `${picture} ✕`,
      ariaLabel: `Remove ${picture}`,
      onclick: () => send("remove", { picture }),
    });
  part("pictures").replaceChildren(...pictures.map(chip));
}

function drawCube(state: api.State): void {
  const layout = layoutOf(state);
  if (!layout) return;
  const arrived = state.solving && !shown?.solving;
  shown = state;
  work.keep(state);
  size.value = String(layout.size);
  net.show(layout, state.net, state.marked, state.repair);
  drawPictures(state.pictures);
  tell(state.message, state.tone);
  part("news").hidden = !state.notice;
  part("notice").textContent = state.notice;
  for (const offer of part("news").querySelectorAll("button")) offer.hidden = offer.dataset.offer !== state.offer;
  part("question").hidden = !state.asking;
  button("rival").hidden = state.rivals < 2;
  button("repair").hidden = !state.repair;
  button("undo").disabled = !state.can_undo;
  button("back").hidden = !state.midway || !state.solving;
  for (const option of method.options) option.hidden = option.disabled = !state.methods.includes(option.value);
  method.value = state.method;
  method.hidden = state.no_method !== "";
  part("no-method").textContent = state.no_method;
  cross.value = state.cross ?? cross.value;
  cross.hidden = method.hidden || state.cross === null;
  document.body.classList.toggle("solving", state.solving);
  if (arrived || state.offer === "choice") scrollTo({ top: 0 });
}

async function showPreparing(asked: number): Promise<void> {
  const state = await work.sendNow("look");
  if ("error" in state || state.solution || asked !== changes) return;
  part("counter").textContent =
    state.prepared === null
      ? ""
      : `Getting ready for cubes of this size, which is needed only once: ${(100 * state.prepared).toFixed(0)}%`;
}

async function draw(state: api.State, asked: number): Promise<void> {
  const layout = layoutOf(state);
  if (!layout) return;
  drawCube(state);
  if (state.solution && asked === changes) {
    player.load(layout, state.solution);
    return;
  }
  player.wait(layout, state.net, state.solving ? "Finding the moves…" : "Scan, paint or type your cube");
  if (!state.solving || asked !== changes) return;
  // Out of turn, so that an edit need not wait for a long search.
  const watch = setInterval(() => void showPreparing(asked), PROGRESS_MS);
  const answer = await work.sendNow("moves");
  clearInterval(watch);
  if (asked !== changes) return;
  if ("error" in answer) tell(answer.error.message, "warning");
  else if (answer.solution) await draw(answer, asked);
}

async function addPhotos(input: HTMLInputElement): Promise<void> {
  const chosen = [...(input.files ?? [])];
  input.value = "";
  if (chosen.length === 0) return;
  camera.stop();
  player.hold(true);
  tell("Reading the photos…", "note");
  const form = new FormData();
  for (const photo of await Promise.all(chosen.map(reduced))) form.append("photo", photo);
  await send("photos", {}, form);
}

function open(cube: string): Promise<void> {
  camera.stop();
  return send("open", { size: size.value }, new URLSearchParams({ cube }));
}

function startOver(): Promise<void> {
  camera.stop();
  return send("clear", { size: size.value });
}

function connect(): void {
  button("camera").hidden = !Camera.available;
  button("take").hidden = Camera.available;
  button("take").classList.add("primary");
  button("camera").onclick = () => {
    if (camera.running) camera.stop();
    else void send("camera").then(() => camera.start());
  };
  for (const [opener, id] of Object.entries({ take: "#taken", choose: "#chosen" })) {
    const input = find(id, HTMLInputElement);
    button(opener).onclick = () => {
      input.click();
    };
    input.onchange = () => addPhotos(input);
  }
  for (const id of ["clear", "afresh", "another"]) button(id).onclick = startOver;
  for (const id of ["confirm", "rival", "repair", "back", "new"]) button(id).onclick = () => send(id);
  button("old").onclick = () => {
    camera.stop();
    void send("old");
  };
  button("undo").onclick = button("undo-that").onclick = undo;
  size.onchange = startOver;
  method.onchange = cross.onchange = () => send("method", { method: method.value, cross: cross.value });
  addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "z" && (ctrlKey || metaKey) && target !== scramble) void undo();
  });
  scramble.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    void open(scramble.value);
  };
  part("typing").onsubmit = (event) => {
    event.preventDefault();
    void open(scramble.value);
  };
  pattern.onchange = () => {
    if (!pattern.value) return;
    size.value = "3";
    void open((scramble.value = pattern.value));
  };
}

async function start(): Promise<void> {
  const address = new URLSearchParams(location.search);
  const [patterns, ...answers] = await Promise.all([
    api.patterns(),
    ...[...size.options].map(({ value }) => api.layout(Number(value))),
  ]);
  for (const answer of answers) {
    if ("error" in answer) tell(answer.error.message, "warning");
    else layouts.push(answer);
  }
  if ("patterns" in patterns)
    pattern.append(...patterns.patterns.map(({ name, moves }) => make("option", { textContent: name, value: moves })));
  for (const [value, colour] of Object.entries(COLOURS))
    cross.append(make("option", { textContent: `Cross: ${colour?.name ?? ""}`, value }));
  connect();
  const resumed = await work.resume();
  const cube = work.isFromLink && address.get("cube");
  if (cube) {
    await work.send("clear");
    await work.send("method", { method: address.get("method") ?? "fast" });
    await open(cube);
  } else if ("error" in resumed) {
    await send("look");
    tell(resumed.error.message, "warning");
  } else {
    await draw(resumed, changes);
  }
}

void start();
