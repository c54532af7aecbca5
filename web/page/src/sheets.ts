// The dialogs that lie one tap away from a step.

import { all, closer, find, make, part, place } from "./dom";
import { ui } from "./words";

export const openSheet = () => document.querySelector<HTMLDialogElement>("dialog[open]");

/** False when none was open. */
export function closeSheet(): boolean {
  const sheet = openSheet();
  sheet?.close();
  return sheet !== null;
}

/** Nothing outside an open sheet can be reached, so the news goes with it. */
function placeNews(): void {
  const head = openSheet()?.firstElementChild;
  if (head) head.after(part("news"));
  else place(part("news"), part("app"));
}

export function showSheet(id: string): void {
  closeSheet();
  find(`#${id}`, HTMLDialogElement).showModal();
  placeNews();
}

function frame(sheet: HTMLDialogElement, onChange: () => void): void {
  const [title = make("h2"), ...rest] = sheet.children;
  title.id ||= `${sheet.id}-title`;
  sheet.setAttribute("aria-labelledby", title.id);
  sheet.append(
    make("div", { className: "sheet-head" }, title, closer("", closeSheet)),
    make("div", { className: "sheet-body" }, ...rest),
  );
  sheet.onclick = ({ target }) => {
    const isDone = target instanceof Element && target.closest("[data-closes] button");
    if (target === sheet || isDone) sheet.close();
  };
  sheet.onclose = () => {
    placeNews();
    onChange();
  };
}

/** `onChange` hears of a sheet that has opened, by its id, and of one that has closed. */
export function connectSheets(onChange: (opened?: string) => void): void {
  for (const sheet of document.querySelectorAll("dialog")) frame(sheet, onChange);
  for (const opener of all("[data-opens]")) {
    opener.ariaHasPopup = "dialog";
    opener.onclick = () => {
      showSheet(opener.dataset.opens ?? "");
      onChange(opener.dataset.opens);
    };
  }
}

export function nameClosers(): void {
  for (const element of all(".sheet-head button")) element.ariaLabel = ui("Close");
}
