import { itemAt } from "../engine/numbers";
import { labelAt, solid, type Figure, type Paint, type Shape } from "../graphics/drawing";
import { lettering } from "../graphics/lettering";
import { STANDARD_SIZE } from "../terminal/events";

/** In screen units. */
const STRIPE = 5;
const VALANCE = 4;
const MAX_ROOF = 18;
const AWNING: Paint[] = [
  { tone: "red", ascii: '#"', mono: "█▀", rank: 1 },
  { tone: "text", ascii: ":'", mono: "░", rank: 1 },
];
const LETTERS = (["accent", "orange", "violet", "blue"] as const).map((tone) => solid(tone, 1, "#"));
const BULB_TONES = ["accent", "white", "orange"] as const;

/** The rows of a sign with its lights, and of one without. */
export const SIGN_ROWS = { lit: 12, plain: 8 };

/** A striped tent with a scalloped edge, and under it the name. `top` is the first row of the sign. */
export function fairground(
  columns: number,
  top: number,
  isLit: boolean,
): { backdrop: Shape[]; figures: Figure[] } {
  const centre = Math.floor(columns / 2);
  const paint = (letter: number): Paint => itemAt(LETTERS, letter % LETTERS.length);
  const name = lettering("CARNIVAL", { centre, top: 2 * (top + (isLit ? 5 : 3)), scale: 2, paint });
  const bulbs = [top + 3, top + 11].flatMap((row) =>
    Array.from({ length: 25 }, (_, bulb) =>
      labelAt(centre - 37 + 3 * bulb, row, {
        text: "•",
        tone: itemAt(BULB_TONES, (bulb + row) % BULB_TONES.length),
      }),
    ),
  );
  return { backdrop: [tent(centre, 2 * top), name], figures: isLit ? bulbs : [] };
}

/** A window with room above the sign gets the roof too, whose stripes meet at the peak. */
function tent(centre: number, eaves: number): Shape {
  const half = STANDARD_SIZE.columns / 2;
  const roof = Math.min(eaves, MAX_ROOF);
  return {
    bounds: { left: centre - half, top: eaves - roof, right: centre + half, bottom: eaves + VALANCE + 1 },
    paintAt(x, y) {
      const spread = y >= eaves ? 1 : (y - eaves + roof) / roof;
      const across = (x - centre) / spread + half;
      const scallop = Math.hypot(
        (across % STRIPE) - STRIPE / 2,
        Math.max(0, y - (eaves + VALANCE + 1 - STRIPE / 2)),
      );
      if (spread <= 0 || across < 0 || across >= 2 * half || scallop > STRIPE / 2) return undefined;
      return AWNING[Math.floor(across / STRIPE) % 2];
    },
  };
}
