import type { Content, Host } from "./api";
import { drawPhoto } from "./pictures";
import { ui } from "./words";

const jpegOf = (canvas: HTMLCanvasElement) =>
  new Promise<Blob | null>((resolve) => {
    canvas.toBlob(resolve, "image/jpeg", 0.92);
  });

/** A phone's photo is slow to send. One that the browser cannot read goes as it is, since the server may. */
async function reduced(photo: File): Promise<File> {
  const SMALL_BYTES = 400_000;
  const canvas = photo.size < SMALL_BYTES ? undefined : await drawPhoto(photo);
  const smaller = canvas && (await jpegOf(canvas));
  return smaller ? new File([smaller], photo.name) : photo;
}

async function bodyOf(content: Content): Promise<BodyInit | null> {
  if ("form" in content) return new URLSearchParams(content.form);
  if ("frame" in content) return jpegOf(content.frame);
  const form = new FormData();
  for (const photo of await Promise.all(content.photos.map(reduced))) form.append("photo", photo);
  return form;
}

/** The core in "cubelens serve". */
export const serverHost: Host = async (route, query, content) => {
  try {
    const body = content && (await bodyOf(content));
    const response = await fetch(`api/${route}?${new URLSearchParams(query).toString()}`, { method: "POST", body });
    return { status: response.status, json: (await response.json()) as object };
  } catch {
    const message = ui("Cubelens does not answer. Check that “cubelens serve” is still running.");
    return { status: 0, json: { error: { code: "offline", message } } };
  }
};
