// Simulated players: models of people, and inputs that take no notice of the puck.
import type { Match } from "../../src/games/hockey/rules/match";
import {
  TAP_UNITS,
  type Axis,
  type Command,
  type Direction,
} from "../../src/games/hockey/rules/physics/slider";
import { aimingShare } from "../../src/games/hockey/rules/possession";
import type { Side } from "../../src/games/hockey/rules/setup";
import { startTactician } from "../../src/games/hockey/rules/tactician/mind";
import { NO_HABITS, type Style } from "../../src/games/hockey/rules/tactician/style";
import { thinkAhead } from "../../src/games/hockey/rules/tactician/think";

/** Starts a player on one side of one match. What it returns is asked for commands at every tick. */
export type Player = (side: Side, seed: number) => (match: Match) => Command[];

/** The reaction times are a typical person's 250 to 300 ms. The rest of each figure is a guess. */
export const NEWCOMER: Style = {
  ...NO_HABITS,
  lagTicks: 18,
  thinkTicks: 8,
  misjudgement: 1.9,
  mistiming: 6,
  wobble: 0.15,
  overlooksRebound: 0.16,
  freezes: 0.04,
  cushions: 0.15,
  drives: 0.2,
  aims: 0.35,
};

export const PRACTISED: Style = {
  ...NO_HABITS,
  lagTicks: 15,
  thinkTicks: 7,
  misjudgement: 1.55,
  mistiming: 4,
  wobble: 0.08,
  overlooksRebound: 0.09,
  freezes: 0.03,
  cushions: 0.4,
  drives: 0.45,
  aims: 0.65,
  readsAim: 0.3,
};

/** Someone slow, who has been shown how to cushion and does not aim. */
export const BEGINNER: Style = {
  ...NEWCOMER,
  lagTicks: 24,
  thinkTicks: 12,
  misjudgement: 3.4,
  overlooksRebound: 0.4,
  freezes: 0.12,
  cushions: 0.4,
  aims: 0,
};

export const withMouse =
  (style: Style): Player =>
  (side, seed) => {
    let mind = startTactician(side, seed);
    return (match) => {
      const thought = thinkAhead(mind, style, match);
      mind = thought.mind;
      return thought.command ? [thought.command] : [];
    };
  };

/** 150 ms. */
const TAP_TICKS = 9;

/** The same intentions, carried out with single taps of one key at a time. */
export const withTaps =
  (style: Style): Player =>
  (side, seed) => {
    let mind = startTactician(side, seed);
    let rest = 0;
    return (match) => {
      ({ mind } = thinkAhead(mind, style, match));
      const { target } = mind;
      if (--rest > 0 || !target) return [];
      const slider = match.sliders[side];
      const share = { x: match.possession?.side === side ? aimingShare(match.setup.slider) : 1, y: 1 };
      const tapsAway = (axis: Axis): number => {
        const { sign, glide } = slider.drives[axis];
        return ((target[axis] - slider[axis]) / share[axis] - sign * glide) / TAP_UNITS;
      };
      const [across, along] = [tapsAway("x"), tapsAway("y")];
      const isAtWall =
        Math.abs(slider.x - 16) === 16 - match.setup.slider / 2 && across * (slider.x - 16) > 0;
      let direction: Direction;
      if (Math.abs(across) > 0.6 && !isAtWall) direction = across < 0 ? "left" : "right";
      else if (Math.abs(along) >= 0.5) direction = along < 0 ? "up" : "down";
      else return [];
      rest = TAP_TICKS;
      return [{ type: "tap", side, direction }];
    };
  };

const blind =
  (commandsAt: (tick: number, side: Side) => Command[]): Player =>
  (side) => {
    let tick = 0;
    return () => commandsAt(tick++, side);
  };

const holding = (...directions: Direction[]): Player =>
  blind((tick, side) =>
    tick === 0 ? directions.map((direction) => ({ type: "hold", side, direction })) : [],
  );

const parked = (x: number, y: number): Player =>
  blind((tick, side) => (tick % 30 === 0 ? [{ type: "chase", side, x, y }] : []));

const sweeping = (there: Direction, back: Direction, ticks: number): Player =>
  blind((tick, side) =>
    tick % ticks === 0 ? [{ type: "hold", side, direction: (tick / ticks) % 2 === 0 ? there : back }] : [],
  );

const shuttling = (from: number, to: number, y: number, ticks: number): Player =>
  blind((tick, side) =>
    tick % ticks === 0 ? [{ type: "chase", side, x: (tick / ticks) % 2 === 0 ? from : to, y }] : [],
  );

/** For the bottom slider. */
export const FIXED_INPUTS: Record<string, Player> = {
  "no key": holding(),
  "Down held": holding("down"),
  "Up held": holding("up"),
  "Left and Down held": holding("left", "down"),
  "parked off centre": parked(14, 40),
  "parked halfway up": parked(16, 29),
  "wall to wall": sweeping("left", "right", 34),
  "up and down": sweeping("up", "down", 8),
  "a short sweep": shuttling(13, 19, 40, 8),
  "a sweep at the line": shuttling(8, 24, 22, 22),
};
