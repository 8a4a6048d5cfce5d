import { itemAt } from "../../engine/numbers";
import { defineInk, solidInk, type Canvas } from "../canvas";
import { paintBigText } from "../font";

const STRIPE = 5;
const AWNING = [
  defineInk({ tone: "red", ascii: '#"', mono: "█▀", rank: 1 }),
  defineInk({ tone: "text", ascii: ":'", mono: "░", rank: 1 }),
];
const LETTERS = (["accent", "orange", "violet", "blue"] as const).map((tone) => solidInk(tone, 1, "#"));
const BULB_TONES = ["accent", "white", "orange"] as const;

/** A striped awning with a scalloped edge, and under it the name in lights. `top` is the first row of the sign. */
export function paintFairground(canvas: Canvas, top: number): void {
  const edge = 2 * top + 4;
  const shift = Math.floor(canvas.width / 2) % STRIPE;
  for (let stripe = -1; stripe * STRIPE < canvas.width; stripe++) {
    const [left, ink] = [stripe * STRIPE + shift, itemAt(AWNING, (stripe + 2) % 2)];
    canvas.fill(left, 0, STRIPE, edge, ink);
    canvas.fill(left + 1, edge, STRIPE - 2, 1, ink);
  }

  const centre = canvas.width / 2;
  paintBigText(canvas, "CARNIVAL", {
    centre,
    top: 2 * (top + 5),
    scale: 2,
    ink: (letter) => itemAt(LETTERS, letter % LETTERS.length),
  });
  for (let bulb = 0; bulb <= 24; bulb++) {
    const column = Math.floor(centre) - 37 + 3 * bulb;
    for (const row of [top + 3, top + 11])
      canvas.write(column, row, "•", itemAt(BULB_TONES, (bulb + row) % BULB_TONES.length));
  }
}
