import { cycle } from "../../engine/numbers";
import { nameOfRules, RULE_NAMES, type RuleSet } from "../../engine/rule-sets";
import type { Size } from "../../terminal/events";
import type { Panel } from "../render/picture";
import { widthOf } from "../render/text";
import type { Action } from "../stage/actions";
import { hintText } from "../stage/hints";

export function rulesAction(rules: RuleSet, change: (other: RuleSet) => void): Action {
  const name = nameOfRules(rules);
  const help = "deluxe rules, or the classic ones of the first release";
  return {
    keys: ["v"],
    label: `rules: ${name}`,
    help,
    inFooter: false,
    run: () => change(cycle(RULE_NAMES, name, 1)),
  };
}

/** At the end of the top bar, because classic scripts may click on the rows and hints where they are. */
export function rulesSwitch({ columns }: Size, action: Action): Panel {
  const lines = [hintText([action])];
  const width = widthOf(lines.join()) + 1;
  return {
    left: columns - width,
    top: 0,
    width,
    height: 1,
    lines,
    ground: "bar",
    click: () => action.keys[0],
  };
}
