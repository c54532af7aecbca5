// The server's answers. Every rule about cubes lives there.

export type Vector = [number, number, number];

export interface Fault {
  code: string;
  message: string;
  facelets?: number[];
}

export interface Layout {
  size: number;
  solved: string;
  stickers: { face: string; position: Vector; outward: Vector; net: [number, number] }[];
}

export interface Turn {
  move: string;
  words: string;
  stage: number;
  explanation: string;
  axis: Vector;
  layers: [number, number];
  /** Clockwise, as seen from the end of the axis. */
  quarters: number;
  /** After the move. */
  colours: string;
}

export interface Solution {
  length: number;
  optimal: boolean;
  stages: { name: string; case?: string }[];
  playback: { colours: string; hold: string; moves: Turn[] };
}

export interface Scan {
  status: "ok" | "unsure" | "failed";
  net: string;
  doubts: number[];
  alternatives: string[];
  left_out: Fault[];
  question?: string;
  error?: Fault;
}

export interface Glimpse {
  advice: string;
  sides: { corners: [number, number][]; progress: number }[];
  scan?: Scan;
  whole?: boolean;
}

export interface Failure {
  error: Fault;
}

async function ask<T>(route: string, query: Record<string, string>, body?: BodyInit): Promise<T | Failure> {
  try {
    const response = await fetch(`/api/${route}?${new URLSearchParams(query).toString()}`, { method: "POST", body });
    return (await response.json()) as T | Failure;
  } catch {
    return {
      error: { code: "offline", message: "Cubelens does not answer. Check that “cubelens serve” is still running." },
    };
  }
}

export const layout = (size: number) => ask<Layout>("layout", { size: String(size) });
export const patterns = () => ask<{ patterns: { name: string; moves: string }[] }>("patterns", {});
export const check = (cube: string, size: number) =>
  ask<{ colours: string }>("check", { size: String(size) }, new URLSearchParams({ cube }));
export const solve = (cube: string, method: string) => ask<Solution>("solve", { cube, method, playback: "1" });
export const frame = (scan: string, ms: number, picture: Blob) =>
  ask<Glimpse>("frame", { scan, ms: ms.toFixed(0) }, picture);

export function scan(photos: File[]): Promise<Scan | Failure> {
  const form = new FormData();
  for (const photo of photos) form.append("photo", photo);
  return ask<Scan>("scan", { solve: "0" }, form);
}
