// What a player is told of each goal.
import type { Goal, GoalName } from "./rules/goals/goal";

export const MARK = "★";

export const GOAL_WORDS: Record<GoalName, { title: string; question: string }> = {
  score: { title: "Best score", question: "which few circles score the most?" },
  clear: { title: "Clear the board", question: "how cheaply can it all turn gray?" },
  spare: { title: "Exact score", question: "which darts add up, and spare the marks?" },
  tether: { title: "The tether", question: "which route scores the most?" },
  win: { title: "Throw and win", question: "which throw beats a perfect reply?" },
};

export function ruleOf(goal: Goal): string {
  switch (goal.type) {
    case "score":
      return "Find the best score.";
    case "clear":
      return "Leave every circle gray, with the best score. A dart in gray still grays its neighbours.";
    case "spare":
      return `Score exactly ${goal.target}. Every dart must gray something new, and land clear of each ${MARK} and its neighbours.`;
    case "tether":
      return "Score the most. Each dart lands one or two steps from the last, along circles of any colour.";
    case "win":
      return `Each dart gets the perfect reply${goal.behind > 0 ? `, and you begin ${goal.behind} behind` : ""}. Win.`;
  }
}
