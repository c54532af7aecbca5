import * as api from "./api";
import { keepAwake } from "./awake";
import { connectCalibration } from "./calibration";
import { Camera } from "./camera";
import { drawCards } from "./cards";
import { Course } from "./course";
import { Cube3d } from "./cube3d";
import { install } from "./device/install";
import { all, button, closer, find, input, make, part, place, select, write } from "./dom";
import { Editor } from "./editor";
import { connectEntries, drawEntries } from "./entries";
import { fitWords } from "./fit";
import { connectParts, drawParts } from "./parts";
import { Player } from "./player";
import { Review } from "./review";
import { drawScan } from "./scan";
import { change } from "./settings";
import { closeSheet, connectSheets, nameClosers, openSheet } from "./sheets";
import { readTimes } from "./shelf";
import { Steps } from "./steps";
import { coloured, takeLook } from "./stickers";
import { Timer } from "./timer";
import { Voice } from "./voice";
import { language, LANGUAGES, translatePage, ui } from "./words";
import { Work } from "./work";

const layouts = new Map<string, api.Layout>();
let shown: { state: api.State; layout: api.Layout } | undefined;
/** The editor's number when the user last chose the sides over a question. */
let declined: number | undefined;

const work = new Work(take, (message) => {
  tell(message, "warning");
});
const steps = new Steps(press, () => {
  work.showAddress();
});
const voice = new Voice();
const cube = new Cube3d(find("#cube", HTMLCanvasElement), draw);
const player = new Player(cube, press, draw);
const course = new Course(work);
const timer = new Timer(work, press);
const review = new Review(work, cube, press);
const editor = new Editor({
  paint: (facelet, colour) => void work.send("paint", { facelet: String(facelet), colour }),
  twist: (facelet) => void press("twist", String(facelet)),
  undo: () => void undo(),
  photoOf: async (face) => (await work.send("photo", { face: String(face) })) as api.Photo,
  redraw: draw,
  tell,
});
const camera = new Camera({
  frame: (use, ms, frame) => work.send(use === "scan-view" ? "frame" : "watch", { ms }, { frame }),
  stopped: (trouble) => void work.send("stopped", { trouble }),
  troubled: (trouble) => void work.send("troubled", trouble ? { trouble } : {}),
  faces: (user) => {
    work.sit(user);
  },
});

function press(control: string, value = ""): Promise<unknown> {
  if (control === "to-shelf") void work.send("list", () => work.stored());
  if (control === "to-timer") void work.send("list", () => ({ ...work.stored(), times: JSON.stringify(readTimes()) }));
  return work.send("press", { control, value });
}

/** What the page itself has to say, until the core next answers. */
function tell(words: string, tone = ""): void {
  const aside = part("aside");
  aside.hidden = !words;
  aside.dataset.tone = tone;
  aside.replaceChildren(make("p", {}, words), closer(ui("Close"), tell.bind(null, "", "")));
}

async function undo(): Promise<void> {
  const facelet = shown?.state.last_edit ?? null;
  await press("undo");
  if (facelet !== null && shown?.state.step === "check") editor.focus(facelet);
}

/** The question about one sticker, or else the editor. Gives the title. */
function drawCheck(layout: api.Layout, state: api.State): string {
  const question = declined === state.editor ? null : state.question;
  part("check").classList.toggle("asks", question !== null && cube.works);
  editor.show(layout, state);
  button("chosen-size").hidden = state.taken.length > 0 || !state.controls["turn-side"];
  if (!question || !cube.works) return editor.title;
  for (const answer of part("answer").querySelectorAll("button")) coloured(answer, answer.value);
  place(part("cube"), part("question-view"));
  cube.ask(layout, question.colours, question.facelet);
  return ui("One question");
}

function chosenOf(control?: api.Control): string | undefined {
  return control?.options?.find(({ value }) => value === control.value)?.label;
}

function draw(): void {
  if (!shown) return;
  const { state, layout } = shown;
  const { step, lines, controls } = state;
  takeLook(state);
  document.body.classList.toggle("flat", !cube.works);
  const turning = player.turn(layout, state);
  drawParts(state, press, turning);
  if (turning) return;
  const isNew = document.body.dataset.step !== step;
  let title = step === "start" ? "Cubelens" : ui("The moves");
  if (step === "start") drawCards(state, press);
  if (step === "scan") drawScan(layout, state, press);
  if (step === "scan") title = lines.progress?.text ?? "";
  if (step === "check") title = drawCheck(layout, state);
  if (step === "solve" || step === "solved") player.showPlace(layout, state);
  if (step === "solved") title = lines.instruction?.text ?? "";
  if (step === "timer") title = controls["to-timer"]?.label ?? "";
  if (step === "review") title = lines["review-title"]?.text ?? "";
  timer.draw(layout, state);
  review.films.record(state.timer?.take ?? 0, camera.stream, draw);
  review.draw(layout, state);
  write(part("chosen-timed"), chosenOf(controls.timed) ?? "");
  write(part("title"), title);
  write(part("chosen-method"), chosenOf(controls.method) ?? ui("How to solve"));
  write(part("chosen-size"), chosenOf(controls.size) ?? "");
  drawEntries(state);
  nameClosers();
  // These sheets have nothing to do with the step, or lead from step to step themselves.
  if (isNew && !["browsing", "calibration", "course", "case"].includes(openSheet()?.id ?? "")) closeSheet();
  steps.show(state);
  camera.useFor(state.camera, openSheet()?.id === "calibration");
  fitWords();
}

async function take(state: api.State): Promise<void> {
  const size = state.timer ? "3" : (state.controls.size?.value ?? "3");
  const layout = layouts.get(size) ?? (await api.layout(size));
  if ("error" in layout) return;
  layouts.set(size, layout);
  const choiceOf = (some?: api.State) => some?.lines.notice?.buttons.slice(1).join() ?? "";
  if (choiceOf(state) > choiceOf(shown?.state)) closeSheet();
  shown = { state, layout };
  tell("");
  for (const element of all("[inert]")) element.inert = false;
  draw();
  keepAwake(state.camera !== "" || state.step === "solve" || state.step === "timer");
  voice.refresh(state.camera !== "" || state.follows);
  voice.tell(state.cue);
}

function onSheet(opened?: string): void {
  if (opened === "browsing") void press("to-shelf");
  draw();
  if (opened === "all") part("moves").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  if (opened === "course" && shown) void course.open(shown.state);
  if (opened === "typing") part("scramble").focus();
}

function connect(): void {
  connectParts(press, draw);
  connectSheets(onSheet);
  connectEntries(work, tell);
  connectCalibration(work, camera, () => shown?.state);
  document.body.classList.toggle("has-camera", Camera.available);
  button("case-picture").onclick = () => shown && course.open(shown.state, shown.state.guide?.case);
  button("undo").onclick = undo;
  for (const id of ["turn-side", "rescan", "twist"]) button(id).onclick = () => press(id, String(editor.firstFacelet));
  button("decline").onclick = () => {
    declined = shown?.state.editor;
    draw();
  };
  addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
    if (key.toLowerCase() === "z" && (ctrlKey || metaKey) && !openSheet()) void (shiftKey ? press("redo") : undo());
  });
  input("letters").onchange = () => {
    change({ letters: input("letters").checked });
    draw();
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
void work.start();
