import * as v from "valibot";
import { RINK } from "../../src/games/hockey/rules/physics/rink";
import { RinkViewport } from "../../src/games/hockey/screens/match/rink-viewport";
import { STANDARD_SIZE } from "../../src/terminal/events";
import type { Hand } from "./studio";

const STATE = v.object({ puck: v.object({ x: v.number(), y: v.number(), vy: v.number() }) });
const VIEWPORT = new RinkViewport(STANDARD_SIZE, "bottom");
/** In rink units from the goal line. */
const DEPTH = { waiting: 3, striking: 12 };

/** Keeps the mouse under the puck, and pushes forward to meet it. */
export const followsThePuck: Hand = (state) => {
  const { puck } = v.parse(STATE, state);
  const isComing = puck.vy >= 0 && puck.y > RINK.height - DEPTH.striking;
  const { column, row } = VIEWPORT.cellOf({
    x: puck.x,
    y: RINK.height - (isComing ? DEPTH.striking : DEPTH.waiting),
  });
  return `hover ${column + 1} ${row + 1}`;
};
