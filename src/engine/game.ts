import type { RuleSet } from "./rule-sets";

/** The types that a game is made of. Every one of them is plain JSON data. */
export interface GameTypes {
  /** What was chosen before the start. */
  setup: { rules: RuleSet };
  state: { setup: { rules: RuleSet } };
  command: unknown;
  /** Something that happened during a tick. */
  event: unknown;
  outcome: unknown;
  /** What a spectator sees of a state. */
  scene: unknown;
  /** What the computer players remember between ticks. */
  minds: unknown;
}

/** A pure state machine: the same setup, seed and commands give the same game everywhere. */
export interface Game<T extends GameTypes> {
  name: string;
  /** The version of the setup's rule set. */
  rulesVersion(setup: { rules: RuleSet }): number;
  ticksPerSecond: number;
  /** True if a tick with commands in it takes no game time, so that each can have one at once, even in a pause. */
  commandsTakeNoTime: boolean;
  start(setup: T["setup"], seed: number): T["state"];
  /** True when nothing can happen until a player acts. */
  waits(state: T["state"]): boolean;
  step(state: T["state"], commands: readonly T["command"][]): Step<T>;
  outcome(state: T["state"]): T["outcome"] | null;
  camera: Camera<T>;
  computer?: Computer<T>;
}

export interface Step<T extends GameTypes> {
  state: T["state"];
  events: T["event"][];
}

/** How a game is filmed, so that its replays can be watched without its rules. */
export interface Camera<T extends GameTypes> {
  ticksPerFrame: number;
  /** How many frames a replay lingers on a state in which the game waited. */
  framesPerWait(state: T["state"]): number;
  scene(state: T["state"]): T["scene"];
  /** Names an event that a viewer can jump to. */
  landmark(event: T["event"]): string | null;
}

/** Computer players: one more source of the commands that people send. */
export interface Computer<T extends GameTypes> {
  start(setup: T["setup"], seed: number): T["minds"];
  /** True for a command that only a computer player may send. */
  controls(setup: T["setup"], command: T["command"]): boolean;
  think(minds: T["minds"], state: T["state"]): { minds: T["minds"]; commands: T["command"][] };
}
