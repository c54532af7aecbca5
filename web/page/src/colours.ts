/** How stickers are drawn, by their letters. */
export const COLOURS: Record<string, { name: string; ink: string } | undefined> = {
  W: { name: "white", ink: "#ffffff" },
  Y: { name: "yellow", ink: "#ffd81f" },
  R: { name: "red", ink: "#d62839" },
  O: { name: "orange", ink: "#ff8a1e" },
  G: { name: "green", ink: "#1fa855" },
  B: { name: "blue", ink: "#1d63d8" },
};
