import * as api from "./api";
import { Camera } from "./camera";
import { BLANK } from "./colours";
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
/** The stickers that the scan was unsure of, and the cubes that it offers. */
let doubts: number[] = [];
let rivals: string[] = [];
let photos: File[] = [];
/** Counts the changes to the cube, so that an answer about an earlier one is dropped. */
let version = 0;

const player = new Player();
const net = new Net(paint);
const camera = new Camera(takeScan, (message) => {
  tell(message, "warning");
});

function tell(message: string, tone: "note" | "good" | "warning"): void {
  Object.assign(part("message"), { textContent: message, className: tone });
}

/** Shows a cube, which is in the address too, so that it can be shared. */
function show(shown: string, marked: number[] = []): api.Layout | undefined {
  const layout = layouts.find(({ solved }) => solved.length === shown.length);
  if (!layout) return undefined;
  ++version;
  colours = shown;
  size.value = String(layout.size);
  part("question").hidden = rivals.length === 0;
  net.show(layout, colours, marked);
  player.wait(layout, colours, "Scan, paint or type your cube");
  history.replaceState(null, "", `?${new URLSearchParams({ cube: colours, method: method.value }).toString()}`);
  return layout;
}

async function solve(cube: string): Promise<void> {
  doubts = [];
  rivals = [];
  const layout = show(cube);
  if (!layout) return;
  if (cube.includes(BLANK)) {
    tell(`Choose a colour, and tap stickers. Still to fill in: ${String(cube.split(BLANK).length - 1)}.`, "note");
    return;
  }
  const asked = version;
  player.wait(layout, cube, "Finding the moves…");
  const answer = await api.solve(cube, method.value);
  if (asked !== version) return;
  if ("error" in answer) {
    show(cube, answer.error.facelets);
    tell(answer.error.message, "warning");
  } else {
    tell("This cube can be solved.", "good");
    player.load(layout, answer);
  }
}

async function solveAndReveal(cube: string): Promise<void> {
  await solve(cube);
  if (!button("play").disabled) part("solving").scrollIntoView({ behavior: "smooth", block: "nearest" });
}

function paint(facelet: number, letter: string): void {
  const painted = colours.slice(0, facelet) + letter + colours.slice(facelet + 1);
  doubts = doubts.filter((doubt) => doubt !== facelet);
  if (doubts.length > 0) show(painted, doubts);
  else void solve(painted);
}

function takeScan(scan: api.Scan, final: boolean): void {
  if (scan.status === "ok") {
    photos = [];
    void solveAndReveal(scan.net);
    return;
  }
  doubts = scan.doubts;
  rivals = scan.status === "unsure" && final ? [scan.net, ...scan.alternatives] : [];
  button("rival").hidden = rivals.length < 2;
  show(scan.net, scan.error?.facelets ?? doubts);
  const messages = [scan.question, scan.error?.message, ...(final ? scan.left_out.map(({ message }) => message) : [])];
  tell([...new Set(messages)].join(" ").trim(), scan.error?.code === "missing_face" ? "note" : "warning");
}

async function addPhotos(input: HTMLInputElement): Promise<void> {
  const chosen = [...(input.files ?? [])];
  input.value = "";
  if (chosen.length === 0) return;
  camera.stop();
  tell("Reading the photos…", "note");
  const asked = ++version;
  const all = [...photos, ...(await Promise.all(chosen.map(reduced)))];
  const scan = await api.scan(all);
  if (asked !== version) return;
  if ("status" in scan) {
    photos = all;
    takeScan(scan, true);
  } else {
    tell(scan.error.message, "warning");
  }
}

async function type(text: string): Promise<void> {
  const asked = ++version;
  const answer = await api.check(text, Number(size.value));
  if (asked !== version) return;
  if ("error" in answer) tell(answer.error.message, "warning");
  else await solveAndReveal(answer.colours);
}

/** Only the centres are filled in. */
function startOver(): void {
  const layout = layouts.find((known) => known.size === Number(size.value));
  if (!layout) return;
  camera.stop();
  photos = [];
  void solve(
    layout.stickers
      .map(({ position }, facelet) => (position.filter(Boolean).length === 1 ? layout.solved.charAt(facelet) : BLANK))
      .join(""),
  );
}

function connect(): void {
  button("camera").hidden = !Camera.available;
  button("take").hidden = Camera.available;
  button("take").classList.add("primary");
  button("camera").onclick = () => {
    if (camera.running) camera.stop();
    else void camera.start();
  };
  for (const [opener, id] of Object.entries({ take: "#taken", choose: "#chosen" })) {
    const input = find(id, HTMLInputElement);
    button(opener).onclick = () => {
      input.click();
    };
    input.onchange = () => addPhotos(input);
  }
  button("clear").onclick = size.onchange = startOver;
  button("confirm").onclick = () => solveAndReveal(colours);
  button("rival").onclick = () => show(rivals[(rivals.indexOf(colours) + 1) % rivals.length] ?? colours, doubts);
  method.onchange = () => (rivals.length === 0 ? solve(colours) : undefined);
  part("typing").onsubmit = (event) => {
    event.preventDefault();
    void type(scramble.value);
  };
  pattern.onchange = () => {
    if (!pattern.value) return;
    size.value = "3";
    void type((scramble.value = pattern.value));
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
  startOver();
  const cube = address.get("cube");
  if (cube) await (/^([WYROGB.]{24}|[WYROGB.]{54})$/.test(cube) ? solve(cube) : type((scramble.value = cube)));
}

void start();
