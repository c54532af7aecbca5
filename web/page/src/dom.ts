export function find<T extends Element>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page lacks ${selector}`);
  return element;
}

export const part = (id: string) => find(`#${id}`, HTMLElement);
export const button = (id: string) => find(`#${id}`, HTMLButtonElement);
export const input = (id: string) => find(`#${id}`, HTMLInputElement);
export const select = (id: string) => find(`#${id}`, HTMLSelectElement);

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), properties);
}
