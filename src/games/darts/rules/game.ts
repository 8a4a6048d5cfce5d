import { makeDice } from "../../../engine/dice";
import type { Game, Step } from "../../../engine/game";
import { storable, sum, type Point } from "../../../engine/numbers";
import { boundsOf, centreOf, effectOf, POINTS, type Circle } from "./board";
import {
  isComputersTurn,
  LANDING_TICKS,
  outOfDarts,
  sightOf,
  throwerOf,
  type Command,
  type Contest,
  type Throw,
} from "./contest";
import { newMind, think, type Mind } from "./opponent";
import { RULES } from "./rule-sets";
import { sceneOf, type Scene } from "./scene";
import { mayUndo, SOLO, type Setup } from "./setup";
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

export function pointsOf({ setup, throws }: Pick<Contest, "setup" | "throws">): number[] {
  const ownPoints = (player: number): number[] =>
    throws.filter((dart) => dart.player === player).map(({ points }) => points);
  return Array.from({ length: setup.players }, (_, index) => sum(ownPoints(index + 1)));
}

function start(setup: Setup, seed: number): Contest {
  const { circles } = setup.board;
  const dice = makeDice(seed);
  const hand = raiseHand(setup.hand === "swaying" ? reachOn(circles) : 0, dice);
  const { x, y } = centreOf(boundsOf(circles));
  return {
    setup,
    spoiled: [],
    throws: [],
    aim: { x: storable(x), y: storable(y), grain: 0 },
    hand,
    landingTicks: 0,
    dice,
  };
}

function step(before: Contest, commands: readonly Command[]): Step<Darts> {
  const contest = commands.reduce(inTurn, before);
  const events = contest.throws.slice(before.throws.length);
  // Commands take no time, so a dart lands where the sight was last drawn.
  if (commands.length > 0 || contest.setup.hand === "typed") return { state: contest, events };
  return {
    state: { ...contest, hand: swayed(contest.hand), landingTicks: Math.max(0, contest.landingTicks - 1) },
    events,
  };
}

/** Neither a person nor the computer can move the other's hand. */
function inTurn(contest: Contest, command: Command): Contest {
  if (command.type === "computer") return isComputersTurn(contest) ? obeyed(contest, command.move) : contest;
  return isComputersTurn(contest) && command.type !== "look up" ? contest : obeyed(contest, command);
}

function obeyed(contest: Contest, command: Exclude<Command, { type: "computer" }>): Contest {
  const isTyped = contest.setup.hand === "typed";
  if (command.type === "aim")
    return { ...contest, aim: { x: command.x, y: command.y, grain: command.grain } };
  if (outOfDarts(contest)) return contest;
  switch (command.type) {
    case "breathe":
      return { ...contest, hand: holdBreath(contest.hand) };
    case "throw":
      return isTyped ? contest : thrown(contest, sightOf(contest));
    case "throw at":
      return isTyped ? thrown(contest, command) : contest;
    case "undo": {
      const [throws, spoiled] = [contest.throws.slice(0, -1), contest.spoiled.slice(0, -1)];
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
    landingTicks: contest.setup.hand === "typed" || outOfDarts({ ...contest, throws }) ? 0 : LANDING_TICKS,
    dice,
  };
}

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
