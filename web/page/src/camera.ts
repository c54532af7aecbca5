import type * as api from "./api";
import { button, find, part } from "./dom";
import { snapshot } from "./pictures";

const FRAME_SIDE = 640;
const FRAME_MS = 50;

const TROUBLES: Record<string, string | undefined> = {
  NotAllowedError: "The browser may not use the camera. Allow it in the address bar, or choose photos.",
  NotReadableError: "The camera is in use. Close the other program that has it, or choose photos.",
};

/** Sends the camera's frames to the server, and draws what it sees. */
export class Camera {
  /** Browsers offer it only on HTTPS and on this machine. */
  static readonly available = "mediaDevices" in navigator;

  private readonly video = find("#picture video", HTMLVideoElement);
  private readonly overlay = find("#picture canvas", HTMLCanvasElement);
  private stream?: MediaStream;

  constructor(
    private readonly onFrame: (ms: number, picture: Blob) => Promise<api.Glimpse | api.Failure>,
    private readonly onTrouble: (message: string) => void,
  ) {}

  get running(): boolean {
    return this.stream !== undefined;
  }

  async start(): Promise<void> {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      this.use(stream);
      part("picture").classList.toggle(
        "mirrored",
        stream.getVideoTracks()[0]?.getSettings().facingMode !== "environment",
      );
      part("advice").textContent = "Show a side of the cube.";
      await this.video.play();
      part("live").scrollIntoView({ block: "nearest" });
      await this.watch(stream);
    } catch (error) {
      const name = error instanceof Error ? error.name : "";
      this.stop();
      if (name !== "AbortError")
        this.onTrouble(TROUBLES[name] ?? "No camera was found. Plug one in, or choose photos.");
    }
  }

  stop(): void {
    this.use(undefined);
  }

  private use(stream: MediaStream | undefined): void {
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.stream = stream;
    this.video.srcObject = stream ?? null;
    part("live").hidden = !stream;
    button("camera").textContent = stream ? "Stop the camera" : "Use the camera";
  }

  private async watch(stream: MediaStream): Promise<void> {
    const isCurrent = () => this.stream === stream;
    while (isCurrent()) {
      if (!stream.active) throw new Error("unplugged");
      const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      const time = performance.now();
      const picture = await snapshot(this.video, this.video.videoWidth, this.video.videoHeight, FRAME_SIDE);
      const glimpse = picture && isCurrent() && (await this.onFrame(time, picture));
      if (glimpse && isCurrent()) this.take(glimpse);
      await pause;
    }
  }

  private take(glimpse: api.Glimpse | api.Failure): void {
    part("advice").textContent = "error" in glimpse ? glimpse.error.message : glimpse.advice;
    if (!("error" in glimpse)) this.outline(glimpse.sides);
  }

  private outline(sides: api.Glimpse["sides"]): void {
    const scale = Math.min(1, FRAME_SIDE / Math.max(this.video.videoWidth, this.video.videoHeight));
    [this.overlay.width, this.overlay.height] = [this.video.videoWidth * scale, this.video.videoHeight * scale];
    const pen = this.overlay.getContext("2d");
    if (!pen) return;
    for (const { corners, progress } of sides) {
      pen.beginPath();
      for (const corner of corners) pen.lineTo(...corner);
      pen.closePath();
      Object.assign(pen, {
        lineJoin: "round",
        lineWidth: 3 + 5 * progress,
        strokeStyle: progress >= 1 ? "#22d36b" : "#fff",
      }).stroke();
    }
  }
}
