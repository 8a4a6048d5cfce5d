import type { RuleRow, RuleSet } from "../../../engine/rule-sets";

interface Options {
  /** Classic's saves would change what the menu's numbers open, for scripts that leave the booth. */
  savesBooth: boolean;
  /** Whether a dart lands on the middle of one of the picture's half blocks, so that the window matters. */
  snapsToBlocks: boolean;
  /** Whether a pause hides the sight and lets the sway move on. Otherwise it is a way to take aim. */
  pauseLosesAim: boolean;
  /** Whether a new board has traps and is fair, and the first throw passes on with each game. */
  setsTraps: boolean;
  /** Whether a result gives the best score that was possible. */
  showsBest: boolean;
  /** Whether circles are outlines where there are only letters. Classic scripts may be reading the screen. */
  outlinesLetters: boolean;
  /** Whether there are puzzles with other goals than the best score, on the ladder and as dailies. */
  hasGoals: boolean;
  /** Whether boards that looked rude are redrawn, or passed over. */
  mindsShapes: boolean;
  /** Whether two in the booth play two legs on one board, each beginning one. */
  playsDuels: boolean;
  /** Whether a new board for several players comes from a book, and so keeps nobody waiting. */
  readsBoards: boolean;
}

const CLASSIC: RuleRow<Options> = {
  version: 1,
  savesBooth: false,
  snapsToBlocks: true,
  pauseLosesAim: false,
  setsTraps: false,
  showsBest: false,
  outlinesLetters: false,
  hasGoals: false,
  mindsShapes: false,
  playsDuels: false,
  readsBoards: false,
};

const DELUXE_2: RuleRow<Options> = {
  ...CLASSIC,
  version: 2,
  savesBooth: true,
  snapsToBlocks: false,
  pauseLosesAim: true,
  setsTraps: true,
  showsBest: true,
  outlinesLetters: true,
};

export const RULES: Record<RuleSet, RuleRow<Options>> = {
  classic: CLASSIC,
  "deluxe-2": DELUXE_2,
  deluxe: { ...DELUXE_2, version: 3, hasGoals: true, mindsShapes: true, playsDuels: true, readsBoards: true },
};
