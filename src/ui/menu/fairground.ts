import { itemAt } from "../../engine/numbers";
import { STANDARD_SIZE } from "../../terminal/app";
import { defineInk, solidInk, type Canvas } from "../canvas";
import { paintBigText } from "../font";

/** In pixels. */
const STRIPE = 5;
const VALANCE = 4;
const MAX_ROOF = 18;
const AWNING = [
  defineInk({ tone: "red", ascii: '#"', mono: "█▀", rank: 1 }),
  defineInk({ tone: "text", ascii: ":'", mono: "░", rank: 1 }),
];
const LETTERS = (["accent", "orange", "violet", "blue"] as const).map((tone) => solidInk(tone, 1, "#"));
const BULB_TONES = ["accent", "white", "orange"] as const;

/** A striped tent with a scalloped edge, and under it the name in lights. `top` is the first row of the sign. */
export function paintFairground(canvas: Canvas, top: number): void {
  const edge = 2 * top + VALANCE;
  const half = STANDARD_SIZE.columns / 2;
  const roof = Math.min(2 * top, MAX_ROOF);
  for (let y = edge - VALANCE - roof; y <= edge; y++) {
    // A window with room above the sign gets the tent's roof too, whose stripes meet at the peak.
    const spread = Math.min(1, (y + 1 - (edge - VALANCE - roof)) / Math.max(1, roof));
    for (let x = Math.round(-half * spread); x < half * spread; x++) {
      const across = Math.max(0, (x + 0.5) / spread + half);
      const isNotch = y === edge && Math.abs((across % STRIPE) - STRIPE / 2) > 1;
      if (!isNotch)
        canvas.set(Math.floor(canvas.width / 2) + x, y, itemAt(AWNING, Math.floor(across / STRIPE) % 2));
    }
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
