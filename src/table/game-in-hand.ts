import type { GameTypes } from "../engine/game";
import { Playthrough } from "../engine/playthrough";
import { FAIR } from "../engine/rule-sets";
import { awardPrizes, PRIZES, type Prize } from "../storage/profile/prizes";
import type { SavedGame } from "../storage/saves/saves";
import { FirstTry } from "./first-try";
import { GameFiles } from "./game-files";
import { standInOf, type Seat, type Seating } from "./seats";
import type { EndedGame, Services, TableGame } from "./table-game";

/** The one game that a table has in hand, with what it leaves on disk and in the profile. */
export class GameInHand<T extends GameTypes> {
  readonly id: string;
  readonly seed: number;
  readonly playthrough: Playthrough<T>;
  readonly files: GameFiles<T>;
  readonly firstTry: FirstTry<T> | null;
  gaveUp: Seat | null = null;
  prizesWon: readonly Prize<T["state"]>[] = [];
  /** True if the profile had an ending of it already, as it has when a copy of its save is finished. */
  isRepeat = false;

  constructor(
    private readonly game: TableGame<T>,
    private readonly services: Services,
    origin: SavedGame<T>,
    retried: () => void,
  ) {
    this.id = origin.id;
    this.seed = origin.snapshot.record.seed;
    this.playthrough = new Playthrough(game.game, origin.snapshot);
    this.firstTry = FirstTry.of(
      game.daily,
      services.profile,
      { id: this.id, setup: this.playthrough.setup },
      () => this.files.isOvertaken,
    );
    this.files = new GameFiles(services, game, origin, this.playthrough, retried, this.firstTry);
  }

  get lapse(): string | null {
    return this.firstTry?.lapseAt(this.playthrough.state) ?? null;
  }

  rememberEnding(seating: Seating): void {
    const { profile } = this.services;
    const { state } = this.playthrough;
    this.firstTry?.settle(state);
    if (!this.isRemembered) return;
    this.isRepeat = profile.hasCounted(this.id, PRIZES);
    if (this.isRepeat) return;
    this.game.remember?.(profile, this.endingAt(seating));
    this.services.ended?.(this.game, this.endingAt(seating));
    this.prizesWon = awardPrizes(profile, this.game.prizes ?? [], state);
  }

  rememberLeaving(seating: Seating): void {
    if (this.isRemembered) this.game.rememberLeaving?.(this.services.profile, this.endingAt(seating));
  }

  private get isRemembered(): boolean {
    return FAIR[this.playthrough.setup.rules].keepsProfile && !this.lapse;
  }

  private endingAt({ hasGuestSeat, guest }: Seating): EndedGame<T> {
    const { id, playthrough, gaveUp } = this;
    return {
      id,
      state: playthrough.state,
      gaveUp: gaveUp?.role ?? null,
      hasGuestSeat,
      guestStandIn: standInOf(guest),
    };
  }
}
