import { cycle } from "../../engine/numbers";
import { nameOfRules, RULE_NAMES, type RuleSet } from "../../engine/rule-sets";
import type { Size } from "../../terminal/events";
import { hintText, type Hint, type Panel } from "../render/picture";
import { widthOf } from "../render/text";

export const RULES_KEY = "v";

export const RULES_HELP: Hint = [RULES_KEY, "deluxe rules, or the classic ones of the first release"];

export const otherRules = (rules: RuleSet): RuleSet => cycle(RULE_NAMES, nameOfRules(rules), 1);

export const rulesHint = (rules: RuleSet): string => hintText([[RULES_KEY, `rules: ${nameOfRules(rules)}`]]);

/** At the end of the top bar, because classic scripts may click on the rows and hints where they are. */
export function rulesSwitch({ columns }: Size, rules: RuleSet): Panel {
  const line = rulesHint(rules);
  const width = widthOf(line) + 1;
  return {
    left: columns - width,
    top: 0,
    width,
    height: 1,
    lines: [line],
    ground: "bar",
    click: () => RULES_KEY,
  };
}
