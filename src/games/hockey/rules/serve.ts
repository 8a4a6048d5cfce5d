// Putting the puck in play.
import { creaseOf } from "./crease";
import type { Match, Wait } from "./match";
import { penOf } from "./physics/ice";
import { obstaclesOf } from "./physics/obstacles";
import { rebound, restingPuck, servedPuck } from "./physics/puck";
import { homeOf, shift } from "./physics/slider";
import { giveServe } from "./possession";
import { NEW_RALLY } from "./rally";
import { RULES } from "./rule-sets";
import type { Side } from "./setup";

const SERVE_WAIT_TICKS = 60;
/** The end of that wait, in which the slider is brought to a serve that it is to strike. */
const COMING_HOME_TICKS = 20;

export function awaitServe(match: Match, type: "goal" | "stalled", toward: Side): void {
  match.phase = { type, ticksLeft: SERVE_WAIT_TICKS, toward };
  match.possession = null;
  stopPuck(match, type === "goal" && isServeStruck(match));
}

/** In the net or on the centre spot, no slider can reach it during a wait. */
export function stopPuck(match: Match, staysInNet: boolean): void {
  match.puck = staysInNet ? { ...match.puck, vx: 0, vy: 0 } : restingPuck();
  // A juggler's club may be passing over the spot.
  if (!staysInNet) rebound(match.puck, obstaclesOf(match));
}

const isServeStruck = ({ setup }: Match): boolean => RULES[setup.rules].serve === "struck";

export function bringServerHome(match: Match, before: Match, { toward, ticksLeft }: Wait): void {
  if (!isServeStruck(match) || ticksLeft > COMING_HOME_TICKS) return;
  const { x, y } = before.sliders[toward];
  const home = homeOf(toward, creaseOf(match.setup));
  const slider = Object.assign(match.sliders[toward], { x, y });
  shift(slider, (home.x - x) / ticksLeft, (home.y - y) / ticksLeft, penOf(match, toward));
}

export function serve(match: Match, side: Side): void {
  sendOff(match, side);
  if (!isServeStruck(match)) return;
  // Wherever the mouse was left, it does not strike the serve unasked.
  Object.assign(match.sliders[side], homeOf(side, creaseOf(match.setup)), { target: null });
  giveServe(match, side);
}

export function sendOff(match: Match, toward: Side): void {
  match.phase = { type: "play" };
  match.puck = servedPuck(toward, match.level, match.dice);
  match.rally = NEW_RALLY;
}
