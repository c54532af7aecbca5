// The server's answers. Every rule about cubes lives there.

export type Vector = [number, number, number];

export interface Fault {
  code: string;
  message: string;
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
  sequence: string;
  notation: string;
  /** The facelets of the pieces that are being moved, and of the place where a single one belongs. */
  piece: number[];
  home: number[];
  axis: Vector;
  layers: [number, number];
  /** Clockwise, as seen from the end of the axis. */
  quarters: number;
  /** After the move. */
  colours: string;
}

export interface Solution {
  optimal: boolean;
  stages: { name: string; case?: string }[];
  /** How many of the moves have been made. */
  done: number;
  playback: { colours: string; hold: string; moves: Turn[] };
}

/** What the page draws. */
export interface State {
  net: string;
  marked: number[];
  /** The nearest cube that can be solved, when this one cannot. */
  repair: string;
  message: string;
  tone: "note" | "good" | "warning";
  notice: string;
  offer: "" | "undo" | "afresh" | "choice";
  pictures: string[];
  scanning: boolean;
  /** The user is to say whether this is their cube. */
  asking: boolean;
  rivals: number;
  /** There are moves to show, or to ask for. */
  solving: boolean;
  solution?: Solution;
  /** They start from some way along earlier ones. */
  midway: boolean;
  method: string;
  /** Those that a cube of this size takes. */
  methods: string[];
  /** While the tables for a big cube are built: the share that is done. */
  prepared: number | null;
  /** A colour's letter, or a full stop for any. Null where the method has no cross. */
  cross: string | null;
  no_method: string;
  can_undo: boolean;
  last_edit: number | null;
  /** All the user's work, which a new session can resume. */
  kept: string;
}

export interface Glimpse {
  advice: string;
  sides: { corners: [number, number][]; progress: number }[];
  news: boolean;
}

export interface Failure {
  error: Fault;
  /** The server does not know the session. */
  forgotten?: boolean;
}

async function ask<T>(route: string, query: Record<string, string>, body?: BodyInit): Promise<T | Failure> {
  try {
    const response = await fetch(`/api/${route}?${new URLSearchParams(query).toString()}`, { method: "POST", body });
    return { ...((await response.json()) as T | Failure), forgotten: response.status === 410 };
  } catch {
    return {
      error: { code: "offline", message: "Cubelens does not answer. Check that “cubelens serve” is still running." },
    };
  }
}

export const layout = (size: number) => ask<Layout>("layout", { size: String(size) });
export const patterns = () => ask<{ patterns: { name: string; moves: string }[] }>("patterns", {});
const session = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Tells this page's workflow on the server what has happened. */
export const send = <T = unknown>(event: string, query: Record<string, string>, body?: BodyInit) =>
  ask<State & T>("workflow", { session, event, ...query }, body);
