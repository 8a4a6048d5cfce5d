import { counted } from "../../engine/words";
import { classicUnlessNamed, withMember, type Migrations } from "../../storage/saves/migration";
import { settingsOfSet } from "../../storage/scores/leaderboard";
import type { TableGame } from "../../table/table-game";
import { withoutChecksum } from "./boards";
import { DAILY } from "./progress/daily";
import { DARTS_PRIZES } from "./progress/prizes";
import { rememberGame } from "./progress/remember";
import { darts, type Darts } from "./rules/game";
import { RULES } from "./rules/rule-sets";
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
  isKept: ({ setup, throws }) =>
    RULES[setup.rules].savesBooth && setup.hand !== "typed" && !setup.puzzle && throws.length > 0,
  remember: (profile, { state }) => rememberGame(profile, state),
  daily: DAILY,
  prizes: DARTS_PRIZES,
  leaderboard: {
    file: "darts_best_10.game",
    columns: [{ name: "points", unit: "points", best: "highest" }],
    leagues: true,
    brief: (settings) => withoutChecksum(settings).replace(" / 3 darts", "").replace(" / 1 player", ""),
  },
  settings: ({ board, darts, players, computer, rules }) =>
    [
      board.league,
      counted(darts, "dart"),
      computer ? `vs ${computer}` : counted(players, "player"),
      ...settingsOfSet(rules),
    ].join(" / "),
  scores: ({ hand, computer }, { points }, { you, friend }) =>
    hand === "swaying"
      ? points
          .slice(0, computer ? 1 : undefined)
          .map((total, index) => ({ figures: [total], name: [you, friend][index] || `Player ${index + 1}` }))
      : [],
};
