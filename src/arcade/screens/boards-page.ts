import { daysAfter, utcToday } from "../../engine/calendar";
import type { GameTypes } from "../../engine/game";
import { cycle, itemAt } from "../../engine/numbers";
import { counted, grouped } from "../../engine/words";
import { Catalog } from "../../menu/catalog";
import { Replay } from "../../storage/saves/replay";
import { MAX_NAME_LENGTH } from "../../storage/scores/leaderboard";
import type { Pointer, Size } from "../../terminal/events";
import { banner, centred, pageArea, type Picture, topBar } from "../../ui/render/picture";
import { accent, bold, dim, fit, padStart, shortened, unstyled } from "../../ui/render/text";
import { watchFile } from "../../ui/replay/replay-tools";
import { type Action, wayOut } from "../../ui/stage/actions";
import type { Page } from "../../ui/stage/page";
import { Chooser } from "../../ui/widgets/chooser";
import { type BoardName, boardsOn, rowsOf } from "../boards";
import type { Board, BoardRow } from "../database/boards";
import { Desk } from "./desk";

const WIDTH = 60;
/** Beside the top: two bars, the title, two borders, a note, a gap and the neighbours. */
const OTHER_ROWS = 14;

/** How everyone here has done, one board at a time. */
export class ArcadeBoardsPage implements Page {
  readonly name = "arcade-boards";
  readonly about = [
    "A daily's board has the first tries that were played here. Equal results share a place.",
    "Once you have finished a daily, you can watch anybody's, or sail beside their ghost.",
  ];
  private readonly chooser = new Chooser(() => this.rows.length);
  private index = 0;
  private isYesterday = false;
  private loaded: { id: string; board: Board } | null = null;
  private isLoading = false;

  constructor(
    private readonly catalog: Catalog,
    private readonly desk: Desk,
  ) {
    const isLatest = ({ id }: BoardName): boolean => id === desk.latestBoard;
    this.isYesterday = !this.boards.some(isLatest) && desk.latestBoard !== null;
    this.index = Math.max(0, this.boards.findIndex(isLatest));
    this.load();
  }

  picture(size: Size): Picture {
    const { top, height } = pageArea(size);
    const { boards, chosen, board, rows, desk } = this;
    const area = {
      ...centred(size, WIDTH, 0),
      top: top + 3,
      height: Math.max(5, Math.min(rows.length + 2, height - 6)),
    };
    const lines = rows.map((row) => {
      if (!row) return dim(padStart("…", 7));
      const line = `${padStart(grouped(row.place), 7)}  ${fit(row.name, MAX_NAME_LENGTH + 2)}${padStart(row.text, WIDTH - 32)}`;
      return row.account === desk.account?.id ? bold(accent(line)) : line;
    });
    const title = board ? counted(board.total, "player") : "";
    const list = this.chooser.panel(
      area,
      title,
      lines.map((line, index) => (index === this.chooser.index ? unstyled(line) : line)),
      () => undefined,
    );
    const empty = {
      ...area,
      title,
      border: "faint",
      align: "center",
      lines: ["", dim(board ? "Nobody yet. Be the first." : "")],
    } as const;
    return {
      panels: [
        topBar(size, bold("The arcade's boards")),
        banner(size, top + 2, [
          `◂ ${bold(accent(chosen.title))} ${dim(`(${this.index + 1} of ${boards.length})`)} ▸`,
        ]),
        rows.length > 0 ? list : empty,
        banner(size, area.top + area.height, [dim(shortened(this.note, size.columns))]),
      ],
    };
  }

  actions(): Action[] {
    const { catalog, chosen, boards } = this;
    const { context } = catalog;
    const { gameModule, date = "" } = chosen;
    const turn = (key: string): void => {
      this.index = cycle([...boards.keys()], this.index, key === "tab" || key === "right" ? 1 : -1);
      this.load();
    };
    const otherDay = (): void => {
      this.isYesterday = !this.isYesterday;
      this.load();
    };
    const { race } = gameModule.dailyDoor ?? {};
    const mayWatch = this.hasFinished && Boolean(this.rows[this.chooser.index]);
    return [
      {
        keys: ["right", "left", "tab", "shift+tab"],
        shownAs: "←→",
        label: "board",
        repeats: true,
        run: turn,
      },
      { ...this.chooser.action, keys: ["up", "down"] },
      {
        keys: ["enter"],
        label: "watch",
        when: mayWatch,
        run: () => this.open((replay) => watchFile(context, { gameModule, replay })),
      },
      {
        keys: ["g"],
        label: "race",
        help: "sail the same voyage beside their ghost",
        when: mayWatch && race !== undefined,
        run: () => race && this.open((replay) => race(context, date, replay)),
      },
      {
        keys: ["y"],
        label: this.isYesterday ? "today" : "yesterday",
        when: chosen.kind === "daily",
        run: otherDay,
      },
      wayOut("back", () => context.stage.close(this)),
    ];
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  private get boards(): BoardName[] {
    const { games, context } = this.catalog;
    return boardsOn(games, daysAfter(utcToday(context.clock), -Number(this.isYesterday)));
  }

  private get chosen(): BoardName {
    return itemAt(this.boards, this.index);
  }

  /** Null until it has come. */
  private get board(): Board | null {
    return this.loaded?.id === this.chosen.id ? this.loaded.board : null;
  }

  private get rows(): (BoardRow | null)[] {
    return this.board ? rowsOf(this.board) : [];
  }

  private get hasFinished(): boolean {
    const { gameModule, date } = this.chosen;
    return Boolean(date && gameModule.daily?.firstTry(this.catalog.context.profile, date)?.isFinished);
  }

  private get note(): string {
    if (!this.desk.account) return this.desk.visitorLine;
    return this.chosen.kind === "daily" && !this.hasFinished
      ? "Finish this daily, and you can watch the others."
      : "";
  }

  /** One question at a time, however fast the boards are turned. */
  private load(): void {
    const { id } = this.chosen;
    const { stage } = this.catalog.context;
    if (this.isLoading) return;
    this.isLoading = true;
    this.desk.readBoard(id, pageArea(stage.size).height - OTHER_ROWS, (board) => {
      [this.loaded, this.isLoading] = [{ id, board }, false];
      this.chooser.select(this.rows.findIndex((row) => row?.account === this.desk.account?.id && row));
      if (id !== this.chosen.id) this.load();
      stage.redraw();
    });
  }

  private open(pageFor: (replay: Replay<GameTypes>) => Page): void {
    const { catalog } = this;
    const row = this.rows[this.chooser.index];
    if (!row) return;
    this.desk.readReplay(this.chosen, row, (replay) => {
      const { stage } = catalog.context;
      if (stage.top !== this) return;
      catalog.visit(() => pageFor(replay));
      stage.notice.show(`${row.name}: ${row.text}`);
    });
  }
}
