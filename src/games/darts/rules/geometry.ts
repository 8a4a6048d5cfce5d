import type { Point } from "../../../engine/numbers";

/** Well above the rounding error of the quick calculation. */
const DOUBT = 1e-13;
/** Squares of whole numbers below this are not rounded. Boards on a grid have ties by the thousand. */
const MAX_EXACT_SIZE = 10_000_000;

/**
 * Negative, zero or positive as the distance from `a` to `b` is less than, equal to or more than that from
 * `c` to `d`. Near a tie it works in exact decimals, so that a dart at (0.1, 0) is on the rim that a person
 * would say it is on.
 */
export function compareDistances(a: Point, b: Point, c: Point, d: Point): number {
  const p = a.x - b.x;
  const q = a.y - b.y;
  const r = c.x - d.x;
  const s = c.y - d.y;
  const difference = p * p + q * q - (r * r + s * s);
  const size = extent(a) + extent(b) + extent(c) + extent(d);
  const doubt = DOUBT * size * (Math.abs(p) + Math.abs(q) + Math.abs(r) + Math.abs(s));
  if (Math.abs(difference) > doubt) return difference;

  const values = [a.x, b.x, a.y, b.y, c.x, d.x, c.y, d.y];
  if (size < MAX_EXACT_SIZE && values.every(Number.isInteger)) return difference;

  const decimals = values.map(decimalOf);
  const finest = Math.min(...decimals.map(({ exponent }) => exponent));
  const wholes = decimals.map(({ digits, exponent }) => BigInt(digits + "0".repeat(exponent - finest)));
  const square = (index: number): bigint => {
    const gap = (wholes[index] ?? 0n) - (wholes[index + 1] ?? 0n);
    return gap * gap;
  };
  return Math.sign(Number(square(0) + square(2) - square(4) - square(6)));
}

function extent({ x, y }: Point): number {
  return Math.abs(x) + Math.abs(y);
}

/** The shortest decimal that reads as `value`, which is what was typed. */
function decimalOf(value: number): { digits: string; exponent: number } {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: whole + fraction, exponent: Number(exponent) - fraction.length };
}
