// Where a computer player goes while the puck is not its own.
import { bell, chance } from "../../../../engine/dice";
import { clamp, type Point } from "../../../../engine/numbers";
import { creaseOf } from "../crease";
import { Forecast, type Crossing } from "../forecast";
import type { Ice } from "../physics/ice";
import { SUBSTEPS } from "../physics/physics";
import { EDGE_SLOPE, PUCK_SPEED, reachOf, speedOf, type Puck } from "../physics/puck";
import { CENTRE, forwardOf, RINK, TICKS_PER_SECOND, TOUCHING } from "../physics/rink";
import { homeOf, STRIDE } from "../physics/slider";
import { surfaceOf } from "../physics/surface";
import { aimOf } from "../possession";
import { opponentOf, type Side } from "../setup";
import { styleForShot } from "./attention";
import { coverAgainstAim, coverInRally, expectsServe, soreSpotsOf } from "./learning";
import { facesStatue, type Reading, type Sight, type Tactician } from "./mind";
import { chooseShot, pathOf } from "./shots";
import type { Style } from "./style";

/** How far forward each stroke meets the puck, and how many ticks before that it begins. */
const SWINGS = {
  block: { units: 0, ticks: 0 },
  drive: { units: 3, ticks: 6 },
  cushion: { units: -3, ticks: 10 },
};
/** A swing needs this long, after half the run across. */
const READY_TICKS = 10;
const FREEZE_TICKS = 30;
const WRONG_FOOTED_TICKS = 6;
/** Aiming with the very end of the slider is how a shot gets missed. */
const MAX_AIM_OFFSET = 0.5;
/** What makes a shot hard to judge, beside its speed. */
const DIFFICULTY = { least: 0.5, eachUnitAway: 1 / 14, rebound: 0.15 };

/** Null to carry on. */
export function defend(mind: Tactician, style: Style, seen: Sight, ice: Ice): Point | null {
  const { side } = mind;
  const forward = forwardOf(side);
  const home = homeOf(side, creaseOf(ice.setup));
  const post = { x: home.x + style.lean, y: home.y + forward * style.advance };
  const spots = soreSpotsOf(side, style, ice);
  // A rough eye misses a graze off a diamond, and would be drawn away from the same serve every time.
  const substeps = expectsServe(side, spots, ice) ? SUBSTEPS : undefined;
  const present = new Forecast(seen.puck, surfaceOf(ice), substeps);
  present.advance(style.lagTicks);

  const isBehind = speedOf(seen.puck) > 0 && (ice.sliders[side].y - present.puck.y) * forward > 0;
  const arrival = isBehind ? null : present.crossing(post.y + forward * TOUCHING, -forward);
  if (arrival) return meet(mind, style, seen, ice, { post, present, arrival });
  mind.reading = null;
  if (isBehind) return makeWay(side, present, ice);
  if (!seen.aim) return { ...post, x: post.x + (present.puck.x - CENTRE.x) / 5 + coverInRally(spots) };
  const cover = coverAgainstAim(spots);
  if (cover !== null) return { ...post, x: post.x + cover };

  // An aim cannot be read while it moves, which is why a feint works.
  if (seen.aim === "moving") return null;
  const slope = aimOf(seen.puck.x, seen.opponent.x, ice.setup.slider);
  const shown = pathOf(opponentOf(side), seen.puck, slope, ice).crossing(post.y, -forward)?.x ?? CENTRE.x;
  return { ...post, x: post.x + style.readsAim * (shown - CENTRE.x) };
}

/** A puck that is on its way back out would go off the slider into the goal. */
function makeWay(side: Side, present: Forecast, { sliders, setup }: Ice): Point {
  const { x, y } = sliders[side];
  const passing = present.crossing(y, forwardOf(side))?.x;
  const room = reachOf(setup.slider) + 2;
  if (passing === undefined || Math.abs(passing - x) > room) return { x, y };
  const goesRight =
    passing < room + setup.slider / 2 || (passing < x && passing < RINK.width - room - setup.slider / 2);
  return { x: passing + (goesRight ? room : -room), y };
}

interface Incoming {
  /** Where the player waits. */
  post: Point;
  present: Forecast;
  arrival: Crossing;
}

function meet(mind: Tactician, style: Style, seen: Sight, ice: Ice, incoming: Incoming): Point | null {
  const { post, present, arrival } = incoming;
  const forward = forwardOf(mind.side);
  if (mind.reading?.overlooksRebound && arrival.rebounds === 0) {
    // The rebound has now been seen, and the shot must be judged all over again.
    mind.reading = null;
    mind.ticksToThought = WRONG_FOOTED_TICKS;
    return null;
  }
  if (!mind.reading) {
    const alert = styleForShot(mind.side, style, present, ice);
    mind.reading = read(mind, alert, seen, ice, incoming);
    if (chance(mind.dice, alert.freezes + alert.tires * mind.fatigue)) {
      mind.ticksToThought = FREEZE_TICKS;
      return null;
    }
  }
  const { reading } = mind;
  const swing = SWINGS[reading.stroke];
  const y = post.y + forward * swing.units;
  const meeting = present.crossing(y + forward * TOUCHING, -forward) ?? arrival;
  if (meeting.ticks === 0) return null;

  const offset = clamp(reading.slope / EDGE_SLOPE, -MAX_AIM_OFFSET, MAX_AIM_OFFSET);
  const x = expected(meeting, reading, seen.puck, style) - offset * reachOf(ice.setup.slider);
  const ticksToSwing = meeting.ticks - swing.ticks - reading.ticksEarly;
  if (ticksToSwing <= 0) return { x, y };
  mind.ticksToThought = Math.min(mind.ticksToThought, ticksToSwing);
  return { x, y: post.y };
}

function read(mind: Tactician, style: Style, seen: Sight, ice: Ice, { post, arrival }: Incoming): Reading {
  const { side, dice } = mind;
  const away = Math.abs(arrival.x - ice.sliders[side].x);
  const hasTime = arrival.ticks > READY_TICKS + away / STRIDE / 2;
  const isSure = facesStatue(mind);
  const swung =
    isSure || chance(dice, style.cushions) ? "cushion" : chance(dice, style.drives) ? "drive" : "block";
  const stroke = hasTime ? swung : "block";

  const steepest = MAX_AIM_OFFSET * EDGE_SLOPE;
  const from = { x: arrival.x, y: post.y };
  const opening = { side, from, slopes: { min: -steepest, max: steepest }, defender: seen.opponent };
  const isAimed = stroke !== "cushion" && hasTime && chance(dice, style.aims);
  const difficulty =
    DIFFICULTY.least + away * DIFFICULTY.eachUnitAway + arrival.rebounds * DIFFICULTY.rebound;
  // Eyes get used to a level, so a shot is hard by how much faster than usual it comes.
  const haste = speedOf(seen.puck) / PUCK_SPEED[ice.level];
  return {
    error: bell(dice) * style.misjudgement * difficulty * haste,
    overlooksRebound: arrival.rebounds > 0 && chance(dice, style.overlooksRebound),
    stroke,
    ticksEarly: Math.round(bell(dice) * style.mistiming),
    slope: isAimed ? chooseShot(opening, style.shots, ice, dice) : 0,
  };
}

/** Where it believes the puck will arrive. */
function expected(meeting: Crossing, reading: Reading, seen: Puck, { lagTicks }: Style): number {
  const straightOn = seen.x + (seen.vx * (meeting.ticks + lagTicks)) / TICKS_PER_SECOND;
  return (reading.overlooksRebound ? straightOn : meeting.x) + reading.error;
}
