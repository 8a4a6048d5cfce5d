// The computer player. It has the same swaying hand as a person, and throws without watching the sight.
import { bell, makeDice, wholeBetween, type Dice } from "../../../engine/dice";
import { itemAt, storable, type Point } from "../../../engine/numbers";
import { slow } from "../../../engine/slow-work";
import { bestPlay } from "./best-play";
import { colorsOf, POINTS, type Circle } from "./board";
import { isComputersTurn, LANDING_TICKS, type Contest, type Move } from "./contest";
import { isDuel, type Setup, type Skill } from "./setup";
import { choicesOn } from "./small-board";
import { Effort } from "./solver/effort";
import { missOf, Targets } from "./solver/targets";

interface Ability {
  /** The darts that it thinks through, its own and yours. */
  foresight: number;
  /** How far its aim strays, as a share of the hand's reach. */
  scatter: number;
  holdsBreath: boolean;
}

export const ABILITIES: Record<Skill, Ability> = {
  rookie: { foresight: 1, scatter: 0.45, holdsBreath: false },
  pro: { foresight: 2, scatter: 0.3, holdsBreath: true },
  champion: { foresight: 6, scatter: 0.08, holdsBreath: true },
};

/** A duel's circles are small, and a hand that often missed them would lose to anybody. */
const IN_A_DUEL: Record<Skill, Ability> = {
  ...ABILITIES,
  rookie: { foresight: 1, scatter: 0.4, holdsBreath: true },
  pro: { foresight: 3, scatter: 0.2, holdsBreath: true },
};

const DICE_STREAM = 4;
/** On a larger board it thinks only of so many, the best and then the biggest. */
const MAX_CONSIDERED = 17;
const TARGET_STEPS = 500_000;
/** In the hand's ticks: it waits for your dart to land, moves the sight across, and steadies itself. */
const GLIDE = { starts: LANDING_TICKS, ends: LANDING_TICKS + 24 };
const STEADYING_TICKS = { min: 30, max: 55 };

export interface Mind {
  dice: Dice;
  /** For the dart with this index. `done` is the last of the hand's ticks in which it acted. */
  plan: { dart: number; from: Point; to: Point; throwTick: number; done: number } | null;
}

export const newMind = (seed: number): Mind => ({ dice: makeDice(seed, DICE_STREAM), plan: null });

const abilityIn = (setup: Setup, skill: Skill): Ability => (isDuel(setup) ? IN_A_DUEL : ABILITIES)[skill];

/** Null unless it is the computer's turn. */
export function computersTarget(contest: Contest): Point | null {
  const { setup } = contest;
  return setup.computer && isComputersTurn(contest)
    ? targetOf(contest, abilityIn(setup, setup.computer).foresight)
    : null;
}

export function think(mind: Mind, contest: Contest): { mind: Mind; moves: Move[] } {
  const { setup, hand, throws } = contest;
  if (!setup.computer || !isComputersTurn(contest) || hand.ticks < GLIDE.starts) return { mind, moves: [] };
  const ability = abilityIn(setup, setup.computer);
  const dice = { ...mind.dice };
  const plan = mind.plan?.dart === throws.length ? mind.plan : planFor(contest, ability, dice);
  // A move takes no time, so the same tick comes round again after it.
  if (plan.done === hand.ticks) return { mind, moves: [] };

  const moves: Move[] = [];
  if (hand.ticks <= GLIDE.ends && hand.ticks % 2 === 0) {
    const share = (GLIDE.ends - hand.ticks) / (GLIDE.ends - GLIDE.starts);
    const glide = (axis: "x" | "y"): number =>
      storable(plan.to[axis] + share * share * (plan.from[axis] - plan.to[axis]));
    moves.push({ type: "aim", x: glide("x"), y: glide("y"), grain: 0 });
  }
  if (hand.ticks === GLIDE.ends && ability.holdsBreath && hand.reach > 0) moves.push({ type: "breathe" });
  if (hand.ticks >= plan.throwTick) moves.push({ type: "throw" });
  return { mind: { dice, plan: { ...plan, done: hand.ticks } }, moves };
}

function planFor(contest: Contest, { foresight, scatter }: Ability, dice: Dice): NonNullable<Mind["plan"]> {
  const { aim, hand, throws } = contest;
  const { x, y } = targetOf(contest, foresight);
  const stray = (): number => scatter * hand.reach * bell(dice);
  return {
    dart: throws.length,
    from: { x: aim.x, y: aim.y },
    to: { x: storable(x + stray()), y: storable(y + stray()) },
    throwTick: GLIDE.ends + wholeBetween(dice, STEADYING_TICKS.min, STEADYING_TICKS.max),
    done: 0,
  };
}

const slowBestThrow = slow("best throw", bestThrow);

function targetOf({ setup, spoiled, throws }: Contest, foresight: number): Point {
  const { circles } = setup.board;
  const darts = Math.min(foresight, setup.players * setup.darts - throws.length);
  return slowBestThrow(circles, spoiled, setup.players, darts).target ?? missOf(circles);
}

/** Thinking so many darts ahead: where to throw, if anything is left, and what each player then gets. */
export function bestThrow(
  circles: readonly Circle[],
  spoiled: readonly number[][],
  players: number,
  darts: number,
): { target: Point | null; points: number[] } {
  const colors = colorsOf(circles, spoiled);
  const targets = new Targets(circles, new Effort(TARGET_STEPS));
  const considered: (Circle & { target: Point })[] = [];
  const worth = (index: number): number => POINTS[itemAt(colors, index)];
  const live = [...circles.keys()]
    .filter((index) => worth(index) > 0)
    .sort((a, b) => worth(b) - worth(a) || itemAt(circles, b).radius - itemAt(circles, a).radius);
  for (const index of live) {
    const target = considered.length < MAX_CONSIDERED ? targets.on(index) : null;
    if (target) considered.push({ ...itemAt(circles, index), target });
  }
  const { choice, points } = bestPlay(choicesOn(considered), players, darts);
  return { target: choice ? itemAt(considered, choice.index).target : null, points };
}
