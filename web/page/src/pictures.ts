/** The longer side at which the core reads a photo. */
const PHOTO_SIDE = 1280;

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
