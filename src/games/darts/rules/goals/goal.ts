// What a puzzle asks for. Every goal has the same hit, the same scores and the same graying.

export type Goal =
  /** The best score. */
  | { type: "score" }
  /** Every circle gray, with the best score. */
  | { type: "clear" }
  /** Exactly the target, with every dart turning something gray, and the marked circles still in colour. */
  | { type: "spare"; marked: number[]; target: number }
  /** The best score, each dart at most two circles from the last. */
  | { type: "tether" }
  /** More points than an opponent who begins ahead, and answers each dart perfectly. */
  | { type: "win"; behind: number };

export type GoalName = Goal["type"];

export const BEST_SCORE: Goal = { type: "score" };

/** Every line of play is tried, so a board with a goal is no larger. The darts are both players'. */
export const GOAL_LIMITS = { circles: 22, darts: 8 };

export const playersFor = ({ type }: Goal): number => (type === "win" ? 2 : 1);
