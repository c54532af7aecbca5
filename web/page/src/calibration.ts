import type { State } from "./api";
import type { Camera } from "./camera";
import { button, download, find, input, part } from "./dom";
import type { Work } from "./work";

const LARGEST_FILE = 20_000;

/** The controls of calibration that need the browser: its files, and the pixels under a tap. */
export function connectCalibration(work: Work, camera: Camera, shown: () => State | undefined): void {
  part("picture").onclick = (click) => {
    if (find("#calibration", HTMLDialogElement).open)
      void work.send("tune", { change: "pick" }, { frame: camera.patchAt(click) });
  };
  part("saving").onsubmit = (event) => {
    event.preventDefault();
    void work.send("list", () => work.stored());
    void work.send("press", { control: "save-profile", value: input("profile-name").value.trim() });
  };
  button("export").onclick = () => {
    download(new Blob([JSON.stringify(shown()?.profile, null, 2)], { type: "application/json" }), "profile.json");
  };
  button("import").onclick = () => {
    input("imported").click();
  };
  input("imported").onchange = async () => {
    const file = input("imported").files?.[0];
    const profile = await file?.slice(0, LARGEST_FILE).text();
    input("imported").value = "";
    void work.send("list", () => work.stored());
    if (file) await work.send("import", { name: file.name, profile: profile ?? "" });
  };
}
