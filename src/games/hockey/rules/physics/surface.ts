import { FASTER_EACH_HEAT, heatOf } from "../heat";
import { RULES } from "../rule-sets";
import { signatureOf } from "../signatures/signature";
import type { Ice } from "./ice";
import { obstaclesOf } from "./obstacles";
import { PUCK_SPEED, type Surface } from "./puck";
import { endWallsOf } from "./rink";

/** All that acts on the puck just now, but for the sliders. */
export function surfaceOf(ice: Ice): Surface {
  const obstacles = obstaclesOf(ice);
  return {
    solids: [...obstacles, ...endWallsOf(ice.setup.goalWidth)],
    pace: PUCK_SPEED[ice.level] * (1 + FASTER_EACH_HEAT * heatOf(ice)),
    boostKept: RULES[ice.setup.rules].boostKept,
    turnsBack: obstacles.some(({ shape }) => shape !== "diamond"),
    hasDoors: signatureOf(ice.setup) === "doors",
  };
}
