import { dim, padEnd, padStart } from "../../../../ui/render/text";
import type { Context } from "../../../../ui/stage/game-module";
import { starsText } from "../../../../ui/widgets/stars";
import { PROGRESS } from "../../progress/chapter";
import { starsTally } from "../../progress/report";
import { ladderSetup } from "../../puzzles";
import { RUNGS } from "../../rules/puzzles/ladder";
import { openLadder } from "../puzzle-page";
import { STARS_RULE } from "../result/puzzle-result-page";
import { PickerPage, type Item } from "./picker-page";

export class LadderPage extends PickerPage {
  constructor(context: Context) {
    super(context, "Puzzles");
    this.uncover();
  }

  uncover(): void {
    this.chooser.select(this.context.profile.read(PROGRESS).next - 1);
  }

  protected get items(): Item[] {
    const progress = this.context.profile.read(PROGRESS);
    return RUNGS.map(({ name, darts }, index) => {
      const number = index + 1;
      return {
        row: `${padStart(String(number), 2)} ${padEnd(name, 15)}${dim(`${darts} darts`)}   ${starsText(progress.stars[number] ?? 0)}`,
        about: [`You have ${starsTally(progress)}.`, dim(STARS_RULE)],
        circles: () => ladderSetup(number).board.circles,
        open: () => openLadder(this.context, number),
      };
    });
  }
}
