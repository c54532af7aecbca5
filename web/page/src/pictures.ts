/** A JPEG of at most `side` pixels a side. */
export function snapshot(source: CanvasImageSource, width: number, height: number, side: number): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  const scale = Math.min(1, side / Math.max(width, height));
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const context = canvas.getContext("2d");
  if (context)
    Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(source, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => {
    canvas.toBlob(resolve, "image/jpeg", 0.92);
  });
}

/** A phone's photo is slow to send. One that the browser cannot read goes as it is, since the server may. */
export async function reduced(photo: File): Promise<File> {
  const SMALL_BYTES = 400_000;
  if (photo.size < SMALL_BYTES) return photo;
  try {
    const picture = await createImageBitmap(photo);
    const smaller = await snapshot(picture, picture.width, picture.height, 1280);
    picture.close();
    return smaller ? new File([smaller], photo.name) : photo;
  } catch {
    return photo;
  }
}
