import { rulesFields, withRulesNamed } from "../../engine/rule-sets";
import type { Report } from "../../ui/stage/page";
import { creaseOf } from "./rules/crease";
import { hockey, standingOf } from "./rules/game";
import { heatOf } from "./rules/heat";
import type { Match } from "./rules/match";
import { obstaclesOf } from "./rules/physics/obstacles";
import { TICKS_PER_SECOND } from "./rules/physics/rink";
import { sceneOf } from "./rules/scene";
import { bySide } from "./rules/setup";
import { signatureOf } from "./rules/signatures/signature";
import { standingIn } from "./rules/trick-shots/trick";

/** The JSON state, as docs/scripting.md describes it. */
export function reportOf(match: Match): Report {
  const { level, round, puck, sliders, setup, score, stats } = match;
  const { goals, levels, winner, unranked } = standingOf(match);
  return {
    game: hockey.name,
    over: match.phase.type === "over",
    ...rulesFields(setup, hockey),
    phase: match.phase.type,
    level,
    round,
    paused: false,
    seconds: match.matchTicks / TICKS_PER_SECOND,
    score,
    goals,
    levels,
    winner,
    ranked: !unranked,
    puck,
    possession: match.possession?.side ?? null,
    sliders: bySide((side) => ({ x: sliders[side].x, y: sliders[side].y, size: setup.slider })),
    obstacles: obstaclesOf(match),
    heat: heatOf(match),
    crease: creaseOf(setup),
    signature: signatureOf(setup),
    guarded: sceneOf(match).guarded ?? bySide(() => []),
    shootOut: match.shootOut,
    trickShots: match.trickShots && standingIn(match.trickShots),
    stats,
    settings: withRulesNamed(setup),
  };
}
