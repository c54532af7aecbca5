import { all } from "./dom";

/** From the largest type to the smallest that is easily read. */
const MOST_STEPS = 8;

/**
 * Makes the words of each box smaller until they fit it, a pixel at a time. An element is left out from the step that
 * its data-spare gives. What still does not fit can be scrolled.
 */
export function fitWords(): void {
  for (const box of all(".on .fit")) {
    const overflows = () => box.scrollHeight > box.clientHeight;
    for (let step = 0; step <= MOST_STEPS && (step === 0 || overflows()); ++step) {
      box.style.setProperty("--fit", String(step));
      for (const line of box.querySelectorAll<HTMLElement>("[data-spare]"))
        line.toggleAttribute("data-spared", step > Number(line.dataset.spare));
    }
    box.tabIndex = overflows() ? 0 : -1;
  }
}

addEventListener("resize", fitWords);
