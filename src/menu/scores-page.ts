import { existsSync } from "node:fs";
import { itemAt } from "../engine/numbers";
import { replayPath } from "../storage/disk/folders";
import { GAME_ID } from "../storage/saves/game-id";
import type { Entry } from "../storage/scores/leaderboard";
import { problemsOf, readScores } from "../storage/scores/scores";
import type { Key, Size } from "../terminal/events";
import { Decor, heading, HEADING_HEIGHT } from "../ui/render/decor";
import { banner, hintBar, isRoomy, pageArea, topBar, type Hint, type Picture } from "../ui/render/picture";
import { accent, bold, dim, shortened, shown, tint, wrap } from "../ui/render/text";
import type { GameModule } from "../ui/stage/game-module";
import type { Help, Page } from "../ui/stage/page";
import { Chooser } from "../ui/widgets/chooser";
import { tell } from "../ui/widgets/dialogs";
import { whereLookedLines } from "../ui/widgets/file-list";
import { topTenPanel } from "../ui/widgets/top-ten";
import type { Catalog } from "./catalog";

const HINTS: Hint[] = [
  ["tab", "next table"],
  ["↑↓", "choose"],
  ["enter", "watch its replay"],
  ["?", "help"],
  ["q", "back"],
];

interface Sheet {
  gameModule: GameModule;
  entries: Entry[];
  problems: string[];
}

/** Every top ten, one at a time. */
export class ScoresPage implements Page {
  private readonly sheets: Sheet[];
  private readonly chooser = new Chooser(() => this.sheet.entries.length);
  private readonly decor = new Decor();
  private index = 0;

  constructor(private readonly catalog: Catalog) {
    this.sheets = catalog.games.flatMap((gameModule) => {
      const scores = readScores(catalog.context.folder, gameModule.leaderboard);
      const leagues = scores.leagues.length > 0 ? scores.leagues : [[]];
      return leagues.map((entries) => ({ gameModule, entries, problems: problemsOf(scores) }));
    });
  }

  picture(size: Size): Picture {
    const { left, top, width, height } = pageArea(size);
    const { gameModule, entries, problems } = this.sheet;
    const marked = entries.slice(this.chooser.index, this.chooser.index + 1);
    const roomy = isRoomy(size);
    const tableTop = top + (roomy ? HEADING_HEIGHT + 5 : height < 24 ? 2 : 4);
    const area = { left: left + 1, top: tableTop, width: width - 2, height: roomy ? 24 : 13 };
    const topTen = topTenPanel(area, {
      leaderboard: gameModule.leaderboard,
      entries,
      marked,
      isReadable: problems.length === 0,
      choose: (index) => this.chooser.select(index),
    });
    const trouble = problems
      .flatMap((problem) => wrap(shown(problem), area.width))
      .map((line) => tint("bad", line));
    const notes =
      entries.length + trouble.length === 0 ? whereLookedLines(this.catalog.context.folder) : trouble;
    const settings = marked.map((entry) => dim(shortened(entry.settings, area.width)));
    const under = area.top + area.height;
    return {
      decor: this.decor.get(size, [], () => ({
        backdrop: roomy ? [heading("HIGH SCORES", size, top + 2)] : [],
      })),
      panels: [
        topBar(size, bold("High scores")),
        banner(size, tableTop - (height < 24 ? 1 : 2), [
          `◂ ${bold(accent(gameModule.title))} ${dim(`(${this.index + 1} of ${this.sheets.length})`)} ▸`,
        ]),
        topTen,
        banner(size, under, [...settings, ...notes].slice(0, size.rows - 1 - under)),
        hintBar(size, HINTS),
      ],
    };
  }

  help(): Help {
    return { about: ["Darts and the merchant game have a table for each kind of game played."], keys: HINTS };
  }

  key(key: Key): void {
    const { name } = key;
    const turn = name === "left" || name === "shift+tab" ? -1 : name === "right" || name === "tab" ? 1 : 0;
    if (turn !== 0) {
      this.index = (this.index + turn + this.sheets.length) % this.sheets.length;
      this.chooser.select(0);
    } else if (name === "enter") this.watch(this.sheet.entries[this.chooser.index]);
    else if (name === "q" || name === "esc") this.catalog.context.stage.close(this);
    else this.chooser.key(key);
  }

  private get sheet(): Sheet {
    return itemAt(this.sheets, this.index);
  }

  private watch(entry: Entry | undefined): void {
    const { catalog } = this;
    if (!entry) return;
    const path = replayPath(catalog.context.folder, entry.replay);
    if (GAME_ID.test(entry.replay) && existsSync(path)) catalog.visit(() => catalog.watch(path));
    else tell(catalog.context.stage, "No replay", ["This entry has no replay in the saves folder."]);
  }
}
