import { Replay } from "../../../../storage/saves/replay";
import { ReplayPage } from "../../../../ui/replay/replay-page";
import { exportAction } from "../../../../ui/replay/replay-tools";
import type { Action } from "../../../../ui/stage/actions";
import { matchEar } from "../../sound/ear";
import { storedHockey } from "../../stored";
import { MatchView } from "../match/match-view";
import type { SeatContext } from "../seat-context";

export const watchAction = (context: SeatContext): Action => ({
  keys: ["w"],
  label: "watch",
  run: () => watchMatch(context),
});

/** From memory, so that it works for a guest, and when the replay could not be stored. */
function watchMatch({ stage, table, host }: SeatContext): void {
  const watched = {
    gameModule: {
      game: table.game.game,
      title: "Air hockey",
      landmarkNoun: "goal",
      ear: () => matchEar(table.setup),
      sceneView: () => new MatchView(table.setup),
    },
    replay: new Replay("this match", { ...table.record }, storedHockey),
  };
  // A guest must not write on the host's disk.
  stage.push(
    new ReplayPage(stage, watched, (frame) =>
      host?.casts ? [exportAction(stage, watched, host.casts, table.gameId, frame)] : [],
    ),
  );
}
