import { itemAt } from "../../../../engine/numbers";
import { grouped, ordinal } from "../../../../engine/words";
import { dayAt } from "../../rules/calendar";
import { placeOf } from "../../rules/rivals/league";
import { isPractice } from "../../rules/setup";
import { fortuneOf, type Voyage } from "../../rules/voyage";
import { shareOfPar } from "./story";

const BARS = "▁▂▃▅▆▇█";
const SPARKLINE_LENGTH = 10;

/** A full bar is the par, or more. */
function sparkline(values: readonly number[], par = 1): string {
  const peak = Math.max(par, ...values);
  return Array.from({ length: SPARKLINE_LENGTH }, (_, index) => {
    const value = itemAt(values, Math.round(((index + 1) * (values.length - 1)) / SPARKLINE_LENGTH));
    return BARS.charAt(Math.round(((BARS.length - 1) * Math.max(0, value)) / peak));
  }).join("");
}

/** It gives away no route, and says how to sail the same voyage. */
export function shareLine(voyage: Voyage): string {
  const { setup, seed, ending, wealth } = voyage;
  const fortune = fortuneOf(voyage);
  const which = setup.daily?.date ?? `${setup.scenario} #${seed}`;
  // On the first day everyone is level, so a place says something only at the end.
  const place = dayAt(voyage.ticks) >= setup.days || voyage.isAimMet ? ordinal(placeOf(voyage)) : [];
  const standing = ending === "retired" ? [shareOfPar(voyage) ?? [], place].flat() : ["lost"];
  const result = [grouped(fortune), ...standing].join(", ");
  return `Carnival ${setup.daily ? "voyage " : ""}${which} ${sparkline([...wealth, fortune], voyage.par?.fortune)} ${result}${isPractice(setup) ? " (practice)" : ""}`;
}
