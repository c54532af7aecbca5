// The core's answers. Every rule about cubes lives there.

import { deviceHost } from "./device/host";
import { serverHost } from "./server";
import { language } from "./words";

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

export interface Motion {
  axis: Vector;
  layers: [number, number];
  /** Clockwise, as seen from the end of the axis. */
  quarters: number;
}

export interface Turn extends Motion {
  move: string;
  words: string;
  stage: number;
  explanation: string;
  sequence: string;
  notation: string;
  /** The facelets of the pieces that are being moved, and of the place where a single one belongs. */
  piece: number[];
  home: number[];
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

/** What the user is to do now, among the moves. */
export interface Guide {
  /** A goal is one of practice, and "show" asks for a cube that was lost. */
  kind: "move" | "undo" | "goal" | "hint" | "show" | "solved";
  headline: string;
  detail: string;
  done: number;
  hold: string;
  /** Of the cube in the hands. Empty when that is not known. */
  colours: string;
  motion: Motion | null;
}

/** What is to be heard. */
export interface Cue {
  sound: "" | "captured" | "turned" | "slipped";
  words: string;
  /** Whatever is still being said is out of date. */
  hush: boolean;
}

/** As in a profile's file. */
export interface Profile {
  name: string;
  locked?: boolean;
  colours: { colour: string; low: Vector; high: Vector }[];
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
  guide: Guide | null;
  cue: Cue;
  can_practise: boolean;
  practising: boolean;
  /** A search is waiting for the event "moves". */
  searching: boolean;
  profile: Profile;
  /** All the user's work, which a new session can resume. */
  kept: string;
}

export type Point = [number, number];

export interface Glimpse {
  advice: string;
  sides: { corners: Point[]; progress: number; stickers: Point[]; colours: string }[];
  /** Each from its tail to its head. */
  arrows?: Point[][];
  news: boolean;
}

export interface Failure {
  error: Fault;
  /** The core does not know the session. */
  forgotten?: boolean;
}

export type Fields = Record<string, string>;
/** What goes with a request: long texts, a picture from the camera, or photos. */
export type Content = { form: Fields } | { frame: HTMLCanvasElement } | { photos: File[] };
/** Whatever runs the core. */
export type Host = (route: string, query: Fields, content?: Content) => Promise<{ status: number; json: object }>;

const host = ON_DEVICE ? deviceHost() : serverHost;

async function ask<T>(route: string, query: Fields, content?: Content): Promise<T | Failure> {
  const { status, json } = await host(route, { ...query, lang: language }, content);
  return { ...(json as T | Failure), forgotten: status === 410 };
}

export const layout = (size: number) => ask<Layout>("layout", { size: String(size) });
export const patterns = () => ask<{ patterns: { name: string; moves: string }[] }>("patterns", {});
const session = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Tells this page's workflow what has happened. */
export const send = <T = unknown>(event: string, query: Fields, content?: Content) =>
  ask<State & T>("workflow", { session, event, ...query }, content);
