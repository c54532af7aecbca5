import { ui } from "./words";

/** The longer side at which the core reads a photo. */
const PHOTO_SIDE = 1280;
/** And a moving picture. */
export const FRAME_SIDE = 640;

export const jpegOf = (canvas: HTMLCanvasElement) =>
  new Promise<Blob | null>((resolve) => {
    canvas.toBlob(resolve, "image/jpeg", 0.92);
  });

/** Draws `source` on the whole of a canvas, which gets at most `side` pixels a side. */
export function drawReduced(
  canvas: HTMLCanvasElement,
  source: CanvasImageSource,
  [width, height]: [number, number],
  side: number,
): HTMLCanvasElement {
  const scale = Math.min(1, side / Math.max(width, height));
  [canvas.width, canvas.height] = [Math.max(1, width * scale), Math.max(1, height * scale)];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context)
    Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Upright and in sRGB. Nothing, when the browser cannot read it. */
export async function drawPhoto(photo: File): Promise<HTMLCanvasElement | undefined> {
  try {
    const picture = await createImageBitmap(photo);
    const canvas = drawReduced(document.createElement("canvas"), picture, [picture.width, picture.height], PHOTO_SIDE);
    picture.close();
    return canvas;
  } catch {
    return undefined;
  }
}

/** To foil fingerprinting, a browser may give noise in place of a canvas's pixels. A faint blur does no harm. */
export function canvasTrouble(): string | undefined {
  const [SIDE, GREY, FAINT] = [8, 128, 8];
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (pen) Object.assign(pen, { fillStyle: "#808080" }).fillRect(0, 0, SIDE, SIDE);
  const isTrue = (value: number, at: number) => at % 4 === 3 || Math.abs(value - GREY) <= FAINT;
  if (pen?.getImageData(0, 0, SIDE, SIDE).data.every(isTrue)) return undefined;
  return ui(
    "This browser scrambles pictures to prevent fingerprinting. Allow this site to read canvas data, or paint the cube.",
  );
}
