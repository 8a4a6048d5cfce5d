import { Replay } from "../../../../storage/saves/replay";
import type { Hint } from "../../../../ui/render/picture";
import { ReplayPage } from "../../../../ui/replay/replay-page";
import { exportTool } from "../../../../ui/replay/replay-tools";
import { storedHockey } from "../../stored";
import { MatchView } from "../match/match-view";
import type { SeatContext } from "../seat-context";

export const WATCH_HINT: Hint = ["w", "watch"];

/** From memory, so that it works for a guest, and when the replay could not be stored. */
export function watchMatch({ stage, table, host }: SeatContext): void {
  const watched = {
    gameModule: {
      game: table.game.game,
      title: "Air hockey",
      landmarkNoun: "goal",
      sceneView: () => new MatchView(table.setup),
    },
    replay: new Replay("this match", { ...table.record }, storedHockey),
  };
  // A guest must not write on the host's disk.
  stage.push(
    new ReplayPage(stage, watched, host ? [exportTool(stage, watched, host.folder, table.gameId)] : []),
  );
}
