import { capitalized, quote } from "../../../engine/words";
import type { Key } from "../../../terminal/events";
import { LateKeys } from "../../../ui/play/late-keys";
import { keyLabel, shortened } from "../../../ui/render/text";
import { described, type Action } from "../../../ui/stage/actions";
import { Stage } from "../../../ui/stage/stage";
import type { Names } from "../players";
import { DIRECTIONS, type Direction } from "../rules/physics/slider";
import { SIDES, type Side } from "../rules/setup";

export type Control = `${Side} ${Direction}` | "pause" | "quit";
export type Bindings = Record<Control, string>;

export const DEFAULT_BINDINGS: Bindings = {
  "bottom up": "up",
  "bottom left": "left",
  "bottom down": "down",
  "bottom right": "right",
  "top up": "w",
  "top left": "a",
  "top down": "s",
  "top right": "d",
  pause: "p",
  quit: "q",
};

/** The letters in the places of W, A, S and D. */
export const KEYBOARD_LAYOUTS = [
  { name: "QWERTY/QWERTZ", keys: "wasd" },
  { name: "AZERTY", keys: "zqsd" },
  { name: "Dvorak", keys: ",aoe" },
  { name: "Colemak", keys: "wars" },
] as const;

export const CONTROLS = Object.keys(DEFAULT_BINDINGS) as Control[];

/** Where pause and quit go when a slider takes their key: far from both hands. */
const SPARE_KEYS = [..."pqxmbvuoiyg"];
/** These mean something else wherever pause and quit are read. */
const KEPT_FROM_COMMANDS = ["s", "r", "c", "n", "!", "enter"];

const isCommand = (control: Control): boolean => control === "pause" || control === "quit";

/** Why `key` cannot be given to `control`, or null if it can. */
export function objectionTo(control: Control, key: string): string | null {
  if (key === "?") return "? is always help.";
  if (!/^(\S|up|down|left|right|enter|space|tab|backspace)$/u.test(key)) return `${key} cannot be used.`;
  return isCommand(control) && KEPT_FROM_COMMANDS.includes(key)
    ? `${key} is needed in the pause or after a match.`
    : null;
}

/** Gives a key to a control. A control that had it gets another, so that no two ever clash. */
export function rebind(
  bindings: Bindings,
  control: Control,
  key: string,
): { bindings: Bindings; moved: Control | null } {
  const moved = CONTROLS.find((other) => other !== control && bindings[other] === key) ?? null;
  const rebound = { ...bindings, [control]: key };
  if (moved) {
    const spare = SPARE_KEYS.find((candidate) => !Object.values(rebound).includes(candidate));
    rebound[moved] = (isCommand(moved) ? spare : undefined) ?? bindings[control];
  }
  return { bindings: rebound, moved };
}

/** The usual keys, as they lie on a layout. */
export function bindingsFor({ keys }: (typeof KEYBOARD_LAYOUTS)[number]): Bindings {
  const [up = "", left = "", down = "", right = ""] = keys;
  return bindingsFrom({ "top up": up, "top left": left, "top down": down, "top right": right });
}

/** A file that was edited by hand has its clashes resolved in the same way, with the sliders' keys winning. */
function bindingsFrom(stored: Readonly<Record<string, string>>): Bindings {
  let bindings = DEFAULT_BINDINGS;
  for (const control of CONTROLS.toReversed()) {
    const key = stored[control];
    if (key !== undefined && !objectionTo(control, key)) bindings = rebind(bindings, control, key).bindings;
  }
  return bindings;
}

export const bindingsOn = ({ settings }: Stage): Bindings => bindingsFrom(settings.current.keys);

/** Each entry of a file that is not what the game will use. */
export function keyProblems(stored: Readonly<Record<string, string>>): string[] {
  const bindings = bindingsFrom(stored);
  return Object.entries(stored).flatMap(([name, key]) => {
    const control = CONTROLS.find((each) => each === name);
    if (!control) return [`keys: ${quote(name)} is not an action. The actions are ${CONTROLS.join(", ")}.`];
    if (bindings[control] === key) return [];
    const cause = objectionTo(control, key) ?? `${key} is another action's key too.`;
    return [`keys: ${quote(name)}: ${cause} It is ${bindings[control]} for now.`];
  });
}

export function steeringOf(bindings: Bindings, key: string): { side: Side; direction: Direction } | null {
  for (const side of SIDES) {
    const direction = DIRECTIONS.find((candidate) => bindings[`${side} ${candidate}`] === key);
    if (direction) return { side, direction };
  }
  return null;
}

export function keyLabels(bindings: Bindings, side: Side): Record<Direction, string> {
  const label = (direction: Direction): string => keyLabel(bindings[`${side} ${direction}`]);
  return { up: label("up"), down: label("down"), left: label("left"), right: label("right") };
}

/** Such as "W A S D". */
export function keysText(bindings: Bindings, side: Side): string {
  const keys = (["up", "left", "down", "right"] as const).map(
    (direction) => bindings[`${side} ${direction}`],
  );
  return keys.join() === "up,left,down,right"
    ? "arrows"
    : keys.map((key) => capitalized(keyLabel(key))).join(" ");
}

/** Who steers with what, for a player who has both sliders, one, or none. */
export function steeringActions(bindings: Bindings, sides: readonly Side[], names: Names): Action[] {
  const labelOf = (side: Side): string => (sides.length === 2 ? shortened(names[side], 11) : "move");
  const keys = SIDES.map((side) => described(keysText(bindings, side), labelOf(side)));
  return sides.length === 0 ? [] : [...keys, described("mouse", labelOf("bottom"))];
}

const STILL_STEERING_MS = 1000;

/** Hands go on steering for a moment after the last goal, and such a key must not skip or start anything. */
export function lateSteering(stage: Stage): (key: Key) => boolean {
  const [bindings, lateKeys] = [bindingsOn(stage), new LateKeys(stage, STILL_STEERING_MS).expect()];
  return (key) => steeringOf(bindings, key.name) !== null && lateKeys.catches(key);
}
