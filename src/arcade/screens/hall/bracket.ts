import { itemAt } from "../../../engine/numbers";
import { ENDS } from "../../../table/bouts/versus";
import { accent, bold, dim, padStart, shortened, tint, widthOf } from "../../../ui/render/text";
import { Cup } from "../../hall/cup";
import type { Place } from "../../hall/member";

/** A cup as a tree, a row for each place in its draw. Each winner stands beside the upper of the two who played. */
export function bracketLines(cup: Cup<Place>, own: Place | undefined, width: number): string[] {
  const { rounds, entrants, next } = cup;
  const column = Math.floor(width / rounds.length);
  const nameAt = (round: number, slot: number): string => {
    const place = entrants[itemAt(rounds, round)[slot] ?? -1];
    if (!place) return dim(round === 0 ? "bye" : "?");
    const name = shortened(place.name, column - 3);
    const following = rounds[round + 1]?.[slot >> 1];
    if (following !== null && following !== undefined && entrants[following] !== place) return dim(name);
    const isUp = following === undefined || (following === null && ENDS.some((end) => next?.[end] === place));
    return isUp ? bold(accent(name)) : place === own ? bold(name) : name;
  };
  return itemAt(rounds, 0).map((_, row) =>
    rounds
      .map((_, round) => {
        const span = 2 ** round;
        const isLast = round === rounds.length - 1;
        const offset = row % (2 * span);
        if (row % span !== 0)
          return padStart(!isLast && offset < span ? tint("faint", "│") : "", column - 1) + " ";
        const name = nameAt(round, row / span);
        const rule = "─".repeat(Math.max(0, column - 3 - widthOf(name)));
        return isLast
          ? `${name}${cup.champion ? accent(" ★") : ""}`
          : `${name} ${tint("faint", `${rule}${offset === 0 ? "┬─" : "┘ "}`)}`;
      })
      .join(""),
  );
}
