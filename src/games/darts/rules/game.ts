import { makeDice } from "../../../engine/dice";
import type { Game, Step } from "../../../engine/game";
import { storable, sum, type Point } from "../../../engine/numbers";
import { boundsOf, centreOf, effectOf, POINTS, type Circle } from "./board";
import {
  allThrowsOf,
  CHANGE_OF_LEGS_TICKS,
  dartsBeforeLast,
  holderOf,
  isBetweenLegs,
  isComputersTurn,
  isLegOver,
  isReplyDue,
  LANDING_TICKS,
  outOfDarts,
  sightOf,
  throwerOf,
  type Aim,
  type Command,
  type Contest,
  type Move,
  type Progress,
  type Throw,
} from "./contest";
import { mayLand, replyTo } from "./goals/in-play";
import { newMind, think, type Mind } from "./opponent";
import { RULES } from "./rule-sets";
import { sceneOf, type Scene } from "./scene";
import { mayUndo, OPPONENT, SOLO, type Setup } from "./setup";
import { holdBreath, movedOn, raiseHand, reachOn, swayed, TICKS_PER_SECOND } from "./sway";

export interface Darts {
  setup: Setup;
  state: Contest;
  command: Command;
  event: Throw;
  outcome: { points: number[] };
  scene: Scene;
  minds: Mind | null;
}

/** By player, over both legs, with any head start. */
export function pointsOf(progress: Progress): number[] {
  const { players, goal } = progress.setup;
  const ownPoints = (player: number): number[] => [
    player === OPPONENT && goal?.type === "win" ? goal.behind : 0,
    ...allThrowsOf(progress)
      .filter((dart) => dart.player === player)
      .map(({ points }) => points),
  ];
  return Array.from({ length: players }, (_, index) => sum(ownPoints(index + 1)));
}

function aimAtMiddle(circles: readonly Circle[]): Aim {
  const { x, y } = centreOf(boundsOf(circles));
  return { x: storable(x), y: storable(y), grain: 0 };
}

function start(setup: Setup, seed: number): Contest {
  const { circles } = setup.board;
  const dice = makeDice(seed);
  const hand = raiseHand(setup.hand === "swaying" ? reachOn(circles) : 0, dice);
  return {
    setup,
    spoiled: [],
    throws: [],
    aim: aimAtMiddle(circles),
    hand,
    landingTicks: 0,
    dice,
  };
}

function step(before: Contest, commands: readonly Command[]): Step<Darts> {
  // Commands take no time, so a dart lands where the sight was last drawn.
  const isTimeless = commands.length > 0 || before.setup.hand === "typed";
  const contest = isTimeless ? commands.reduce(inTurn, before) : tickedOn(before);
  return { state: contest, events: contest.throws.slice(before.throws.length) };
}

function tickedOn(before: Contest): Contest {
  const contest = {
    ...before,
    hand: swayed(before.hand),
    landingTicks: Math.max(0, before.landingTicks - 1),
  };
  if (contest.landingTicks > 0) return contest;
  if (isReplyDue(contest)) return thrown(contest, replyTo(contest));
  return isBetweenLegs(contest) ? secondLeg(contest) : contest;
}

function secondLeg(contest: Contest): Contest {
  const dice = { ...contest.dice };
  return {
    ...contest,
    firstLeg: contest.throws,
    aim: aimAtMiddle(contest.setup.board.circles),
    throws: [],
    spoiled: [],
    hand: raiseHand(contest.hand.reach, dice),
    dice,
  };
}

/** Nobody can move another's hand. */
function inTurn(contest: Contest, command: Command): Contest {
  if ("move" in command) return command.type === holderOf(contest) ? obeyed(contest, command.move) : contest;
  return holderOf(contest) === "host" || command.type === "look up" ? obeyed(contest, command) : contest;
}

function obeyed(contest: Contest, command: Exclude<Command, { move: Move }>): Contest {
  const isTyped = contest.setup.hand === "typed";
  if (command.type === "aim")
    return { ...contest, aim: { x: command.x, y: command.y, grain: command.grain } };
  if (isLegOver(contest)) return contest;
  switch (command.type) {
    case "breathe":
      return { ...contest, hand: holdBreath(contest.hand) };
    case "throw":
      // Someone who cannot wait for the reply gets it at once, and no dart of theirs is thrown blind.
      if (isReplyDue(contest)) return thrown(contest, replyTo(contest));
      return isTyped || !mayLand(contest, sightOf(contest)) ? contest : thrown(contest, sightOf(contest));
    case "throw at":
      return isTyped ? thrown(contest, command) : contest;
    case "undo": {
      const kept = dartsBeforeLast(contest);
      const [throws, spoiled] = [contest.throws.slice(0, kept), contest.spoiled.slice(0, kept)];
      return mayUndo(contest.setup) ? { ...contest, throws, spoiled, landingTicks: 0 } : contest;
    }
    case "look up": {
      const dice = { ...contest.dice };
      return { ...contest, hand: movedOn(contest.hand, dice), dice };
    }
  }
}

/** How a board stands after one player has typed these throws. */
export function contestAfter(circles: Circle[], throws: readonly Point[]): Contest {
  const board = { name: "", league: "", circles };
  const setup = { ...SOLO, rules: "classic", board, darts: throws.length, hand: "typed" } as const;
  return throws.reduce(thrown, start(setup, 0));
}

function thrown(contest: Contest, { x, y }: Point): Contest {
  const { circles } = contest.setup.board;
  const { hit, spoiled } = effectOf(circles, contest.spoiled, { x, y });
  const dart = {
    x: storable(x),
    y: storable(y),
    hit,
    points: hit ? POINTS[hit.color] : 0,
    player: throwerOf(contest),
  };
  const throws = [...contest.throws, dart];
  const dice = { ...contest.dice };
  return {
    ...contest,
    spoiled: [...contest.spoiled, spoiled],
    throws,
    hand: raiseHand(contest.hand.reach, dice),
    landingTicks: landingTicksFor({ ...contest, throws }),
    dice,
  };
}

function landingTicksFor(progress: Progress): number {
  if (progress.setup.hand === "typed" || outOfDarts(progress)) return 0;
  return isBetweenLegs(progress) ? CHANGE_OF_LEGS_TICKS : LANDING_TICKS;
}

/** How a puzzle stands after these darts, replies and all. */
export const puzzleAfter = (setup: Setup, throws: readonly Point[]): Contest =>
  throws.reduce(thrown, start(setup, 0));

export const darts: Game<Darts> = {
  name: "darts",
  rulesVersion: ({ rules }) => RULES[rules].version,
  ticksPerSecond: TICKS_PER_SECOND,
  commandsTakeNoTime: true,
  start,
  waits: (contest) =>
    contest.setup.hand !== "swaying" && contest.landingTicks === 0 && !isComputersTurn(contest),
  step,
  outcome: (contest) => (outOfDarts(contest) ? { points: pointsOf(contest) } : null),
  computer: {
    start: ({ computer }, seed) => (computer ? newMind(seed) : null),
    controls: (_, { type }) => type === "computer",
    think(mind, contest) {
      if (!mind) return { minds: mind, commands: [] };
      const thought = think(mind, contest);
      return { minds: thought.mind, commands: thought.moves.map((move) => ({ type: "computer", move })) };
    },
  },
  camera: {
    ticksPerFrame: 2,
    framesPerWait: ({ setup }) => (setup.hand === "typed" ? 45 : 2),
    scene: sceneOf,
    landmark: ({ hit, player }) => `Player ${player}: ${hit?.color ?? "Miss"}`,
  },
};
