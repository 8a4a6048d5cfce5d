import { counted } from "../../engine/words";
import { classicUnlessNamed, withMember, type Migrations } from "../../storage/saves/migration";
import { settingsOfSet } from "../../storage/scores/leaderboard";
import type { TableGame } from "../../table/table-game";
import { withoutChecksum } from "./boards";
import { DAILY } from "./progress/daily";
import { DARTS_PRIZES } from "./progress/prizes";
import { rememberGame } from "./progress/remember";
import { solutionOf } from "./results";
import { allThrowsOf, outOfDarts } from "./rules/contest";
import { darts, type Darts } from "./rules/game";
import { computersTarget } from "./rules/opponent";
import { RULES } from "./rules/rule-sets";
import { isDuel } from "./rules/setup";
import { turningPointOf } from "./rules/turning-point";
import { schemas } from "./schemas";

const migrations: Migrations = {
  setup: (setup) => ({ first: 1, computer: null, puzzle: null, ...classicUnlessNamed(setup) }),
  state: (state) => withMember(state, "setup", migrations.setup),
  // Scenes have the shape that they had in format 1.
  scene: (scene) => scene,
};

export const storedDarts: TableGame<Darts> = {
  game: darts,
  schemas,
  migrations,
  // A puzzle is quick to play again, and the daily's darts are in the profile.
  isKept: (contest) => {
    const { rules, hand, puzzle } = contest.setup;
    return RULES[rules].savesBooth && hand !== "typed" && !puzzle && allThrowsOf(contest).length > 0;
  },
  isPuzzle: ({ puzzle, rules }) => puzzle !== null && RULES[rules].hasGoals,
  permits: (role, { type }) => type === "look up" || (type === "guest") === (role === "guest"),
  remember: (profile, { state }) => rememberGame(profile, state),
  foresee(contest) {
    if (contest.setup.goal) return null;
    if (!isDuel(contest.setup)) solutionOf(contest.setup);
    return outOfDarts(contest) ? isDuel(contest.setup) && turningPointOf(contest) : computersTarget(contest);
  },
  daily: DAILY,
  prizes: DARTS_PRIZES,
  leaderboard: {
    file: "darts_best_10.game",
    columns: [{ name: "points", unit: "points", best: "highest" }],
    leagues: true,
    brief: (settings) => withoutChecksum(settings).replace(" / 3 darts", "").replace(" / 1 player", ""),
  },
  settings: (setup) =>
    [
      setup.board.league,
      counted(setup.darts, "dart"),
      setup.computer ? `vs ${setup.computer}` : counted(setup.players, "player"),
      ...(isDuel(setup) ? ["2 legs"] : []),
      ...settingsOfSet(setup.rules),
    ].join(" / "),
  scores: ({ hand, computer, seatNames }, { points }, { you, friend }) =>
    hand === "swaying"
      ? points.slice(0, computer ? 1 : undefined).map((total, index) => ({
          figures: [total],
          name: (seatNames ?? [you, friend])[index] || `Player ${index + 1}`,
        }))
      : [],
};
