import { FAIR, type RuleSet } from "../engine/rule-sets";
import { CUP_PRIZE, type Keepsake } from "../storage/profile/prizes";
import type { GameModule } from "../ui/stage/game-module";

export interface ShelvedPrize extends Keepsake {
  /** Where it is won. */
  place: string;
}

/** A shelf for each game, and one more for all that came later, since a window has room for seven on each. */
export function shelvesOf(games: readonly GameModule[], rules: RuleSet): ShelvedPrize[][] {
  const byGame = games.map(({ title, prizes = [] }) => prizes.map((prize) => ({ ...prize, place: title })));
  const later = [...byGame.flat().filter(({ isLater }) => isLater), { ...CUP_PRIZE, place: "An arcade" }];
  return [
    ...byGame.map((prizes) => prizes.filter(({ isLater }) => !isLater)),
    FAIR[rules].hasLaterPrizes ? later : [],
  ].filter((shelf) => shelf.length > 0);
}
