import type * as api from "./api";
import { button, find, make, part } from "./dom";
import { drawOverlay } from "./overlay";
import { drawReduced } from "./pictures";
import { change, settings } from "./settings";
import { ui } from "./words";

const FRAME_SIDE = 640;
const FRAME_MS = 33;

type Use = api.State["camera"];

function troubleOf(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError")
    return ui("The browser may not use the camera. Allow it in the address bar, or choose photos.");
  if (name === "NotReadableError")
    return ui("The camera is in use. Close the other program that has it, or choose photos.");
  return ui("No camera was found. Plug one in, or choose photos.");
}

const cameraIds = async () =>
  (await navigator.mediaDevices.enumerateDevices())
    .filter(({ kind }) => kind === "videoinput")
    .map(({ deviceId }) => deviceId);

/** Gives the camera's frames to the core, and draws what that sees. While the page is out of sight it is off. */
export class Camera {
  /** Browsers offer it only on HTTPS and on this machine. */
  static readonly available = "mediaDevices" in navigator;

  private use: Use = "";
  private readonly video = find("#picture video", HTMLVideoElement);
  private readonly overlay = find("#picture canvas", HTMLCanvasElement);
  private readonly frame = make("canvas");
  private track?: MediaStreamTrack;
  /** Of a camera that the user chose, among those that face no way. */
  private deviceId?: string;
  /** Counts the times that it was closed, so that an opening which has been overtaken knows. */
  private closings = 0;
  private facedUser = true;

  constructor(
    private readonly onFrame: (use: Use, ms: string, frame: HTMLCanvasElement) => Promise<object>,
    private readonly onTrouble: (message: string) => void,
    private readonly onSeat: (facesUser: boolean) => void,
  ) {
    button("switch").onclick = () => this.switchCamera();
    button("torch").onclick = () => this.toggleTorch();
    document.addEventListener("visibilitychange", () => void this.open());
  }

  useFor(use: Use): void {
    if (use === this.use) return;
    document.body.dataset.camera = this.use = use;
    this.deviceId = undefined;
    if (use) part(use).append(part("live"));
    part("live").hidden = !use;
    part("advice").textContent = ui("Looking for a camera…");
    void this.open();
  }

  /** The few pixels under a click on the picture. */
  patchAt({ offsetX, offsetY }: MouseEvent): HTMLCanvasElement {
    const SIDE = 7;
    const patch = make("canvas", { width: SIDE, height: SIDE });
    const scale = this.frame.width / this.overlay.clientWidth;
    patch.getContext("2d")?.drawImage(this.frame, SIDE / 2 - offsetX * scale, SIDE / 2 - offsetY * scale);
    return patch;
  }

  private close(): void {
    ++this.closings;
    this.track?.stop();
    this.track = undefined;
    this.video.srcObject = null;
    this.overlay.width = 0;
    part("caption").textContent = "";
  }

  private async open(): Promise<void> {
    this.close();
    const { use, closings, deviceId } = this;
    if (!use || document.hidden) return;
    const isCurrent = () => closings === this.closings;
    try {
      const facingMode = settings.facing?.[use] ?? "environment";
      const stream = await navigator.mediaDevices.getUserMedia({
        video: deviceId ? { deviceId: { exact: deviceId } } : { facingMode },
      });
      const [track] = stream.getVideoTracks();
      if (!track || !isCurrent()) return track?.stop();
      await this.show(stream, track);
      while (isCurrent()) {
        if (!stream.active) throw new Error("unplugged");
        await Promise.all([this.look(use, isCurrent), new Promise((resolve) => setTimeout(resolve, FRAME_MS))]);
      }
    } catch (error) {
      if (!isCurrent()) return;
      this.close();
      this.onTrouble(troubleOf(error));
    }
  }

  private async show(stream: MediaStream, track: MediaStreamTrack): Promise<void> {
    this.track = track;
    this.video.srcObject = stream;
    const facesUser = track.getSettings().facingMode !== "environment";
    part("picture").classList.toggle("mirrored", facesUser);
    // What the core has since learnt of the seat holds until the camera is changed.
    if (facesUser !== this.facedUser) this.onSeat((this.facedUser = facesUser));
    await this.video.play();
    button("switch").hidden = (await cameraIds()).length < 2;
    button("torch").hidden = !(track as { getCapabilities?: () => { torch?: boolean } }).getCapabilities?.().torch;
    button("torch").ariaPressed = "false";
    part("live").scrollIntoView({ block: "nearest" });
  }

  private async look(use: Use, isCurrent: () => boolean): Promise<void> {
    drawReduced(this.frame, this.video, [this.video.videoWidth, this.video.videoHeight], FRAME_SIDE);
    const glimpse = (await this.onFrame(use, performance.now().toFixed(0), this.frame)) as api.Glimpse | api.Failure;
    if (!isCurrent() || "error" in glimpse) return;
    if (glimpse.advice !== part("advice").textContent) part("advice").textContent = glimpse.advice;
    part("caption").textContent = glimpse.caption;
    part("picture").classList.toggle("mirrored", glimpse.mirrored);
    drawOverlay(this.overlay, this.frame, glimpse);
  }

  /** A phone has a front and a back, whatever the number of its lenses. A computer's cameras come in turn. */
  private async switchCamera(): Promise<void> {
    const { facingMode, deviceId = "" } = this.track?.getSettings() ?? {};
    const ids = await cameraIds();
    if (!this.use) return;
    if (facingMode && matchMedia("(pointer: coarse)").matches)
      change({ facing: { ...settings.facing, [this.use]: facingMode === "user" ? "environment" : "user" } });
    else this.deviceId = ids[(ids.indexOf(deviceId) + 1) % ids.length];
    void this.open();
  }

  private async toggleTorch(): Promise<void> {
    const torch = button("torch").ariaPressed !== "true";
    await this.track?.applyConstraints({ advanced: [{ torch } as MediaTrackConstraintSet] });
    button("torch").ariaPressed = String(torch);
  }
}
