import type { RuleSet } from "../../engine/rule-sets";
import { usesProfile } from "../../storage/profile/profile";

const USUAL_WORDS = {
  exit: "leave",
  quit: "leave",
  "carry on": "continue",
  rematch: "again",
  "play again": "again",
};

/** Deluxe has one word for each thing. Classic keeps those of release 1, since a script may click on them. */
export const usualWord = (setup: { rules: RuleSet }, classic: keyof typeof USUAL_WORDS): string =>
  usesProfile(setup) ? USUAL_WORDS[classic] : classic;
