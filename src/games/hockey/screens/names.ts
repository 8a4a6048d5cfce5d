import { capitalized } from "../../../engine/words";
import { bold, tint } from "../../../ui/text";
import type { Result } from "../rules/match";
import type { Setup, Side } from "../rules/setup";
import { SIDE_TONE } from "./paints";

export type Names = Record<Side, string>;

export const REMOTE_NAMES: Names = { top: "Guest", bottom: "Host" };

export function namesOf({ computer }: Setup): Names {
  const twins = computer.top !== null && computer.top === computer.bottom;
  const name = (side: Side): string =>
    capitalized(twins ? `${side} ${computer[side]}` : (computer[side] ?? side));
  return { top: name("top"), bottom: name("bottom") };
}

export const inColor = (side: Side, text: string): string => bold(tint(SIDE_TONE[side], text));

export function resultText(result: Result, names: Names): string {
  return result === "draw" ? "drawn" : inColor(result, names[result]);
}

export const wins = (name: string): string => `${name} ${name === "You" ? "win" : "wins"}`;
