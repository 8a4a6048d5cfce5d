import { cycle, itemAt } from "../../../../engine/numbers";
import { bold, dim, padEnd, padStart, starsText } from "../../../../ui/render/text";
import type { Action } from "../../../../ui/stage/actions";
import type { Context } from "../../../../ui/stage/game-module";
import { GOAL_WORDS, ruleOf } from "../../goal-words";
import { nextUnder, PROGRESS } from "../../progress/chapter";
import { starsTally } from "../../progress/report";
import { ladderSetup } from "../../puzzles";
import { RUNGS } from "../../rules/chapters/ladder";
import type { Rung } from "../../rules/chapters/rung";
import type { GoalName } from "../../rules/goals/goal";
import { goalOf, puzzlesUnder } from "../../rules/setup";
import { openLadder } from "../puzzle-page";
import { STARS_RULE } from "../result/puzzle-result-page";
import { PickerPage, type Item } from "./picker-page";

const chapterOf = (rung: Rung): GoalName => goalOf(rung).type;

/** Every puzzle of the ladder, in one list. */
export class LadderPage extends PickerPage {
  readonly name = "ladder";

  constructor(context: Context) {
    super(context, "Puzzles");
    this.uncover();
  }

  uncover(): void {
    const { profile, rules } = this.context;
    this.chooser.select(nextUnder(profile.read(PROGRESS), rules) - 1);
  }

  protected override moreActions(): Action[] {
    const chapters = [...new Set(this.rungs.map(chapterOf))];
    const run = (key: string): void => {
      const chapter = cycle(chapters, this.chapter, key === "left" ? -1 : 1);
      this.chooser.select(this.rungs.findIndex((rung) => chapterOf(rung) === chapter));
    };
    return [{ keys: ["left", "right"], shownAs: "←→", label: "chapter", when: chapters.length > 1, run }];
  }

  protected get items(): Item[] {
    const { context } = this;
    const progress = context.profile.read(PROGRESS);
    const tally = starsTally(progress, context.rules);
    return this.rungs.map((rung, index) => {
      const number = index + 1;
      return {
        row: `${padStart(String(number), 2)} ${padEnd(rung.name, 16)}${dim(`${rung.darts} darts`)}  ${starsText(progress.stars[number] ?? 0)}`,
        about: [
          `${bold(GOAL_WORDS[chapterOf(rung)].title)} · ${tally}`,
          dim(rung.goal ? ruleOf(rung.goal) : STARS_RULE),
        ],
        preview: () => ladderSetup(number, context.rules),
        open: () => openLadder(context, number),
      };
    });
  }

  private get rungs(): Rung[] {
    return RUNGS.slice(0, puzzlesUnder(this.context.rules));
  }

  private get chapter(): GoalName {
    return chapterOf(itemAt(RUNGS, this.chooser.index));
  }
}
