import type { Goal } from "../goals/goal";

/** One puzzle of the ladder. */
export interface Rung {
  name: string;
  /** For each player. */
  darts: number;
  /** If it is not the best score. */
  goal?: Goal;
  /** Shown beside the board, in place of the goal's rule. */
  lesson?: string;
  /** Why the answer works. It is shown with the answer. */
  point?: string;
  /** As in a board file. */
  circles: string;
  /** How it was drawn for the rules that do not mind shapes. */
  formerly?: string;
}
