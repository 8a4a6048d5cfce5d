import type { BoutNews, Hold, Ruling } from "../../table/bouts/bout";
import { otherEnd, type ByEnd } from "../../table/bouts/versus";
import { accent, bold, dim, shown, tint } from "../render/text";

/** From here on, lag is plain to see. */
const SLOW_MS = 200;

export const pingText = (ping: number | null): string =>
  ping === null ? dim("? ms") : tint(ping < SLOW_MS ? "dim" : "bad", `${ping} ms`);

/** Without colour. */
export function rulingText({ winner, how }: Ruling, names: ByEnd<string>): string {
  if (how === "abandoned") return "Neither came back, so there is no result";
  if (!winner) return "A draw";
  const [own, other] = [shown(names[winner]), shown(names[otherEnd(winner)])];
  const causes = { played: "", resigned: `: ${other} gave up`, absent: `: ${other} did not come back` };
  return `${own} wins${causes[how]}`;
}

export function holdLines({ why, end, seconds }: Hold, { names, timeOuts }: BoutNews): string[] {
  if (!end) return [bold("GET READY"), bold(accent(String(seconds)))];
  const name = shown(names[end]);
  return why === "away"
    ? [bold(`Waiting for ${name}`), dim(`who forfeits in ${seconds} s`)]
    : [bold(`TIME-OUT for ${name}`), dim(`${seconds} s, and ${timeOuts[end] || "no"} more to take`)];
}
