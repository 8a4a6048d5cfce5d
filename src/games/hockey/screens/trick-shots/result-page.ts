import { daysAfter, timeUntil, utcToday } from "../../../../engine/calendar";
import { sum } from "../../../../engine/numbers";
import { timeText } from "../../../../storage/scores/leaderboard";
import type { DailyTry } from "../../../../table/dailies";
import type { Size } from "../../../../terminal/events";
import { Decor, heading, HEADING_HEIGHT } from "../../../../ui/render/decor";
import { banner, centred, topBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, problemLine } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import { COPY_KEY, copyLine } from "../../../../ui/widgets/dialogs";
import { problemsAction } from "../../../../ui/widgets/questions";
import { dailySetup, shareLine, totalText } from "../../progress/daily";
import { standingOf } from "../../rules/game";
import { TRICKS_A_DAY, TRIES } from "../../rules/trick-shots/trick";
import { bindingsOn } from "../bindings";
import { watchAction } from "../result/watch";
import type { HostContext } from "../seat-context";
import { LIST_WIDTH, trickList } from "./card";
import { HOW_TRICKS_WORK } from "./words";

/** The first for which the stars are enough. */
const TITLES = [
  { least: TRICKS_A_DAY * TRIES, text: "PERFECT" },
  { least: 11, text: "SHARP" },
  { least: 6, text: "NOT BAD" },
  { least: 0, text: "TRICKY" },
];
const ROWS_UNDER_HEADING = 12;

export class TrickResultPage implements Page {
  readonly name = "result";
  readonly about = HOW_TRICKS_WORK;
  private readonly decor = new Decor();

  constructor(
    private readonly context: HostContext,
    private readonly daily: DailyTry,
  ) {}

  picture(size: Size): Picture {
    const { table } = this.context;
    const { share, problems, daily } = this;
    const stars = table.state.trickShots?.stars ?? [];
    const area = centred(size, LIST_WIDTH + 3, HEADING_HEIGHT + ROWS_UNDER_HEADING + 1);
    const top = area.top + HEADING_HEIGHT + 1;
    const title = TITLES.find(({ least }) => sum(stars) >= least)?.text ?? "";
    const { clock } = table.profile;
    const nextIn = `The next five come in ${timeUntil(daysAfter(utcToday(clock), 1), clock)}.`;
    const stakes = daily.isFirstTry && !table.lapse ? nextIn : `That was practice. ${nextIn}`;
    const total = `${bold(accent(`${totalText(stars)} stars`))} in ${timeText(standingOf(table.state).seconds)}`;
    const foot = problemLine(problems[0], size.columns) || share || "";
    return {
      decor: this.decor.get(size, [], () => ({ backdrop: [heading(title, size, area.top)] })),
      panels: [
        topBar(size, `${bold("Trick shots")} · ${daily.date}`),
        banner(size, top, [total]),
        { ...area, top: top + 1, height: TRICKS_A_DAY + 2, lines: trickList(stars), border: "faint" },
        { ...banner(size, top + TRICKS_A_DAY + 3, [dim(stakes), "", foot]), selectable: share !== null },
      ],
    };
  }

  actions(): Action[] {
    const { stage, table, leave } = this.context;
    const { share, daily } = this;
    return [
      {
        keys: [COPY_KEY],
        label: "copy the line",
        when: share !== null,
        run: () => copyLine(stage, share ?? ""),
      },
      {
        keys: ["r"],
        label: "practise",
        run: () => table.start(dailySetup({ ...daily, isFirstTry: false }, table.setup.rules)),
      },
      watchAction(this.context),
      problemsAction(stage, this.problems),
      wayOut("leave", leave, [bindingsOn(stage).quit, "esc"]),
    ];
  }

  /** Of the first try, also after practice. */
  private get share(): string | null {
    const { stage, table } = this.context;
    return shareLine(table.profile, this.daily.date, stage.look.unicode);
  }

  private get problems(): string[] {
    const { storage, profile } = this.context.table;
    return [...storage.problems, ...profile.problems];
  }
}
