import { settings } from "./settings";

/** By the names of their catalogues. */
export const LANGUAGES = { en: "English", es: "Español", zh_CN: "简体中文" };

const catalogueOf = (tag: string) => Object.keys(LANGUAGES).find((name) => name.slice(0, 2) === tag.split(/[-_]/)[0]);
export const language = () => [settings.language ?? "", ...navigator.languages].map(catalogueOf).find(Boolean) ?? "en";

let catalogue = new Map<string, string>();

/** One of the page's own texts, in the user's language. */
export const ui = (english: string) => catalogue.get(english) ?? english;

/** What index.html says, in English: its texts, and the attributes that are read out. */
const written = new Map<Node, string>();
const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
for (let node = texts.nextNode(); node; node = texts.nextNode()) written.set(node, node.nodeValue?.trim() ?? "");
for (const { attributes } of document.querySelectorAll("[aria-label], [placeholder]")) {
  for (const attribute of attributes) {
    if (["aria-label", "placeholder"].includes(attribute.name)) written.set(attribute, attribute.value);
  }
}

/** Without its catalogue, these texts are in English. */
export async function translatePage(): Promise<void> {
  const fetched = async () => (await (await fetch(`words/${language()}.json`)).json()) as Record<string, string>;
  catalogue = new Map(Object.entries(language() === "en" ? {} : await fetched().catch(() => ({}))));
  document.documentElement.lang = language().replace("_", "-");
  for (const [node, english] of written) if (english) node.nodeValue = ui(english);
}
