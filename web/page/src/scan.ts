import type { Layout, State } from "./api";
import { button, fill, make, part } from "./dom";
import type { Press } from "./parts";
import { coloured, miniature, unfold } from "./stickers";
import { ui } from "./words";

/** The sides so far. The first empty place shows the centre that is to come next. */
export function drawScan(layout: Layout, { taken, next_centre, controls, net }: State, press: Press): void {
  const { label = "", enabled = false } = controls.retake ?? {};
  const placeOf = (number: number) => {
    const colours = taken[number];
    const ariaLabel = `${String(number + 1)}: ${label}`;
    const onclick = () => press("retake", String(number));
    if (colours) return make("button", { ariaLabel, title: label, disabled: !enabled, onclick }, miniature(colours));
    if (number > taken.length) return make("span");
    return make("span", { ariaCurrent: "true" }, next_centre && coloured(make("i"), next_centre));
  };
  fill(part("taken-sides"), [taken, next_centre, label, enabled], () => [0, 1, 2, 3, 4, 5].map(placeOf));
  unfold(part("so-far"), layout, net);
  button("shutter").disabled = !controls.capture;
  button("add").classList.toggle("primary", !controls.confirm?.primary);
  // It keeps its place before it can be pressed.
  if (!controls.confirm)
    Object.assign(button("finish"), { hidden: false, disabled: true, textContent: ui("Continue") });
  if (!controls.confirm) delete button("finish").dataset.primary;
}
