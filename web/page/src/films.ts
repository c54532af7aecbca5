// The videos of solves, which are only in memory: the camera's last take, and the file that was written down last.

import type { Replay, Showing } from "./api";
import { make } from "./dom";
import { canvasTrouble, drawReduced, FRAME_SIDE, jpegOf } from "./pictures";
import { ui } from "./words";
import type { Work } from "./work";

const LONGEST_SECONDS = 600;

export interface Film {
  video: Blob;
  url: string;
  /** The time of its first frame, among the times of the turns. */
  ms: number;
}

interface Shot {
  ms: number;
  jpeg: Promise<Blob | null>;
}

export class Films {
  private readonly films = new Map<Replay["film"], Film>();
  private take = 0;
  private recorder?: MediaRecorder;
  /** Counts the readings that were begun or called off, so that one which has been overtaken knows. */
  private readings = 0;

  constructor(
    private readonly work: Work,
    private readonly video: HTMLVideoElement,
  ) {}

  of(film: Replay["film"]): Film | undefined {
    return this.films.get(film);
  }

  /** Films the stream while `take` is not 0. */
  record(take: number, stream: MediaStream | undefined, onEnded: () => void): void {
    if (take === this.take) return;
    this.take = take;
    if (this.recorder?.state === "recording") this.recorder.stop();
    if (take === 0) return;
    this.keep("camera");
    if (!stream?.active || !("MediaRecorder" in window)) return;
    const recorder = (this.recorder = new MediaRecorder(stream));
    const ms = performance.now();
    recorder.ondataavailable = ({ data }) => {
      if (recorder === this.recorder && data.size > 0) this.keep("camera", data, ms);
      onEnded();
    };
    recorder.start();
  }

  stopReading(): void {
    ++this.readings;
  }

  /** Shows the core the file's frames, in the orders that it asks for. */
  async read(file: File): Promise<void> {
    let { order } = (await this.work.send("video")) as Showing;
    const reading = ++this.readings;
    const goesOn = () => reading === this.readings;
    this.keep("file", file, 0);
    const shots = canvasTrouble() ?? (await this.shotsOf(goesOn));
    if (typeof shots === "string") {
      if (goesOn()) await this.work.send("video-failed", { trouble: shots });
      return;
    }
    while (order && goesOn()) {
      await this.show(order === "backwards" ? [...shots].reverse() : shots, goesOn);
      if (goesOn()) ({ order } = (await this.work.send("video-shown")) as Showing);
    }
  }

  private keep(film: Replay["film"], video?: Blob, ms = 0): void {
    URL.revokeObjectURL(this.films.get(film)?.url ?? "");
    if (video) this.films.set(film, { video, url: URL.createObjectURL(video), ms });
    else this.films.delete(film);
  }

  /** A browser gives a video's frames only as it plays them. Gives the trouble, if there is any. */
  private shotsOf(goesOn: () => boolean): Promise<Shot[] | string> {
    const SLOWEST = 0.25;
    const { video } = this;
    const canvas = make("canvas");
    const shots: Shot[] = [];
    const unreadable = ui("This browser cannot play that video. Convert it to MP4, or use another browser.");
    if (!("requestVideoFrameCallback" in HTMLVideoElement.prototype)) return Promise.resolve(unreadable);
    return new Promise((resolve) => {
      let presented: number | undefined;
      const shoot: VideoFrameRequestCallback = (_, { mediaTime, presentedFrames, width, height }) => {
        const isTooLong = Math.max(mediaTime, isFinite(video.duration) ? video.duration : 0) > LONGEST_SECONDS;
        if (isTooLong)
          resolve(ui("That video lasts over 10 minutes, which is the limit for a solve. Cut out one solve."));
        if (isTooLong || !goesOn()) {
          video.pause();
          resolve([]);
          return;
        }
        // Frames have been missed.
        if (presentedFrames > (presented ?? presentedFrames) + 1)
          video.playbackRate = Math.max(SLOWEST, 0.8 * video.playbackRate);
        presented = presentedFrames;
        shots.push({ ms: 1000 * mediaTime, jpeg: jpegOf(drawReduced(canvas, video, [width, height], FRAME_SIDE)) });
        next = video.requestVideoFrameCallback(shoot);
      };
      video.src = this.of("file")?.url ?? "";
      video.playbackRate = 1;
      let next = video.requestVideoFrameCallback(shoot);
      const end = (outcome: Shot[] | string) => () => {
        video.cancelVideoFrameCallback(next);
        video.onended = video.onerror = null;
        resolve(outcome);
      };
      video.onended = end(shots);
      video.onerror = end(unreadable);
      video.play().catch(end(unreadable));
    });
  }

  private async show(shots: Shot[], goesOn: () => boolean): Promise<void> {
    const frame = make("canvas");
    for (const { ms, jpeg } of shots) {
      const bytes = await jpeg;
      if (!bytes || !goesOn()) return;
      const picture = await createImageBitmap(bytes);
      drawReduced(frame, picture, [picture.width, picture.height], FRAME_SIDE);
      picture.close();
      const { more } = (await this.work.send("video-frame", { ms: ms.toFixed(0) }, { frame })) as Showing;
      if (!more) return;
    }
  }
}
