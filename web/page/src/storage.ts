// A browser may forbid storage, or have none left. "localStorage" is shared by all tabs, and "sessionStorage" is this one's.

type Place = "localStorage" | "sessionStorage";

export function load(key: string, place: Place = "localStorage"): unknown {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** False when it could not. */
export function store(key: string, value: unknown, place: Place = "localStorage"): boolean {
  try {
    window[place].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
