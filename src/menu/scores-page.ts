import { cycle, itemAt } from "../engine/numbers";
import { replayPath } from "../storage/disk/folders";
import { GAME_ID } from "../storage/saves/game-id";
import type { Entry } from "../storage/scores/leaderboard";
import { problemsOf, readScores } from "../storage/scores/scores";
import type { Size } from "../terminal/events";
import { Decor, heading, HEADING_HEIGHT } from "../ui/render/decor";
import { banner, isRoomy, pageArea, topBar, type Picture } from "../ui/render/picture";
import { accent, bold, dim, shortened, shown, tint, wrap } from "../ui/render/text";
import { outOfFooter, wayOut, type Action } from "../ui/stage/actions";
import type { GameModule } from "../ui/stage/game-module";
import type { Page } from "../ui/stage/page";
import { Chooser } from "../ui/widgets/chooser";
import { tell } from "../ui/widgets/questions";
import { whereLookedLines } from "../ui/widgets/file-list";
import { NARROWING_KEY, topTenPanels } from "../ui/widgets/top-ten";
import type { Catalog } from "./catalog";

interface Sheet {
  gameModule: GameModule;
  entries: Entry[];
  /** Its top ten at each of the settings, where it mixes them. */
  narrowed: Entry[][];
  problems: string[];
}

/** Every top ten, one at a time. */
export class ScoresPage implements Page {
  readonly name = "scores";
  readonly about = [
    "Darts and the merchant game have a table for each kind of game played. Hockey has one, which can be narrowed to each.",
  ];
  private readonly sheets: Sheet[];
  private readonly chooser = new Chooser(() => this.entries.length);
  private readonly decor = new Decor();
  private sheet: Sheet;
  /** 0 for the whole sheet, and then each of its narrowed tables. */
  private narrowing = 0;

  constructor(private readonly catalog: Catalog) {
    this.sheets = catalog.games.flatMap((gameModule) => {
      const scores = readScores(catalog.context.disk, catalog.context.folder, gameModule.leaderboard);
      const leagues = scores.leagues.length > 0 ? scores.leagues : [[]];
      const narrowed = gameModule.leaderboard.leagues ? [] : scores.narrowed;
      return leagues.map((entries) => ({ gameModule, entries, narrowed, problems: problemsOf(scores) }));
    });
    this.sheet = itemAt(this.sheets, 0);
  }

  picture(size: Size): Picture {
    const { left, top, width, height } = pageArea(size);
    const { gameModule, problems } = this.sheet;
    const { entries, title } = this;
    const marked = entries.slice(this.chooser.index, this.chooser.index + 1);
    const roomy = isRoomy(size);
    const tableTop = top + (roomy ? HEADING_HEIGHT + 5 : height < 24 ? 2 : 4);
    const area = { left: left + 1, top: tableTop, width: width - 2, height: roomy ? 24 : 13 };
    const topTen = topTenPanels(area, {
      leaderboard: gameModule.leaderboard,
      entries,
      marked,
      title,
      isReadable: problems.length === 0,
      choose: (index) => this.chooser.select(index),
    });
    const trouble = problems
      .flatMap((problem) => wrap(shown(problem), area.width))
      .map((line) => tint("bad", line));
    const notes = entries.length + trouble.length === 0 ? whereLookedLines(this.catalog.context) : trouble;
    const settings = marked.map((entry) => dim(shortened(entry.settings, area.width)));
    const under = area.top + area.height;
    return {
      decor: this.decor.get(size, [], () => ({
        backdrop: roomy ? [heading("HIGH SCORES", size, top + 2)] : [],
      })),
      panels: [
        topBar(size, bold("High scores")),
        banner(size, tableTop - (height < 24 ? 1 : 2), [
          `◂ ${bold(accent(gameModule.title))} ${dim(`(${this.sheets.indexOf(this.sheet) + 1} of ${this.sheets.length})`)} ▸`,
        ]),
        ...topTen,
        banner(size, under, [...settings, ...notes].slice(0, size.rows - 1 - under)),
      ],
    };
  }

  actions(): Action[] {
    const { chooser, sheets } = this;
    const entry = this.entries[chooser.index];
    const turn = (key: string): void => {
      this.sheet = cycle(sheets, this.sheet, key === "tab" || key === "right" ? 1 : -1);
      this.narrow(0);
    };
    return [
      { keys: ["tab", "shift+tab", "left", "right"], label: "next table", repeats: true, run: turn },
      { ...chooser.action, keys: ["up", "down"] },
      {
        keys: ["enter"],
        label: "watch its replay",
        when: entry !== undefined,
        keepsPlace: true,
        run: () => this.watch(entry),
      },
      outOfFooter({
        keys: [NARROWING_KEY],
        label: "narrow it to the next settings",
        when: this.canNarrow,
        run: () => this.narrow(this.narrowing + 1),
      }),
      wayOut("back", () => this.catalog.context.stage.close(this)),
    ];
  }

  private get entries(): Entry[] {
    return this.sheet.narrowed[this.narrowing - 1] ?? this.sheet.entries;
  }

  private get canNarrow(): boolean {
    return this.sheet.narrowed.length > 1;
  }

  private get title(): string | undefined {
    const { narrowing, sheet } = this;
    if (narrowing > 0)
      return `Settings ${narrowing} of ${sheet.narrowed.length} · ${NARROWING_KEY} for the next`;
    return this.canNarrow ? `Top ten · ${NARROWING_KEY} narrows it to like settings` : undefined;
  }

  private narrow(narrowing: number): void {
    this.narrowing = narrowing % (this.sheet.narrowed.length + 1);
    this.chooser.select(0);
  }

  private watch(entry: Entry | undefined): void {
    const { catalog } = this;
    if (!entry) return;
    const path = replayPath(catalog.context.folder, entry.replay);
    if (GAME_ID.test(entry.replay) && catalog.context.disk.exists(path)) catalog.visitReplay(path);
    else
      tell(catalog.context.stage, "No replay", [
        catalog.context.files
          ? "This entry has no replay in the saves folder."
          : "Its replay is no longer kept.",
      ]);
  }
}
