import * as api from "./api";
import { Camera } from "./camera";

import { button, find, make, part } from "./dom";
import { Net } from "./net";
import { reduced } from "./pictures";
import { Player } from "./player";

const method = find("#method", HTMLSelectElement);
const size = find("#size", HTMLSelectElement);
const pattern = find("#pattern", HTMLSelectElement);
const scramble = find("#scramble", HTMLInputElement);

const layouts: api.Layout[] = [];
let colours = "";
/** The cube and the method whose moves are on show, or on their way. */
let playing = "";
/** Events reach the server one at a time, in order. */
let queue: Promise<unknown> = Promise.resolve();

const player = new Player();
const net = new Net((facelet, colour) => {
  camera.stop();
  void send("paint", { facelet: String(facelet), colour });
});
const camera = new Camera(
  async (ms, picture) => {
    const answer = await inTurn<api.Glimpse>("frame", { ms: ms.toFixed(0) }, picture);
    if ("error" in answer || !answer.news) return answer;
    if (!answer.scanning) camera.stop();
    void draw(answer, true);
    return answer;
  },
  (message) => {
    tell(message, "warning");
  },
);

function tell(message: string, tone: api.State["tone"]): void {
  Object.assign(part("message"), { textContent: message, className: tone });
}

/** With these, a server that has forgotten the page can carry on. */
const known = () => ({ net: colours, method: method.value });

function inTurn<T>(event: string, query: Record<string, string>, body?: BodyInit) {
  const answer = queue.then(() => api.send<T>(event, { ...known(), ...query }, body));
  queue = answer;
  return answer;
}

async function send(event: string, query: Record<string, string> = {}, body?: BodyInit): Promise<void> {
  const answer = await inTurn(event, query, body);
  if ("error" in answer) tell(answer.error.message, "warning");
  else void draw(answer, event !== "paint" && event !== "method");
}

/** The cube goes into the address too, so that it can be shared. */
async function draw(state: api.State, reveal: boolean): Promise<void> {
  const layout = layouts.find(({ solved }) => solved.length === state.net.length);
  if (!layout) return;
  colours = state.net;
  size.value = String(layout.size);
  net.show(layout, colours, state.marked);
  tell(state.message, state.tone);
  part("question").hidden = !state.asking;
  button("rival").hidden = state.rivals < 2;
  const address = new URLSearchParams({ cube: colours, method: method.value }).toString();
  history.replaceState(null, "", `?${address}`);

  playing = state.solving ? address : "";
  player.wait(layout, colours, state.solving ? "Finding the moves…" : "Scan, paint or type your cube");
  if (!state.solving) return;
  // Out of turn, so that an edit need not wait for a long search.
  const answer = await api.send<{ solution?: api.Solution }>("moves", known());
  if (playing !== address) return;
  if ("error" in answer) tell(answer.error.message, "warning");
  else if (answer.solution && answer.net === colours) {
    player.load(layout, answer.solution);
    if (reveal) part("solving").scrollIntoView({ behavior: "smooth", block: "nearest" });
  }
}

async function addPhotos(input: HTMLInputElement): Promise<void> {
  const chosen = [...(input.files ?? [])];
  input.value = "";
  if (chosen.length === 0) return;
  camera.stop();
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
  button("clear").onclick = size.onchange = startOver;
  button("confirm").onclick = () => send("confirm");
  button("rival").onclick = () => send("rival");
  method.onchange = () => send("method");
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
  const [patterns, ...answers] = await Promise.all([api.patterns(), api.layout(2), api.layout(3)]);
  for (const answer of answers) {
    if ("error" in answer) tell(answer.error.message, "warning");
    else layouts.push(answer);
  }
  if ("patterns" in patterns)
    pattern.append(...patterns.patterns.map(({ name, moves }) => make("option", { textContent: name, value: moves })));
  method.value = address.get("method") ?? "";
  if (!method.value) method.value = "fast";
  connect();
  await startOver();
  const cube = address.get("cube");
  if (cube) await open(cube);
}

void start();
