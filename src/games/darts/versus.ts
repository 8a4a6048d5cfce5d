// A duel between two people at an arcade.
import { valuesIn } from "../../engine/numbers";
import { ENDS, otherEnd, type ByEnd, type Versus } from "../../table/bouts/versus";
import type { VersusScreens } from "../../ui/bouts/bout-context";
import { freshBoard } from "./boards";
import { PROGRESS } from "./progress/chapter";
import { holderOf, type Contest } from "./rules/contest";
import { pointsOf, type Darts } from "./rules/game";
import { DEFAULT_DARTS, SOLO } from "./rules/setup";
import { DuelPage, duelSummary } from "./screens/duel-page";
import { commandOf } from "./screens/thrower";

function scoreOf(contest: Contest): ByEnd<number> {
  const [host = 0, guest = 0] = pointsOf(contest);
  return { host, guest };
}

export const versusDarts: Versus<Darts> & VersusScreens<Darts> = {
  noun: "darts",
  options: { "Darts a leg": valuesIn({ min: 1, max: 5 }) },
  standard: { "Darts a leg": DEFAULT_DARTS },
  setupFor(choices, { host, guest }, seed) {
    const terms = { ...SOLO, rules: "deluxe", players: 2, darts: Number(choices["Darts a leg"]) } as const;
    return { ...terms, board: freshBoard(seed, terms), seatNames: [host, guest] };
  },
  scoreOf,
  winnerOf(contest) {
    const score = scoreOf(contest);
    return ENDS.find((end) => score[end] > score[otherEnd(end)]) ?? null;
  },
  // So that no time-out holds the sight still on a circle.
  letGo: (contest, end) => (holderOf(contest) === end ? [{ type: "look up" }] : []),
  forcedMove: (contest) => commandOf(holderOf(contest) === "guest" ? "guest" : "host", { type: "throw" }),
  remember(profile, { id }, result) {
    profile.add(PROGRESS, { type: "duel", result }, { id, isFinal: true });
  },
  page: (context, boutActions) => new DuelPage(context, boutActions),
  pingsAt: ({ columns, rows }) => ({ left: columns - 20, top: rows - 2 }),
  summary: duelSummary,
};
