import { load, store } from "./storage";

const KEY = "cubelens-settings";

interface Settings {
  version: number;
  language?: string;
  /** Unset, the moves are said while they are followed. */
  speech?: boolean;
  sounds?: boolean;
  follow?: boolean;
  /** The timer's. */
  strict?: boolean;
  watches?: boolean;
  letters?: boolean;
  /** Which camera, for scanning and for following: the lens that was chosen, or else only which way it faces. */
  lenses?: Record<string, { id: string; label: string } | undefined>;
  facing?: Record<string, string | undefined>;
  /** The JSON of the colour profile in use, and of those that were saved, with their names. */
  profile?: string;
  profiles?: [string, string][];
}

const stored = () => load(KEY) as Settings | null;
export const settings: Settings = { version: 1, ...stored() };

/** What another tab has changed meanwhile stays. False when the browser would not keep it. */
export function change(changes: Partial<Settings>): boolean {
  const kept = store(KEY, { version: 1, ...stored(), ...changes });
  if (kept || !changes.profiles) Object.assign(settings, changes);
  return kept;
}

addEventListener("storage", () => {
  settings.profiles = stored()?.profiles;
});
