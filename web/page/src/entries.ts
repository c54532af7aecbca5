// The ways in: the camera, photos, painting and typing.

import type { State } from "./api";
import { Camera } from "./camera";
import { button, fill, find, input, make, part, select } from "./dom";
import { canvasTrouble } from "./pictures";
import { closeSheet } from "./sheets";
import { ui } from "./words";
import type { Work } from "./work";

/** From the first screen, pictures are of a new cube. */
const afresh = (): Record<string, string> => (document.body.dataset.step === "start" ? { afresh: "true" } : {});

export function connectEntries(work: Work, tell: (words: string, tone?: string) => void): void {
  const scramble = find("#scramble", HTMLTextAreaElement);
  const addPhotos = async (photos: File[]) => {
    if (photos.length === 0) return;
    const trouble = ON_DEVICE ? canvasTrouble() : undefined;
    if (trouble) tell(trouble, "warning");
    if (trouble) return;
    tell(ui("Reading the pictures…"));
    await work.send("photos", afresh(), { photos });
  };
  const choose = (id: string) => () => {
    input(id).click();
  };
  for (const chooser of [input("taken"), input("chosen")]) {
    chooser.onchange = () => {
      void addPhotos([...(chooser.files ?? [])]);
      chooser.value = "";
    };
  }
  for (const id of ["choose", "add", "add-more"]) button(id).onclick = choose("chosen");
  for (const id of ["scan-cube", "scan-more"])
    button(id).onclick = Camera.available ? () => work.send("camera", afresh()) : choose("taken");
  button("shutter").onclick = () => work.send("press", { control: "capture" });
  button("paint-cube").onclick = () => work.send("press", { control: "by-hand" });
  document.ondragover = (event) => {
    event.preventDefault();
  };
  document.ondrop = (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    void addPhotos([...(event.dataTransfer?.files ?? [])]);
  };

  const open = async (event: Event) => {
    event.preventDefault();
    const answer = await work.send("open", { cube: scramble.value, size: select("typed-size").value });
    if ("lines" in answer && !answer.lines.refusal) closeSheet();
  };
  part("typed").onsubmit = open;
  scramble.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey) void open(event);
  };
}

export function drawEntries({ controls }: State): void {
  const sizes = controls.size?.options ?? [];
  fill(part("typed-size"), sizes, () =>
    sizes.map(({ value, label }) => make("option", { value, selected: value === "3" }, label)),
  );
}
