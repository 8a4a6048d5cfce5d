// The keys that ask something of the referee.
import { applies, type Action } from "../../../../ui/stage/actions";
import { isSettled, leaderOf, levelsWon } from "../../rules/match";
import { isOpening } from "../../rules/opening";
import type { Bindings } from "../bindings";
import { sidesAt, type RinkContext } from "../seat-context";

/** The first that no slider has: Dvorak steers with E. */
const CLAIM_KEYS = ["e", "z", "tab", "backspace"];

export function requestActions(context: RinkContext, bindings: Bindings): Action[] {
  const { table, seat } = context;
  const [side] = sidesAt(context);
  const skip = (): void => side && table.send(seat, { type: "skip", side });
  const label = table.state.phase.type === "show" ? "skip" : "begin";
  const when = isOpening(table.state) && !table.paused && !Object.values(bindings).includes("enter");
  return [{ keys: ["enter"], label, when, run: skip }, claimAction(context, bindings)].filter(applies);
}

/** Ends a match that two levels have settled. */
export function claimAction(context: RinkContext, bindings: Bindings): Action {
  const { table, seat, host } = context;
  const sides = sidesAt(context);
  const [side] = sides;
  const leader = leaderOf(levelsWon(table.state.results));
  // A peer hears of commands only while the clock runs.
  const alone = table.seating.guest?.peer ? null : host?.table;
  return {
    keys: CLAIM_KEYS.filter((key) => !Object.values(bindings).includes(key)).slice(0, 1),
    label: sides.some((each) => each === leader) ? "end as won" : "concede",
    when: side !== undefined && isSettled(table.state) && (!table.paused || Boolean(alone)),
    run() {
      if (side && alone) alone.sendAtOnce(seat, { type: "claim", side });
      else if (side) table.send(seat, { type: "claim", side });
    },
  };
}
