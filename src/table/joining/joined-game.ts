import type { GameTypes } from "../../engine/game";
import { firstSnapshot, Playthrough } from "../../engine/playthrough";
import { FAIR } from "../../engine/rule-sets";
import { replayPath } from "../../storage/disk/folders";
import { shelveReplay } from "../../storage/saves/replay-shelf";
import { explained } from "../game-files";
import type { Role } from "../seats";
import type { Services } from "../table-game";
import type { JoinableGame } from "./joinable";
import type { GameNews } from "./messages";

/** A peer's own copy of one game, and all that it ever writes: the replay, and the result in the profile. */
export class JoinedGame<T extends GameTypes> {
  readonly id: string;
  readonly number: number;
  readonly playthrough: Playthrough<T>;
  /** Only a game that the player said ready for, or moved in, is kept. A host cannot fill the disk with others. */
  isOwn = false;
  private isKept = false;

  constructor(
    private readonly game: JoinableGame<T>,
    private readonly services: Services,
    { id, gameNumber, setup, seed }: GameNews<T>,
  ) {
    this.id = id;
    this.number = gameNumber;
    this.playthrough = new Playthrough(game.game, firstSnapshot(game.game, setup, seed));
  }

  keepIfFinished(): void {
    const { id, playthrough } = this;
    const { disk, folder, backlog } = this.services;
    if (playthrough.outcome === null || !this.isOwn || this.isKept) return;
    this.isKept = true;
    this.remember(null);
    const shelve = (): void => {
      // The host chose the name, so nothing that is there is replaced.
      if (!disk.isPresent(replayPath(folder, id))) shelveReplay(disk, folder, id, playthrough);
    };
    backlog.attempt({ run: () => explained("Replay not kept", shelve) });
  }

  remember(gaveUp: Role | null): void {
    const { id, playthrough } = this;
    if (this.isOwn && FAIR[playthrough.setup.rules].keepsProfile)
      this.game.remember?.(this.services.profile, {
        id,
        state: playthrough.state,
        gaveUp,
        hasGuestSeat: true,
      });
  }
}
