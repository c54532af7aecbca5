import { ui } from "./words";

/** How stickers are drawn, by their letters. `key` is the colour's name in a profile. */
export const COLOURS: Record<string, { key: string; name: () => string; ink: string } | undefined> = {
  W: { key: "white", name: () => ui("white"), ink: "#ffffff" },
  Y: { key: "yellow", name: () => ui("yellow"), ink: "#ffd81f" },
  R: { key: "red", name: () => ui("red"), ink: "#d62839" },
  O: { key: "orange", name: () => ui("orange"), ink: "#ff8a1e" },
  G: { key: "green", name: () => ui("green"), ink: "#1fa855" },
  B: { key: "blue", name: () => ui("blue"), ink: "#1d63d8" },
};
