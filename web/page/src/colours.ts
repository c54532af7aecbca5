/** How stickers are drawn, by their letters. */
export const INKS: Record<string, string | undefined> = {
  W: "#ffffff",
  Y: "#ffd81f",
  R: "#d62839",
  O: "#ff8a1e",
  G: "#1fa855",
  B: "#1d63d8",
};
