// Where the records of the core's shelf, and the timer's times, lie in this browser.

import type { Fields, State } from "./api";
import { load } from "./storage";

const PREFIX = "cubelens-cube-";
const TIME_PREFIX = "cubelens-time-";
/** The one record of 1.1.0, which also holds the address that the page had then. */
const OLD = "cubelens";

const keyOf = (name: string) => (name === OLD ? OLD : PREFIX + name);
export const oldRecord = () => load(OLD) as { kept?: string; address?: string } | null;

export function readShelf(): Fields {
  try {
    const all = Object.entries(localStorage) as [string, string][];
    const named = all.flatMap(([key, text]) => {
      if (key === OLD) return [[OLD, oldRecord()?.kept ?? text]];
      return key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : [];
    });
    return Object.fromEntries(named) as Fields;
  } catch {
    return {};
  }
}

/** False when the browser would not keep it. */
export function writeShelf({ writes, removes }: NonNullable<State["save"]>): boolean {
  try {
    for (const [name, text] of Object.entries(writes)) localStorage.setItem(keyOf(name), text);
    for (const name of removes) localStorage.removeItem(keyOf(name));
    return true;
  } catch {
    return false;
  }
}

export function readTimes(): Fields {
  try {
    const all = (Object.entries(localStorage) as [string, string][]).filter(([key]) => key.startsWith(TIME_PREFIX));
    return Object.fromEntries(all.map(([key, text]) => [key.slice(TIME_PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** False when the browser would not keep them. */
export function writeTimes(orders: NonNullable<State["time_orders"]>): boolean {
  try {
    for (const [name, text] of Object.entries(orders)) {
      if (text === null) localStorage.removeItem(TIME_PREFIX + name);
      else localStorage.setItem(TIME_PREFIX + name, text);
    }
    return true;
  } catch {
    return false;
  }
}
