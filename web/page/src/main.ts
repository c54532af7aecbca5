import { install } from "./device/install";
import { make, select } from "./dom";
import { change } from "./settings";
import { language, LANGUAGES, translatePage } from "./words";

async function main(): Promise<void> {
  // Without its catalogue the page is in English.
  await translatePage().catch(console.warn);
  const choice = select("language");
  choice.append(...Object.entries(LANGUAGES).map(([value, text]) => make("option", { value, text })));
  choice.value = language;
  choice.onchange = () => {
    change({ language: choice.value });
    location.reload();
  };
  if (ON_DEVICE) install();
  // Its parts take their words as they are made.
  await (await import("./page")).start();
}

void main();
