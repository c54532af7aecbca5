// The core's answers. Every rule and every sentence about cubes lives there.

import { deviceHost } from "./device/host";
import { serverHost } from "./server";
import { language } from "./words";

export type Vector = [number, number, number];
export type Fields = Record<string, string>;
export type Step = "start" | "scan" | "check" | "solve" | "solved" | "timer" | "review";
/** By the colours' letters. */
export type Inks = Record<string, string | undefined>;

export interface Layout {
  size: number;
  stickers: { face: string; position: Vector; outward: Vector; net: [number, number] }[];
}

export interface Motion {
  axis: Vector;
  layers: [number, number];
  /** Clockwise, as seen from the end of the axis. */
  quarters: number;
}

/** A tile has a colour's letter, a full stop for none, or an x. Points are x and y in turn. */
export interface Drawing {
  side: number;
  greys: Inks;
  tiles: [colour: string, points: number[], letterHeight: number][];
  arrows: number[][];
}

/** The course, or one cube's moves. */
export interface Sheet {
  title: string;
  preface: string[];
  inks: Inks;
  /** That it must fit on. */
  pages: number | null;
  sections: {
    heading: string;
    note: string;
    goal: Drawing | null;
    of_moves: boolean;
    entries: { picture: Drawing; title: string; label: string; words: string; case: string }[];
  }[];
}

/** One case of the course, before each of its moves and at the end. */
export interface Demonstration {
  size: number;
  words: string;
  progress: string;
  frames: { colours: string; motion: Motion | null; words: string }[];
}

/** What the user is to do now, among the moves. */
export interface Guide {
  done: number;
  /** Of the cube in the hands. Empty when that is not known. */
  colours: string;
  motion: Motion | null;
  /** The facelets of the pieces that are being moved, and of the place where a single one belongs. */
  piece: number[];
  home: number[];
  /** The stages' headings, which have no number, and the moves. */
  rows: { text: string; words: string; number: number | null }[];
  stages: { moves: number; done: number }[];
  /** The case of a lesson's step, and the picture of that or of its goal. */
  case: string;
  picture: Drawing | null;
  playing: boolean;
  /** Raised for each move that is to be shown being made: the one that is `turning`, from these colours. */
  turns_shown: number;
  turning?: { colours: string; motion: Motion };
}

/** A spell of time, in milliseconds. */
interface Spell {
  from: number;
  to: number;
  tint: string;
}

export interface Chart {
  bars: Spell[][];
  keys: { words: string; tint: string }[];
  /** The top of the scale, and that in words. */
  most: number;
  scale: string;
}

/** One solve on a timeline. */
export interface Replay {
  /** Raised for each solve that is opened. */
  number: number;
  from: number;
  to: number;
  film: "" | "camera" | "file";
  /** Before the first turn. Each turn has those after it. */
  colours: string;
  turns: { text: string; ms: number; sure: boolean; motion: Motion; colours: string }[];
  stages: (Spell & { title: string; figures: string; first: number; end: number })[];
  pauses: { from: number; to: number }[];
}

export interface Timer {
  scramble: string[];
  /** How many of those moves the camera has seen, or -1. */
  done: number;
  scrambled: string;
  chart: Chart;
  /** While it is not 0, the camera is to be filmed. */
  take: number;
  /** A video's frames are being shown to the core. */
  reading: boolean;
  replay: Replay | null;
}

/** The order in which the core wants a video's frames next, and whether it wants any after this one. */
export interface Showing {
  order?: "forwards" | "backwards";
  more?: boolean;
}

/** What is to be heard. */
export interface Cue {
  sound: "" | "captured" | "turned" | "slipped";
  words: string;
  /** Whatever is still being said is out of date. */
  hush: boolean;
  /** The words have been said before, and must not cut anything short. */
  reminder: boolean;
}

export interface Control {
  label: string;
  enabled: boolean;
  primary: boolean;
  value: string;
  options?: { value: string; label: string }[];
}

/** What the page draws, as workflow/screen.hpp describes it, and what it is to keep. */
export interface State {
  revision: number;
  step: Step;
  lines: Record<string, { text: string; tone: string; buttons: string[] } | undefined>;
  controls: Record<string, Control | undefined>;
  net: string;
  stickers: string[];
  marked: number[];
  /** For each face, the quarter turns of the arrow on its centre, or ? for none. */
  twists: string;
  /** The nearest cube that can be solved, when this one cannot. */
  repair: string;
  last_edit: number | null;
  /** Raised when the editor gets another cube. */
  editor: number;
  /** In the order in which the editor shows them. */
  faces: { number: number; title: string; hold: string }[];
  inks: Inks;
  /** A mark is the letter in the user's language. */
  palette: { letter: string; mark: string; name: string }[];
  /** The cube as it is to be held, and the sticker that is asked about. */
  question: { colours: string; facelet: number } | null;
  /** The colours of each side that the camera has taken, and of the centre to show next. */
  taken: string[];
  next_centre: string;
  guide: Guide | null;
  timer: Timer | null;
  cards: { name: string; time: number; summary: string; net: string; inks: Inks }[];
  cue: Cue;
  /** What the camera is to be on for, which is also the id of the place where its picture goes. */
  camera: "" | "scan-view" | "follow-view" | "timer-view";
  follows: boolean;
  /** The timer limits the inspection, and uses the camera. */
  strict: boolean;
  watches: boolean;
  /** A search is waiting for the event "moves". */
  searching: boolean;

  /** The query of a link to this cube and this move. */
  address: string;
  /** All the work on this cube, which a new session can resume, and the name of its record on the shelf. */
  kept: string;
  record: string;
  save?: { number: number; writes: Fields; removes: string[] };
  /** The times to store, by name, and with null those to remove. */
  time_orders?: Record<string, string | null>;
  /** Progress in the course. Empty where what is stored cannot be read. */
  skills: string;
  profile: object;
  stored_profile: string;
  profile_order?: { drops: string; profile?: { name: string } };
}

export type Point = [number, number];

export interface Glimpse {
  advice: string;
  sides: { corners: Point[]; progress: number; stickers: Point[]; colours: string }[];
  /** Each from its tail to its head. */
  arrows: Point[][];
  caption: string;
  /** The picture is to be shown as in a mirror. */
  mirrored: boolean;
}

/** A square picture, as 0xRRGGBB row by row. */
export interface Photo {
  side: number;
  pixels: number[];
}

export interface Failure {
  error: { code: string; message: string };
  /** The core does not know the session. */
  forgotten?: boolean;
}

/** A picture from the camera, or photos. */
export type Pictures = { frame: HTMLCanvasElement } | { photos: File[] };
/** Whatever runs the core. */
export type Host = (route: string, fields: Fields, pictures?: Pictures) => Promise<object>;

const host = ON_DEVICE ? deviceHost() : serverHost;
const session = crypto.getRandomValues(new Uint32Array(4)).join("-");

export const layout = (size: string) => host("layout", { size }) as Promise<Layout | Failure>;

export type Answer = State | Glimpse | Photo | Sheet | Demonstration | { text: string } | Failure;

/** Tells this page's workflow what has happened. A frame's answer has the state only when there is news. */
export const send = (event: string, fields: Fields, pictures?: Pictures) =>
  host("workflow", { session, event, lang: language(), screen: "true", ...fields }, pictures) as Promise<Answer>;
