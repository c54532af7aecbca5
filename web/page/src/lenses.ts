// Which of the device's cameras is used.

import { change, settings } from "./settings";

export const lenses = async () =>
  (await navigator.mediaDevices.enumerateDevices()).filter(({ kind, deviceId }) => kind === "videoinput" && deviceId);

/** Android's rear camera is often a wide one that cannot focus. The main one has the lowest number. */
function mainRear(all: MediaDeviceInfo[]): MediaDeviceInfo | undefined {
  const numberOf = ({ label }: MediaDeviceInfo) => Number(/^camera2? (\d+), facing back/.exec(label)?.[1] ?? NaN);
  return all.filter((lens) => numberOf(lens) >= 0).sort((a, b) => numberOf(a) - numberOf(b))[0];
}

/** The id of the one for this use. A browser names none until it has been allowed the camera. */
async function preferredLens(use: string): Promise<string | undefined> {
  const all = await lenses();
  const chosen = settings.lenses?.[use];
  // Safari gives the cameras new ids from time to time.
  const own = all.find(({ deviceId }) => deviceId === chosen?.id) ?? all.find(({ label }) => label === chosen?.label);
  return (own ?? (settings.facing?.[use] === "user" ? undefined : mainRear(all)))?.deviceId;
}

export function rememberLens(use: string, { deviceId: id, label }: MediaDeviceInfo): void {
  change({ lenses: { ...settings.lenses, [use]: { id, label } } });
}

export async function openLens(use: string): Promise<MediaStream> {
  const open = (id?: string) =>
    navigator.mediaDevices.getUserMedia({
      video: id ? { deviceId: { exact: id } } : { facingMode: settings.facing?.[use] ?? "environment" },
    });
  const known = await preferredLens(use);
  // Any camera is better than none, and the user can then choose another.
  if (known) return open(known).catch(() => open());
  const stream = await open();
  const wanted = await preferredLens(use);
  const [track] = stream.getVideoTracks();
  if (!wanted || wanted === track?.getSettings().deviceId) return stream;
  // A phone opens only one at a time.
  track?.stop();
  return open(wanted).catch(() => open());
}
