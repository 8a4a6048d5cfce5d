import { dartsAttraction } from "../games/darts/attraction";
import { hockeyAttraction } from "../games/hockey/attraction";
import { merchantAttraction } from "../games/merchant/attraction";
import type { Attraction } from "../ui/attraction";

/** Every game, in the order of the menu. */
export const ATTRACTIONS: readonly Attraction[] = [hockeyAttraction, dartsAttraction, merchantAttraction];
