export function find<T extends Element>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page lacks ${selector}`);
  return element;
}

export const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
export const part = (id: string) => find(`#${id}`, HTMLElement);
export const button = (id: string) => find(`#${id}`, HTMLButtonElement);
export const input = (id: string) => find(`#${id}`, HTMLInputElement);
export const select = (id: string) => find(`#${id}`, HTMLSelectElement);

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A screen reader would say it again if it were written again. */
export function write(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** Leaves the element alone while what it shows is the same, so that the focus and an open list stay. */
export function fill(element: HTMLElement, shown: unknown, children: () => Node[]): void {
  const key = JSON.stringify(shown);
  if (element.dataset.shown !== key) element.replaceChildren(...children());
  element.dataset.shown = key;
}

/** Puts an element in a new parent. One that is there already is not disturbed. */
export function place(element: Element, parent: Element): void {
  if (element.parentElement !== parent) parent.prepend(element);
}

export function closer(ariaLabel: string, onclick: () => void): HTMLButtonElement {
  const icon = find("#go-back svg", SVGElement).cloneNode(true) as SVGElement;
  icon.firstElementChild?.setAttribute("href", "icons.svg#close");
  return make("button", { className: "icon", ariaLabel, onclick }, icon);
}

export function download(content: Blob, name: string): void {
  make("a", { href: URL.createObjectURL(content), download: name }).click();
}
