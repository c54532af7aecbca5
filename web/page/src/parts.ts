// Draws the lines and controls of the core's screen into the elements that name them.

import type { Control, State } from "./api";
import { all, closer, fill, make, write } from "./dom";
import { ui } from "./words";

export type Press = (control: string, value?: string) => Promise<unknown>;

/** An empty attribute stands for the id. */
function nameOf(element: HTMLElement, kind: string): string {
  const name = element.dataset[kind] ?? "";
  return name === "" ? element.id : name;
}

function drawLabel(element: HTMLElement, { label, enabled, value }: Control): void {
  Object.assign(element, { disabled: !enabled });
  if (element instanceof HTMLInputElement) {
    if (element.defaultValue !== value) element.value = element.defaultValue = value;
    element.ariaLabel = element.placeholder = label;
  } else if (element.matches(".icon")) {
    element.ariaLabel = element.title = label.replace(/[‹›]/g, "").trim();
  } else {
    write(element, label);
  }
}

function drawControl(element: HTMLElement, control: Control): void {
  const { label, enabled, primary, value, options = [] } = control;
  Object.assign(element, { disabled: !enabled });
  // What the user has just set stays, though frames that were sent before it are still being answered.
  if (element.dataset.pending) return;
  if (element instanceof HTMLSelectElement) {
    // A list in which nothing is chosen shows its own name.
    const entries = options.some((option) => option.value === value) ? options : [{ value, label }, ...options];
    fill(element, entries, () => entries.map((each) => make("option", { value: each.value, text: each.label })));
    Object.assign(element, { value, ariaLabel: label });
  } else if (element instanceof HTMLInputElement) {
    write(element.previousElementSibling, label);
    write(element.nextElementSibling, enabled ? value : "");
    if (!element.matches(":active")) Object.assign(element, { value, checked: value === "true" });
  } else if ("switch" in element.dataset) {
    Object.assign(element, { ariaPressed: value, title: label });
  } else {
    drawLabel(element, control);
    element.dataset.primary = String(primary);
  }
}

/** A button for each, so that no arrow key chooses one. */
function drawOptions(element: HTMLElement, control: Control | undefined, press: Press): void {
  const { options = [], value: chosen = "" } = control ?? {};
  fill(element, [options, chosen], () =>
    options.map(({ value, label }) => {
      const ariaPressed = chosen === "" ? null : String(value === chosen);
      const onclick = () => value !== chosen && press(nameOf(element, "options"), value);
      return make("button", { value, ariaPressed, onclick }, label);
    }),
  );
}

function drawBar(element: HTMLElement, { lines, controls }: State, press: Press): void {
  const { text = "", tone = "", buttons = [] } = lines[element.id] ?? {};
  const isChoice = buttons.length > 1;
  element.hidden = !text;
  element.dataset.tone = tone;
  element.classList.toggle("choice", isChoice);
  fill(element, [text, buttons, ui("Close")], () => [
    make("p", {}, text),
    ...buttons.map((name) => make("button", { onclick: () => press(name) }, controls[name]?.label ?? "")),
    ...("closable" in element.dataset && !isChoice ? [closer(ui("Close"), () => void press("dismiss"))] : []),
  ]);
}

/** While a turn is being shown, those that wait for it are left as they are. */
export function drawParts(state: State, press: Press, turning: boolean): void {
  const { lines, controls } = state;
  const due = turning ? ":not([data-waits])" : "";
  for (const element of all(`[data-line]${due}`)) {
    const line = lines[nameOf(element, "line")];
    write(element, line?.text ?? "");
    element.dataset.tone = line?.tone ?? "";
  }
  for (const element of all("[data-bar]")) drawBar(element, state, press);
  for (const element of all("[data-options]")) drawOptions(element, controls[nameOf(element, "options")], press);
  for (const [kind, draw] of Object.entries({ control: drawControl, label: drawLabel })) {
    for (const element of all(`[data-${kind}]${due}`)) {
      const control = controls[nameOf(element, kind)];
      (element.closest<HTMLElement>(".tick") ?? element).hidden = !control;
      if (control) draw(element, control);
    }
  }
}

/** Has each control pressed when it is worked. */
export function connectParts(press: Press, redraw: () => void): void {
  for (const element of all("[data-control]")) {
    const name = nameOf(element, "control");
    const field = element as HTMLInputElement;
    if (element instanceof HTMLButtonElement) {
      element.onclick = () => press(name, "switch" in element.dataset ? String(element.ariaPressed !== "true") : "");
      continue;
    }
    field.onchange = async () => {
      field.dataset.pending = "true";
      await press(name, field.type === "checkbox" ? String(field.checked) : field.value);
      delete field.dataset.pending;
      redraw();
    };
  }
}
