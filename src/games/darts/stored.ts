import { counted } from "../../engine/words";
import type { StoredGame } from "../../storage/stored-game";
import { darts, type Darts } from "./rules/game";
import { schemas } from "./schemas";

export const storedDarts: StoredGame<Darts> = {
  game: darts,
  schemas,
  leaderboard: {
    file: "darts_best_10.game",
    columns: [{ name: "points", unit: "points", best: "highest" }],
    leagues: true,
    brief: (settings) => settings.replace(" / 3 darts", "").replace(" / 1 player", ""),
  },
  settings: (setup) =>
    `${setup.board.league} / ${counted(setup.darts, "dart")} / ${counted(setup.players, "player")}`,
  scores: ({ hand }, { points }) =>
    hand === "swaying"
      ? points.map((total, index) => ({ figures: [total], name: `Player ${index + 1}` }))
      : [],
};
