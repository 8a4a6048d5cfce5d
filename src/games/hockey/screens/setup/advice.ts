import { SMALLEST_SIZE } from "../../../../terminal/app";
import { problemLine } from "../../../../ui/render/text";
import { RULES } from "../../rules/rule-sets";
import { sidesAt, type SeatContext } from "../seat-context";

export function howToPlay({ table }: SeatContext): string[] {
  const cushioning = " Draw back as it lands to cushion it: then slide across to aim, and forward to strike.";
  return [
    "Hit the puck with the end of your slider to angle it, and move into it to drive it." +
      (RULES[table.setup.rules].touch ? cushioning : ""),
    "A round ends at the goal count or at 2:00. Most rounds take the level, and most levels take the match.",
  ];
}

/** For two players at a keyboard whose terminal repeats only the last key, and reports no releases. */
export function tappingAdvice(context: SeatContext): string[] {
  const applies = sidesAt(context).length === 2 && !context.stage.reportsReleases;
  return applies ? ["Tap the keys: in this terminal, one player's key stops the other's hold."] : [];
}

/** One line, for the host, whose file it is. */
export function profileProblem({ host, table }: SeatContext): string {
  return host ? problemLine(table.profile.problems[0], SMALLEST_SIZE.columns) : "";
}
