import type { Host, Pictures } from "./api";
import { canvasTrouble, drawPhoto, jpegOf } from "./pictures";
import { ui } from "./words";

/** A phone's photo is slow to send. One that the browser cannot read goes as it is, since the server may. */
async function reduced(photo: File): Promise<File> {
  const SMALL_BYTES = 400_000;
  const canvas = photo.size < SMALL_BYTES || canvasTrouble() ? undefined : await drawPhoto(photo);
  const smaller = canvas && (await jpegOf(canvas));
  return smaller ? new File([smaller], photo.name) : photo;
}

async function bodyOf(pictures: Pictures): Promise<BodyInit | null> {
  if ("frame" in pictures) return jpegOf(pictures.frame);
  const form = new FormData();
  for (const photo of await Promise.all(pictures.photos.map(reduced))) form.append("photo", photo);
  return form;
}

/** The core in "cubelens serve". */
export const serverHost: Host = async (route, fields, pictures) => {
  try {
    const query = pictures ? `?${new URLSearchParams(fields).toString()}` : "";
    const body = pictures ? await bodyOf(pictures) : JSON.stringify(fields);
    return (await (await fetch(`api/${route}${query}`, { method: "POST", body })).json()) as object;
  } catch {
    const message = ui("Cubelens does not answer. Check that “cubelens serve” is still running.");
    return { error: { code: "offline", message } };
  }
};
