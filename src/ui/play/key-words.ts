import { FAIR, type RuleSet } from "../../engine/rule-sets";

const USUAL_WORDS = {
  exit: "leave",
  quit: "leave",
  "carry on": "continue",
  rematch: "again",
  "play again": "again",
};

/** Deluxe has one word for each thing. Classic keeps those of release 1, since a script may click on them. */
export const usualWord = (setup: { rules: RuleSet }, classic: keyof typeof USUAL_WORDS): string =>
  FAIR[setup.rules].hasUsualWords ? USUAL_WORDS[classic] : classic;
