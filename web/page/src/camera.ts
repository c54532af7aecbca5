import type * as api from "./api";
import { all, button, find, make, part, place, write } from "./dom";
import { fitWords } from "./fit";
import { lenses, openLens, rememberLens } from "./lenses";
import { drawOverlay } from "./overlay";
import { canvasTrouble, drawReduced, FRAME_SIDE } from "./pictures";
import { ui } from "./words";

const FRAME_MS = 33;

type Use = api.State["camera"];

export interface Watcher {
  frame(use: Use, ms: string, frame: HTMLCanvasElement): Promise<object>;
  stopped(trouble: string): void;
  /** For a while. Without words, it works again. */
  troubled(trouble?: string): void;
  /** The camera faces its user, or looks from their side. */
  faces(user: boolean): void;
}

function troubleOf(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError")
    return ui("The browser may not use the camera. Allow it in the address bar, or choose photos.");
  if (name === "NotReadableError")
    return ui("The camera is in use. Close the other program that has it, or choose photos.");
  return ui("No camera was found. Plug one in, or choose photos.");
}

function advise(words: string): void {
  if (part("scan-advice").textContent === words) return;
  for (const element of all("[data-advice]")) write(element, words);
  fitWords();
}

/** Gives the camera's frames to the core, and draws what that sees. While the page is out of sight it is off. */
export class Camera {
  /** Browsers offer it only on HTTPS and on this machine. */
  static readonly available = "mediaDevices" in navigator;

  private use: Use = "";
  private readonly live = part("live");
  private readonly cupboard = this.live.parentElement ?? document.body;
  private readonly video = find("#picture video", HTMLVideoElement);
  private readonly overlay = find("#picture canvas", HTMLCanvasElement);
  private readonly frame = make("canvas");
  private track?: MediaStreamTrack;
  /** Counts the times that it was closed, so that an opening which has been overtaken knows. */
  private closings = 0;
  private facedUser = true;
  private wasMuted = false;

  constructor(private readonly watcher: Watcher) {
    button("torch").onclick = () => this.toggleTorch();
    document.addEventListener("visibilitychange", () => void this.open());
  }

  get stream(): MediaStream | undefined {
    return (this.video.srcObject as MediaStream | null) ?? undefined;
  }

  useFor(use: Use, isTuning: boolean): void {
    place(this.live, use ? part(isTuning ? "tuning-view" : use) : this.cupboard);
    if (use === this.use) return;
    document.body.dataset.camera = this.use = use;
    advise(ui("Looking for a camera…"));
    void this.open();
  }

  /** The few pixels under a click on the picture, which covers its box. */
  patchAt({ offsetX, offsetY }: MouseEvent): HTMLCanvasElement {
    const SIDE = 7;
    const patch = make("canvas", { width: SIDE, height: SIDE });
    const [{ width, height }, { clientWidth, clientHeight }] = [this.frame, this.overlay];
    const scale = Math.min(width / clientWidth, height / clientHeight);
    const [x, y] = [width / 2 + (offsetX - clientWidth / 2) * scale, height / 2 + (offsetY - clientHeight / 2) * scale];
    patch.getContext("2d")?.drawImage(this.frame, SIDE / 2 - x, SIDE / 2 - y);
    return patch;
  }

  private close(): void {
    ++this.closings;
    this.track?.stop();
    this.track = undefined;
    this.video.srcObject = null;
    this.overlay.width = 0;
    write(part("caption"), "");
    this.noteMuted(false);
  }

  private async open(): Promise<void> {
    this.close();
    const { use, closings } = this;
    if (!use || document.hidden) return;
    const isCurrent = () => closings === this.closings;
    const noise = canvasTrouble();
    if (noise) this.watcher.stopped(noise);
    if (noise) return;
    try {
      const stream = await openLens(use);
      const [track] = stream.getVideoTracks();
      if (!track || !isCurrent()) return track?.stop();
      await this.show(stream, track);
      while (isCurrent()) {
        if (!stream.active) throw new Error("unplugged");
        this.noteMuted(track.muted);
        const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
        await Promise.all([track.muted || this.look(use, isCurrent), pause]);
      }
    } catch (error) {
      if (!isCurrent()) return;
      this.close();
      this.watcher.stopped(troubleOf(error));
    }
  }

  /** A call mutes the track, which then stays at its last picture. That must not be taken for the cube. */
  private noteMuted(muted: boolean): void {
    if (muted === this.wasMuted) return;
    this.wasMuted = muted;
    const trouble = ui("The camera has been paused, perhaps by a call. It goes on when that ends.");
    this.watcher.troubled(muted ? trouble : undefined);
    this.overlay.width = 0;
    advise("");
    if (!muted && this.track) this.video.play().catch(console.warn);
  }

  private async show(stream: MediaStream, track: MediaStreamTrack): Promise<void> {
    this.track = track;
    this.video.srcObject = stream;
    const facesUser = track.getSettings().facingMode !== "environment";
    part("picture").classList.toggle("mirrored", facesUser);
    // What the core has since learnt of the seat holds until the camera is changed.
    if (facesUser !== this.facedUser) this.watcher.faces((this.facedUser = facesUser));
    await this.video.play();
    await this.offerLenses(track.getSettings().deviceId);
    button("torch").hidden = !(track as { getCapabilities?: () => { torch?: boolean } }).getCapabilities?.().torch;
    button("torch").ariaPressed = "false";
  }

  private async offerLenses(inUse?: string): Promise<void> {
    const offerOf = (lens: MediaDeviceInfo) => {
      const onclick = () => {
        rememberLens(this.use, lens);
        void this.open();
      };
      return make("button", { ariaPressed: String(lens.deviceId === inUse), onclick }, lens.label);
    };
    const offers = (await lenses()).map(offerOf);
    part("camera-list").replaceChildren(...offers);
    button("switch").hidden = offers.length < 2;
  }

  private async look(use: Use, isCurrent: () => boolean): Promise<void> {
    drawReduced(this.frame, this.video, [this.video.videoWidth, this.video.videoHeight], FRAME_SIDE);
    const answer = await this.watcher.frame(use, performance.now().toFixed(0), this.frame);
    const glimpse = answer as api.Glimpse | api.Failure;
    if (!isCurrent() || "error" in glimpse) return;
    advise(glimpse.advice);
    write(part("caption"), glimpse.caption);
    part("picture").classList.toggle("mirrored", glimpse.mirrored);
    drawOverlay(this.overlay, this.frame, glimpse);
  }

  private async toggleTorch(): Promise<void> {
    const torch = button("torch").ariaPressed !== "true";
    await this.track?.applyConstraints({ advanced: [{ torch } as MediaTrackConstraintSet] });
    button("torch").ariaPressed = String(torch);
  }
}
