import { settings } from "./settings";

/** By the names of their catalogues. */
export const LANGUAGES = { en: "English", es: "Español", zh_CN: "简体中文" };

const catalogueOf = (tag: string) => Object.keys(LANGUAGES).find((name) => name.slice(0, 2) === tag.split(/[-_]/)[0]);
export const language = [settings.language ?? "", ...navigator.languages].map(catalogueOf).find(Boolean) ?? "en";

let catalogue = new Map<string, string>();
const translated = (english: string) => catalogue.get(english) ?? english;

/** The text in the user's language, with these values for %1, %2 and so on. */
export function ui(english: string, ...values: (string | number)[]): string {
  return translated(english).replace(/%(\d)/g, (_, place) => String(values[Number(place) - 1]));
}

/** Fetches the catalogue, and translates what index.html says. */
export async function translatePage(): Promise<void> {
  if (language === "en") return;
  const response = await fetch(`words/${language}.json`);
  catalogue = new Map(Object.entries((await response.json()) as Record<string, string>));
  document.documentElement.lang = language.replace("_", "-");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode())
    node.nodeValue = translated(node.nodeValue?.trim() ?? "");
  for (const name of ["aria-label", "placeholder"]) {
    for (const element of document.querySelectorAll(`[${name}]`))
      element.setAttribute(name, translated(element.getAttribute(name) ?? ""));
  }
}
