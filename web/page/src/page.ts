import * as api from "./api";
import { keepAwake } from "./awake";
import { Calibration } from "./calibration";
import { Camera, type Use } from "./camera";
import { COLOURS } from "./colours";
import { button, find, input, make, part, select } from "./dom";
import { Following } from "./following";
import { Net } from "./net";
import { Player } from "./player";
import { Voice } from "./voice";
import { ui } from "./words";
import { Work } from "./work";

const method = select("method");
const cross = select("cross");
const size = select("size");
const pattern = select("pattern");
const scramble = find("#scramble", HTMLTextAreaElement);

const PROGRESS_MS = 1000;

const layouts: api.Layout[] = [];
const voice = new Voice();
const work = new Work((cue) => {
  voice.tell(cue);
});
let shown: api.State | undefined;
/** Counts the events that may change the moves, so that an answer from before one is known to be stale. */
let changes = 0;

const player = new Player(async (done) => {
  const asked = changes;
  const answer = await work.send("step", { done: String(done) });
  if ("error" in answer) tell(answer.error.message, "warning");
  if ("error" in answer || asked !== changes) return null;
  drawCube(answer);
  return answer.guide;
});
const net = new Net(
  (facelet, colour) => {
    camera.stop(scanning);
    void send("paint", { facelet: String(facelet), colour });
  },
  () => {
    if (shown?.last_edit !== null) void undo();
  },
);
const camera = new Camera(drawCamera);
const scanning: Use = {
  name: "scan-view",
  async onFrame(ms, frame) {
    const answer = await work.send<api.Glimpse>("frame", { ms }, { frame });
    if ("error" in answer || !answer.news) return answer;
    if (!answer.scanning) camera.stop(scanning);
    void draw(answer, changes);
    return answer;
  },
  onTrouble(message) {
    tell(message, "warning");
  },
};
const following = new Following(camera, {
  send,
  async watch(ms, frame) {
    const asked = changes;
    const answer = await work.send<api.Glimpse>("watch", { ms }, { frame });
    if (!("error" in answer) && answer.news && asked === changes) void draw(answer, asked);
    return answer;
  },
  onSwitch() {
    voice.refresh();
    voice.repeat();
  },
});
const calibration = new Calibration(
  async (query, content) => {
    const answer = await work.send("tune", query, content);
    if (!("error" in answer)) void draw(answer, changes);
    return answer;
  },
  (click) => camera.patchAt(click),
);

function drawCamera(): void {
  button("camera").textContent = camera.use === scanning ? ui("Stop the camera") : ui("Use the camera");
  document.body.dataset.camera = camera.use?.name ?? "";
  keepAwake(camera.use !== undefined || (shown?.solving === true && shown.guide?.kind !== "solved"));
}

function tell(message: string, tone: api.State["tone"]): void {
  Object.assign(part("message"), { textContent: message, className: tone });
}

async function send(event: string, query: api.Fields = {}, content?: api.Content): Promise<void> {
  const asked = ++changes;
  player.hold(true);
  const answer = await work.send(event, query, content);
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
  camera.stop(scanning);
  await send("undo");
  if (facelet !== null) net.focus(facelet);
}

const layoutOf = ({ net: colours }: api.State) => layouts.find(({ solved }) => solved.length === colours.length);

function drawPictures(pictures: string[]): void {
  const chip = (picture: string) =>
    make("button", {
      textContent: `${picture} ✕`,
      ariaLabel: ui("Remove %1", picture),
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
  button("again").hidden = true;
  calibration.show(state.profile);
  following.show(state);
  drawCamera();
  if (arrived || state.offer === "choice") scrollTo({ top: 0 });
}

async function showPreparing(asked: number): Promise<void> {
  const state = await work.sendNow("look");
  if ("error" in state || state.solution || asked !== changes) return;
  part("counter").textContent =
    state.prepared === null
      ? ""
      : ui("Getting ready for cubes of this size, which is needed only once: %1%", Math.round(100 * state.prepared));
}

async function draw(state: api.State, asked: number): Promise<void> {
  const layout = layoutOf(state);
  if (!layout) return;
  drawCube(state);
  if (asked !== changes) return;
  if (state.solution) player.load(layout, state.solution, state.guide);
  else if (state.guide) player.follow(state.guide);
  else player.wait(layout, state.net, state.solving ? ui("Finding the moves…") : ui("Scan, paint or type your cube"));
  if (state.solving && (state.searching || !state.guide)) await findMoves(asked);
}

/** Out of turn, so that an edit need not wait for a long search. */
async function findMoves(asked: number): Promise<void> {
  const watch = setInterval(() => void showPreparing(asked), PROGRESS_MS);
  const answer = await work.sendNow("moves");
  clearInterval(watch);
  if ("error" in answer) {
    if (asked === changes) showFailure(answer.error.message);
  } else if (answer.solution) {
    // Events may have come since, which left the search running.
    const now = changes;
    const state = await work.send("look");
    if (!("error" in state)) await draw(state, now);
  }
}

function showFailure(message: string): void {
  tell(message, "warning");
  part("instruction").textContent = ui("No moves were found");
  part("counter").textContent = message;
  button("again").hidden = false;
}

async function addPhotos(chooser: HTMLInputElement): Promise<void> {
  const photos = [...(chooser.files ?? [])];
  chooser.value = "";
  if (photos.length === 0) return;
  camera.stop(scanning);
  tell(ui("Reading the photos…"), "note");
  await send("photos", {}, { photos });
}

function open(cube: string): Promise<void> {
  camera.stop(scanning);
  return send("open", { size: size.value }, { form: { cube } });
}

function startOver(): Promise<void> {
  camera.stop(scanning);
  return send("clear", { size: size.value });
}

function connect(): void {
  button("camera").hidden = !Camera.available;
  button("take").hidden = Camera.available;
  button("take").classList.add("primary");
  button("camera").onclick = async () => {
    if (camera.use === scanning) {
      camera.stop(scanning);
      return;
    }
    await send("camera");
    camera.start(scanning);
  };
  for (const [opener, id] of Object.entries({ take: "taken", choose: "chosen" })) {
    button(opener).onclick = () => {
      input(id).click();
    };
    input(id).onchange = () => addPhotos(input(id));
  }
  for (const id of ["clear", "afresh", "another"]) button(id).onclick = startOver;
  for (const id of ["confirm", "rival", "repair", "back", "again", "new"]) button(id).onclick = () => send(id);
  button("old").onclick = () => {
    camera.stop(scanning);
    void send("old");
  };
  button("undo").onclick = button("undo-that").onclick = undo;
  size.onchange = startOver;
  method.onchange = cross.onchange = () => send("method", { method: method.value, cross: cross.value });
  addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "z" && (ctrlKey || metaKey) && target !== scramble && target !== input("profile-name")) void undo();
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

export async function start(): Promise<void> {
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
    cross.append(make("option", { textContent: ui("Cross: %1", colour?.name() ?? ""), value }));
  connect();
  find("main", HTMLElement).inert = false;
  voice.refresh();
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
