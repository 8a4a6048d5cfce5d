import { capitalized } from "../../engine/words";
import type { Summary } from "../../ui/stage/game-module";
import { namesOf } from "./players";
import { matchGoals, matchWinner } from "./rules/match";
import type { Scene } from "./rules/scene";
import { asRival, opponentOf, type Setup } from "./rules/setup";

export function summaryOf(setup: Setup, { results, level }: Scene): Summary {
  const [names, goals, winner] = [namesOf(setup), matchGoals(results), matchWinner(results, setup)];
  const score = `${goals.top}-${goals.bottom}`;
  const kind = asRival(setup.computer.top) ? "circuit" : setup.level;
  let result = `${score}, on ${capitalized(level)}`;
  if (winner === "draw") result = `Drawn ${score}`;
  else if (winner) result = `${names[winner]} won ${goals[winner]}-${goals[opponentOf(winner)]}`;
  return { what: kind ? `Hockey, ${kind}` : "Hockey", who: `${names.top} v ${names.bottom}`, result };
}
