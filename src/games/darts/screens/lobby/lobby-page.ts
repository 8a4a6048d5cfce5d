import { dayNumberOf, daysAfter, utcToday } from "../../../../engine/calendar";
import { clamp, cycle, itemAt } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import { readSave } from "../../../../storage/saves/saves";
import { Dailies } from "../../../../table/dailies";
import type { Size } from "../../../../terminal/events";
import { dailyNews, dailyStakes } from "../../../../ui/play/daily-news";
import { rulesAction, rulesSwitch } from "../../../../ui/play/rules-switch";
import type { Picture } from "../../../../ui/render/picture";
import { accent, dim, padEnd } from "../../../../ui/render/text";
import { outOfFooter, type Action } from "../../../../ui/stage/actions";
import type { Context } from "../../../../ui/stage/game-module";
import { hintLine, hintText } from "../../../../ui/stage/hints";
import { orExplain } from "../../../../ui/widgets/dialogs";
import { savesOf } from "../../../../ui/widgets/file-list";
import { freshBoard, sampleBoard, shippedBoard } from "../../boards";
import { nextUnder, PROGRESS } from "../../progress/chapter";
import { DAILY } from "../../progress/daily";
import { starsTally } from "../../progress/report";
import { BOOK_BEGINS, ladderSetup } from "../../puzzles";
import { RUNGS } from "../../rules/chapters/ladder";
import { puzzlesUnder, SKILLS, SOLO, type Terms } from "../../rules/setup";
import { storedDarts } from "../../stored";
import { openBooth, resumeBooth } from "../booth-page";
import { dailyStars, dailyStart, openDaily } from "../puzzle-page";
import { BoardsPage } from "./boards-page";
import { LadderPage } from "./ladder-page";
import { PickerPage, type Item } from "./picker-page";

const COMPANY: readonly (Pick<Terms, "players" | "computer"> & { text: string })[] = [
  { players: 1, computer: null, text: "alone" },
  ...SKILLS.map((computer) => ({ players: 2, computer, text: `against the ${computer} computer` })),
  ...[2, 3, 4].map((players) => ({ players, computer: null, text: `${players} people take turns` })),
];
const DART_COUNTS = [3, 5, 9];
const [DAILY_ROW, BOOTH_ROW] = [1, 2];

/** Where darts opens from the menu: the puzzles, the daily, the booth and the boards. */
export class LobbyPage extends PickerPage {
  readonly name = "lobby";
  private company = itemAt(COMPANY, 0);
  private darts: number = SOLO.darts;
  private daysBack = 0;
  private latestSave: string | undefined;
  private hand: Terms["hand"] = SOLO.hand;

  constructor(context: Context) {
    super(context, "Step up", "DARTS");
    this.uncover();
  }

  override picture(size: Size): Picture {
    const picture = super.picture(size);
    picture.panels.push(rulesSwitch(size, this.rulesAction));
    if (this.latestSave) picture.panels.push(hintLine(size, size.rows - 2, [this.continuing]));
    return picture;
  }

  uncover(): void {
    const { current, today } = new Dailies(DAILY, this.context);
    if (current !== today) this.daysBack = 1;
    [this.latestSave] = savesOf(this.context, storedDarts.game.name).paths;
  }

  protected override moreActions(): Action[] {
    const numbers = [..."1234"];
    const open = (key: string): void => {
      this.chooser.select(numbers.indexOf(key));
      this.open();
    };
    return [
      outOfFooter({ keys: numbers, shownAs: "1-4", label: "play that", run: open }),
      ...this.settings.map((action, index) =>
        index === 0 ? { ...action, label: "opponent" } : outOfFooter(action),
      ),
      { ...this.earlierDays, when: this.chooser.index === DAILY_ROW },
      this.continuing,
      this.rulesAction,
    ];
  }

  /** They are shown only with the booth and the boards, so a change goes there. */
  private get settings(): Action[] {
    const setting = (key: string, label: string, change: () => void): Action => ({
      keys: [key],
      label,
      run: () => {
        change();
        this.chooser.select(Math.max(BOOTH_ROW, this.chooser.index));
      },
    });
    const isSteady = this.hand === "steady";
    return [
      setting("o", this.company.text, () => (this.company = cycle(COMPANY, this.company, 1))),
      setting("d", `${this.darts} darts`, () => (this.darts = cycle(DART_COUNTS, this.darts, 1))),
      setting(
        "s",
        isSteady ? "a steady hand, not ranked" : "a swaying hand",
        () => (this.hand = isSteady ? "swaying" : "steady"),
      ),
    ];
  }

  private get earlierDays(): Action {
    const { workshop, clock } = this.context;
    // Before the books, each would have to be composed just for its picture.
    const most = workshop
      ? dayNumberOf(utcToday(clock)) - dayNumberOf(BOOK_BEGINS["dailies-of-2026"])
      : Infinity;
    const run = (key: string): number =>
      (this.daysBack = clamp(this.daysBack + (key === "left" ? 1 : -1), 0, most));
    return outOfFooter({ keys: ["left", "right"], shownAs: "←→", label: "earlier days", repeats: true, run });
  }

  private get continuing(): Action {
    const { context, latestSave = "" } = this;
    const run = (): void =>
      void orExplain(context.stage, "Cannot continue", () =>
        context.stage.push(resumeBooth(context, readSave(context.disk, latestSave, storedDarts))),
      );
    return outOfFooter({
      keys: ["c"],
      label: "continue the game that you left",
      when: latestSave !== "",
      run,
    });
  }

  /** Classic darts is the booth and no more. */
  private get rulesAction(): Action {
    const { context } = this;
    return rulesAction(context.rules, (rules) =>
      context.stage.push(openBooth(context, { ...SOLO, rules }, freshBoard)),
    );
  }

  protected get items(): Item[] {
    const { context, terms } = this;
    const dailies = new Dailies(DAILY, context);
    const progress = context.profile.read(PROGRESS);
    const next = nextUnder(progress, context.rules);
    const date = daysAfter(dailies.today, -this.daysBack);
    const news = dailyNews(dailies, date, dailyStars(context.profile, date), 0);
    const settingLines = this.settings.map((action) => hintText([action]));
    const row = (number: number, name: string, news: string): string => `${number} ${padEnd(name, 9)}${news}`;
    return [
      {
        row: row(1, "Puzzles", dim(`Next: ${next}, ${itemAt(RUNGS, next - 1).name}`)),
        about: [
          `A ladder of ${puzzlesUnder(context.rules)}. A hit turns its neighbours gray, so plan every dart before you throw.`,
          dim(starsTally(progress, context.rules)),
        ],
        preview: () => ladderSetup(next, context.rules),
        open: () => new LadderPage(context),
      },
      {
        row: row(
          2,
          "Daily",
          date === dailies.today
            ? news
            : `${dim(date)} ${dailies.counts(date) ? accent("counts") : dim("as practice")}`,
        ),
        about: [
          `One for all, harder toward the weekend. ${dailyStakes(dailies, date)}`,
          dim(`Streak: ${counted(dailies.streak, "day")}`),
          hintText([this.earlierDays]),
        ],
        preview: () => dailyStart(context, date)[0],
        open: () => openDaily(context, date),
      },
      {
        row: row(3, "Booth", dim("A new board each time")),
        about: ["Mind the big red that is easy to hit.", ...settingLines],
        preview: () => ({ board: sampleBoard(context.rules) }),
        open: () => openBooth(context, terms, freshBoard),
      },
      {
        row: row(4, "Boards", dim("The fair's own")),
        about: ["Each has its own top ten.", ...settingLines],
        preview: () => ({ board: shippedBoard("Clown.dat") }),
        open: () => new BoardsPage(context, terms),
      },
    ];
  }

  private get terms(): Terms {
    const { players, computer } = this.company;
    return { ...SOLO, rules: this.context.rules, players, computer, darts: this.darts, hand: this.hand };
  }
}
