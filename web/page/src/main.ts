import * as api from "./api";
import { keepAwake } from "./awake";
import { connectCalibration } from "./calibration";
import { Camera } from "./camera";
import { install } from "./device/install";
import { button, find, input, make, part, select } from "./dom";
import { Net } from "./net";
import { connectParts, fill } from "./parts";
import { Player } from "./player";
import { change } from "./settings";
import { drawShelf } from "./shelf";
import { Voice } from "./voice";
import { language, LANGUAGES, translatePage, ui } from "./words";
import { Work } from "./work";

const scramble = find("#scramble", HTMLTextAreaElement);
const layouts = new Map<string, api.Layout>();
let shown: api.State | undefined;

const work = new Work(draw, (message) => {
  tell(message, "warning");
});
const voice = new Voice();
const player = new Player(press);
const net = new Net(
  (facelet, colour) => void work.send("paint", { facelet: String(facelet), colour }),
  () => {
    if (shown?.last_edit !== null) void undo();
  },
);
const camera = new Camera(
  (use, ms, frame) => work.send(use === "scan-view" ? "frame" : "watch", { ms }, { frame }),
  (trouble) => void work.send("stopped", { trouble }),
  (facesUser) => void work.send("seat", { on: String(facesUser) }),
);

function press(control: string, value = ""): void {
  if (control === "to-shelf") void work.send("list", () => work.stored());
  void work.send("press", { control, value });
}

/** What the page itself has to say, until the core next answers. */
function tell(textContent: string, className: string): void {
  Object.assign(part("aside"), { textContent, className });
}

async function undo(): Promise<void> {
  const facelet = shown?.last_edit ?? null;
  await work.send("press", { control: "undo" });
  if (facelet === null) scrollTo({ top: 0 });
  else net.focus(facelet);
}

async function draw(state: api.State): Promise<void> {
  const size = state.controls.size?.value ?? "3";
  const layout = layouts.get(size) ?? (await api.layout(size));
  if ("error" in layout) return;
  layouts.set(size, layout);
  const before = shown;
  shown = state;
  tell("", "");
  find("main", HTMLElement).inert = false;
  document.body.classList.toggle("solving", state.solving);
  net.show(layout, state);
  player.show(layout, state);
  drawShelf(state, press);
  const pictures = state.controls.pictures?.options ?? [];
  const chipOf = ({ value, label }: (typeof pictures)[0]) =>
    make("button", { textContent: `${value} ✕`, ariaLabel: label, onclick: press.bind(null, "pictures", value) });
  fill(part("pictures"), pictures, () => pictures.map(chipOf));
  camera.useFor(state.camera);
  keepAwake(state.camera !== "" || (state.solving && !state.controls.another));
  voice.refresh(state.camera !== "" || state.follows);
  voice.tell(state.cue);
  const question = (some?: api.State) => some?.lines.notice?.buttons.slice(1).join() ?? "";
  if ((state.solving && !before?.solving) || !state.cards !== !before?.cards || question(state) > question(before))
    scrollTo({ top: 0 });
}

async function addPhotos(chooser: HTMLInputElement): Promise<void> {
  const photos = [...(chooser.files ?? [])];
  chooser.value = "";
  if (photos.length === 0) return;
  tell(ui("Reading the pictures…"), "note");
  await work.send("photos", {}, { photos });
}

function connect(): void {
  connectParts(press);
  connectCalibration(work, camera, () => shown);
  document.body.classList.toggle("has-camera", Camera.available);
  for (const [opener, id] of Object.entries({ take: "taken", choose: "chosen" })) {
    button(opener).onclick = () => {
      input(id).click();
    };
    input(id).onchange = () => addPhotos(input(id));
  }
  button("undo").onclick = undo;
  part("alerts").onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) press("dismiss");
  };
  addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "z" && (ctrlKey || metaKey) && target !== scramble && target !== input("profile-name")) void undo();
  });
  const paste = async (event: Event) => {
    event.preventDefault();
    await work.send("press", { control: "paste", value: scramble.value });
    if (!shown?.lines.refusal) scrollTo({ top: 0 });
  };
  part("typing").onsubmit = paste;
  scramble.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey) void paste(event);
  };
  const languages = select("language");
  languages.append(...Object.entries(LANGUAGES).map(([value, text]) => make("option", { value, text })));
  languages.value = language();
  languages.onchange = async () => {
    change({ language: languages.value });
    await translatePage();
    await work.send("look");
  };
}

connect();
if (ON_DEVICE) install();
void translatePage().then(() => work.start());
