import { dartsModule } from "../games/darts/module";
import { hockeyModule } from "../games/hockey/module";
import { merchantModule } from "../games/merchant/module";
import type { GameModule } from "../ui/stage/game-module";

/** Every game, in the order of the menu. */
export const GAMES: readonly GameModule[] = [hockeyModule, dartsModule, merchantModule];
