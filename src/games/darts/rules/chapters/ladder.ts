// Stars are kept by number, so a puzzle that has been released keeps its place.
import { CLEAR } from "./clear";
import type { Rung } from "./rung";
import { SCORE } from "./score";
import { SPARE } from "./spare";
import { TETHER } from "./tether";
import { WIN } from "./win";

export const RUNGS: readonly Rung[] = [...SCORE, ...CLEAR, ...SPARE, ...TETHER, ...WIN];
