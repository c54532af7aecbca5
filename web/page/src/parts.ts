// Draws the lines and controls of the core's screen into the elements whose ids name them.

import type { Control, State } from "./api";
import { make } from "./dom";

export type Press = (control: string, value?: string) => void;

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

/** Leaves the element alone while what it shows is the same, so that the focus and an open list stay. */
export function fill(element: HTMLElement, shown: unknown, children: () => Node[]): void {
  const key = JSON.stringify(shown);
  if (element.dataset.shown !== key) element.replaceChildren(...children());
  element.dataset.shown = key;
}

function write(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

function drawControl(element: HTMLElement, { label, enabled, primary, value, options = [] }: Control): void {
  Object.assign(element, { disabled: !enabled });
  if (element instanceof HTMLSelectElement) {
    // A list in which nothing is chosen shows its own name.
    const isChosen = options.some((option) => option.value === value);
    const entries = isChosen ? options : [{ value, label }, ...options];
    fill(element, entries, () => entries.map((each) => make("option", { value: each.value, text: each.label })));
    Object.assign(element, { value, ariaLabel: label });
  } else if (!(element instanceof HTMLInputElement)) {
    write(element, label);
    element.dataset.primary = String(primary);
  } else if (element.type === "text") {
    if (element.defaultValue !== value) element.value = element.defaultValue = value;
    element.ariaLabel = element.placeholder = label;
  } else {
    write(element.previousElementSibling, label);
    write(element.nextElementSibling, enabled ? value : "");
    if (!element.matches(":active")) Object.assign(element, { value, checked: value === "true" });
  }
}

/** While a turn is being shown, those that wait for it are left as they are. */
export function drawParts({ lines, controls }: State, press: Press, turning: boolean): void {
  const due = turning ? ":not([data-waits])" : "";
  for (const element of all(`[data-line]${due}`)) {
    write(element, lines[element.id]?.text ?? "");
    element.dataset.tone = lines[element.id]?.tone;
  }
  for (const element of all("[data-bar]")) {
    const line = lines[element.id];
    element.hidden = !line;
    element.dataset.tone = line?.tone;
    const answerOf = (name: string) =>
      make("button", { textContent: controls[name]?.label, onclick: press.bind(null, name, "") });
    fill(element, line, () => [make("p", { textContent: line?.text }), ...(line?.buttons ?? []).map(answerOf)]);
  }
  for (const element of all(`[data-control]${due}`)) {
    const control = controls[element.id];
    (element.closest<HTMLElement>(".tick") ?? element).hidden = !control;
    if (control) drawControl(element, control);
  }
}

/** Has each control pressed when it is worked, apart from those that only lend their label. */
export function connectParts(press: Press): void {
  for (const element of all('[data-control=""]:not([type=text])')) {
    const { id } = element;
    const field = element as HTMLInputElement;
    if (element instanceof HTMLButtonElement) element.onclick = press.bind(null, id, "");
    else
      field.onchange = () => {
        press(id, field.type === "checkbox" ? String(field.checked) : field.value);
      };
  }
}
