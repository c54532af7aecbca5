import type { Glimpse, Point } from "./api";
import { look, UNKNOWN_INK } from "./stickers";

function stroke(pen: CanvasRenderingContext2D, lines: Point[][], lineWidth: number, strokeStyle: string): void {
  pen.beginPath();
  for (const line of lines) {
    line.forEach((point, number) => {
      if (number === 0) pen.moveTo(...point);
      else pen.lineTo(...point);
    });
  }
  Object.assign(pen, { lineJoin: "round", lineCap: "round", lineWidth, strokeStyle }).stroke();
}

/** With its head, for a pen of this width. */
function linesOf(arrow: Point[], width: number): Point[][] {
  const [neck, head] = [arrow.at(-4), arrow.at(-1)];
  if (!neck || !head) return [];
  const back = Math.atan2(neck[1] - head[1], neck[0] - head[0]);
  const barb = (turn: number): Point => [
    head[0] + 2.6 * width * Math.cos(back + turn),
    head[1] + 2.6 * width * Math.sin(back + turn),
  ];
  return [arrow, [barb(0.6), head, barb(-0.6)]];
}

function drawSide(pen: CanvasRenderingContext2D, { corners, progress, stickers, colours }: Glimpse["sides"][0]): void {
  stroke(pen, [[...corners, ...corners.slice(0, 1)]], 3 + 5 * progress, progress >= 1 ? "#22d36b" : "#fff");
  const [first = [0, 0], second = [0, 0]] = stickers;
  const width = 0.3 * Math.hypot(first[0] - second[0], first[1] - second[1]);
  stickers.forEach(([x, y], cell) => {
    const dot: Point[][] = [
      [
        [x, y],
        [x + 0.01, y],
      ],
    ];
    stroke(pen, dot, width + 4, "#000b");
    stroke(pen, dot, width, look.inks[colours.charAt(cell)] ?? UNKNOWN_INK);
  });
}

/** Draws what the core saw in a frame, on a canvas that lies over the camera's picture. */
export function drawOverlay(canvas: HTMLCanvasElement, frame: HTMLCanvasElement, { sides, arrows }: Glimpse): void {
  [canvas.width, canvas.height] = [frame.width, frame.height];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  for (const side of sides) drawSide(pen, side);
  const width = Math.max(frame.width, frame.height) / 90;
  const lines = arrows.flatMap((arrow) => linesOf(arrow, width));
  stroke(pen, lines, 1.7 * width, "#fff");
  stroke(pen, lines, width, "#7a2bf5");
}
