import type { Dice } from "../../../engine/dice";
import type { Course } from "./obstacles";
import type { Puck } from "./puck";
import type { Rally } from "./rally";
import type { BySide } from "./setup";
import type { Slider } from "./slider";

/** The part of a match that moves. */
export interface Ice extends Course {
  puck: Puck;
  sliders: BySide<Slider>;
  dice: Dice;
  rally: Rally;
}
