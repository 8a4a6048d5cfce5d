const SIGNIFICANT_DIGITS = 6;
const DECIMAL = /^[+\-\u2212\u2013]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Null for anything but a finite decimal number. A word processor's minus sign is a minus. */
export function parseNumber(text: string): number | null {
  const value = DECIMAL.test(text) ? Number(text.replace(/^[\u2212\u2013]/, "-")) : NaN;
  return Number.isFinite(value) ? value : null;
}

/** As a C++ stream prints a double: six significant digits, no trailing zeros, `1.23457e+06`, `1e-05`. */
export function makeNumber(value: number): string {
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  const [mantissa = "", exponentText = ""] = rounded(Math.abs(value)).split("e");
  const exponent = Number(exponentText);
  if (exponent >= -4 && exponent < SIGNIFICANT_DIGITS) return sign + Number(`${mantissa}e${exponent}`);
  return `${sign}${Number(mantissa)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

/** JavaScript rounds an exact half up, and C++ to the even digit. */
function rounded(value: number): string {
  const evenTie = /^(\d\.\d{4}[02468])50*(e.*)$/.exec(value.toExponential(100));
  return evenTie ? `${evenTie[1]}${evenTie[2]}` : value.toExponential(SIGNIFICANT_DIGITS - 1);
}
