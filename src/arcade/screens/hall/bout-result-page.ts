import type { Cancel } from "../../../engine/clock";
import type { GameTypes } from "../../../engine/game";
import { ENDS, otherEnd } from "../../../table/bouts/versus";
import type { Size } from "../../../terminal/events";
import { contextOf, type BoutContext } from "../../../ui/bouts/bout-context";
import { rulingText } from "../../../ui/bouts/bout-words";
import { resultLayout } from "../../../ui/play/result-layout";
import { Decor, heading } from "../../../ui/render/decor";
import { banner, topBar, type Picture } from "../../../ui/render/picture";
import { accent, bold, dim, shown, tint } from "../../../ui/render/text";
import type { Action } from "../../../ui/stage/actions";
import type { Page } from "../../../ui/stage/page";
import { HallTable } from "../../hall/hall-table";
import { TableBout } from "../../hall/table-bout";
import { ratingText } from "../../ratings";
import { nextMatchLines, tableActions, talkLine, titleOf, viewOf } from "./at-table";
import type { HallContext } from "./hall-context";
import { changeText } from "./player-page";

/** In a cup, after this the bracket shows by itself. */
const BRACKET_AFTER_MS = 8000;

/** How a bout ended, what it did to the ratings, and who plays next. */
export class BoutResultPage implements Page {
  readonly name = "bout-result";
  readonly about = ["The result and the replay are in each player's own account."];
  private readonly decor = new Decor();
  private readonly seen: BoutContext<GameTypes>;
  private readonly cancelBracket: Cancel | null;

  constructor(
    private readonly context: HallContext,
    private readonly table: HallTable,
    private readonly bout: TableBout,
    private readonly showTable: () => void,
  ) {
    const { stage } = context;
    this.seen = contextOf(stage, viewOf(context, table, bout));
    this.cancelBracket = table.cup && stage.clock.after(BRACKET_AFTER_MS, showTable);
  }

  picture(size: Size): Picture {
    const { context, table, bout } = this;
    const { ruling, names } = bout.referee.card;
    const { headingRow, headlineRow, summary, topTen: below } = resultLayout(size, true);
    const first = ruling?.winner ?? "host";
    const score = `${bout.score[first]}-${bout.score[otherEnd(first)]}`;
    const headline = ruling
      ? `${rulingText(ruling, names)}${ruling.how === "played" ? ", " : " at "}${score}`
      : "";
    const cupNews = table.cup?.champion
      ? bold(accent(`★ ${shown(table.cup.champion.name)} wins the cup ★`))
      : "";
    const lines = [this.ratingLine, cupNews, ...nextMatchLines(context, table), "", talkLine(context, table)];
    return {
      decor: this.decor.get(size, [headingRow], () => ({
        backdrop: headingRow === null ? [] : [heading(this.headingText, size, headingRow)],
      })),
      panels: [
        topBar(size, titleOf(table)),
        banner(size, headlineRow, [bold(headline)]),
        ...bout.game.versus.summary(this.seen, summary, size),
        banner(size, below.top, lines),
      ],
    };
  }

  actions(): Action[] {
    const label = this.table.cup ? "the cup" : "the table";
    return [{ keys: ["tab"], label, run: this.showTable }, ...tableActions(this.context, this.table)];
  }

  close(): string[] {
    this.cancelBracket?.();
    return [];
  }

  private get headingText(): string {
    const { winner, how } = this.bout.referee.card.ruling ?? {};
    const { role } = this.seen.seat;
    if (how === "abandoned" || (winner && role === "watcher")) return "GAME OVER";
    return !winner ? "A DRAW" : winner === role ? "YOU WIN" : "YOU LOSE";
  }

  private get ratingLine(): string {
    const { changes, problem, players, referee } = this.bout;
    if (problem) return tint("bad", `Not kept yet: ${problem}.`);
    const parts = ENDS.flatMap((end) => {
      const rated = changes?.[end];
      return rated
        ? `${shown(players[end].name)} ${bold(ratingText(rated.rating))} ${changeText(rated.change)}`
        : [];
    });
    const isWorthless = referee.card.ruling?.winner && ENDS.every((end) => changes?.[end]?.change === 0);
    if (isWorthless) return dim("The same winner again, so the ratings stay. An upset would move them.");
    return parts.length > 0 ? parts.join("    ") : dim("That match was not rated.");
  }
}
