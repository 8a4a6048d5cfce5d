import { dateOfDay, dayNumberOf, utcToday } from "../../../../engine/calendar";
import { cycle, itemAt } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import type { Key, Size } from "../../../../terminal/events";
import { RULES_KEY, rulesSwitch } from "../../../../ui/play/rules-switch";
import { hintText, type Hint, type Picture } from "../../../../ui/render/picture";
import { accent, dim, padEnd } from "../../../../ui/render/text";
import type { Context } from "../../../../ui/stage/game-module";
import { starsText } from "../../../../ui/widgets/stars";
import { freshBoard, shippedBoard } from "../../boards";
import { PROGRESS } from "../../progress/chapter";
import { starsTally, streakOn } from "../../progress/report";
import { starsFor } from "../../progress/stars";
import { dailySetup, ladderSetup } from "../../puzzles";
import { RUNGS } from "../../rules/puzzles/ladder";
import { SKILLS, SOLO, type Terms } from "../../rules/setup";
import { BoothPage } from "../booth-page";
import { openDaily } from "../puzzle-page";
import { BoardsPage } from "./boards-page";
import { LadderPage } from "./ladder-page";
import { PickerPage, type Item } from "./picker-page";

const COMPANY: readonly (Pick<Terms, "players" | "computer"> & { text: string })[] = [
  { players: 1, computer: null, text: "alone" },
  ...SKILLS.map((computer) => ({ players: 2, computer, text: `against the ${computer} computer` })),
  ...[2, 3, 4].map((players) => ({ players, computer: null, text: `${players} people take turns` })),
];
const DART_COUNTS = [3, 5, 9];
const DAILY_ROW = 1;
const SAMPLE_SEED = 2;

/** Where darts opens from the menu: the puzzles, the daily, the booth and the boards. */
export class LobbyPage extends PickerPage {
  private company = itemAt(COMPANY, 0);
  private darts: number = SOLO.darts;
  private daysBack = 0;
  private hand: Terms["hand"] = SOLO.hand;

  constructor(context: Context) {
    super(context, "Step up", "DARTS");
  }

  override picture(size: Size): Picture {
    const picture = super.picture(size);
    return { ...picture, panels: [...picture.panels, rulesSwitch(size, this.context.rules)] };
  }

  override key(key: Key): void {
    const { name } = key;
    const numbered = /^\d$/.test(key.text) ? Number(key.text) - 1 : -1;
    if (this.items[numbered]) {
      this.chooser.select(numbered);
      this.open();
    } else if (name === RULES_KEY) {
      // Classic darts is the booth and no more.
      this.context.stage.push(new BoothPage(this.context, { ...SOLO, rules: "classic" }, freshBoard));
    } else if (name === "o") this.company = cycle(COMPANY, this.company, 1);
    else if (name === "d") this.darts = cycle(DART_COUNTS, this.darts, 1);
    else if (name === "s") this.hand = this.hand === "steady" ? "swaying" : "steady";
    else if ((name === "left" || name === "right") && this.chooser.index === DAILY_ROW)
      this.daysBack = Math.max(0, this.daysBack + (name === "left" ? 1 : -1));
    else super.key(key);
    // These settings are shown only with the booth and the boards.
    if (["o", "d", "s"].includes(name)) this.chooser.select(Math.max(2, this.chooser.index));
  }

  protected override get hints(): Hint[] {
    const hints = super.hints;
    return [...hints.slice(0, 2), ["o", "opponent"], ...hints.slice(2)];
  }

  protected get items(): Item[] {
    const { context, terms } = this;
    const progress = context.profile.read(PROGRESS);
    const today = utcToday(context.clock);
    const date = dateOfDay(dayNumberOf(today) - this.daysBack);
    const result = progress.dailies[today];
    const news = result
      ? starsText(starsFor(result))
      : accent(progress.begun[today] ? "Unfinished" : "Waiting for you");
    const settings: Hint[] = [
      ["o", this.company.text],
      ["d", `${this.darts} darts`],
      ["s", this.hand === "steady" ? "a steady hand, not ranked" : "a swaying hand"],
    ];
    const settingLines = settings.map((hint) => hintText([hint]));
    const row = (number: number, name: string, news: string): string => `${number} ${padEnd(name, 9)}${news}`;
    return [
      {
        row: row(1, "Puzzles", dim(`Next: ${progress.next}, ${itemAt(RUNGS, progress.next - 1).name}`)),
        about: [
          "A ladder of forty. A hit turns its neighbours gray, so which few circles score the most?",
          dim(starsTally(progress)),
        ],
        circles: () => ladderSetup(progress.next).board.circles,
        open: () => new LadderPage(context),
      },
      {
        row: row(2, "Daily", date === today ? news : dim(`${date}, as practice`)),
        about: [
          "One puzzle for everyone, harder toward the weekend. Your first try counts.",
          dim(`Streak: ${counted(streakOn(progress, today), "day")}`),
          hintText([["←→", "earlier days"]]),
        ],
        circles: () => dailySetup(date, false).board.circles,
        open: () => openDaily(context, date),
      },
      {
        row: row(3, "Booth", dim("A new board each time")),
        about: ["Mind the big red that is easy to hit.", ...settingLines],
        circles: () => freshBoard(SAMPLE_SEED, { ...SOLO, rules: context.rules }).circles,
        open: () => new BoothPage(context, terms, freshBoard),
      },
      {
        row: row(4, "Boards", dim("The fair's own")),
        about: ["Each has its own top ten.", ...settingLines],
        circles: () => shippedBoard("Clown.dat").circles,
        open: () => new BoardsPage(context, terms),
      },
    ];
  }

  private get terms(): Terms {
    const { players, computer } = this.company;
    return { ...SOLO, rules: this.context.rules, players, computer, darts: this.darts, hand: this.hand };
  }
}
