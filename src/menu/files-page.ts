import { basename } from "node:path";
import { tolerate } from "../engine/refusal";
import { listReplays, listSaves, saveFoldersOf } from "../storage/disk/folders";
import { parseGameId, PUZZLE } from "../storage/saves/game-id";
import { STANDARD_SIZE, type Pointer, type Size } from "../terminal/events";
import { banner, pageArea, topBar, type Picture } from "../ui/render/picture";
import { accent, bold, dim, fit, shortened, shown, tint, widthOf, wrap } from "../ui/render/text";
import { wayOut, type Action } from "../ui/stage/actions";
import type { Context, Summary } from "../ui/stage/game-module";
import type { Page } from "../ui/stage/page";
import { Chooser } from "../ui/widgets/chooser";
import { orExplain } from "../ui/widgets/dialogs";
import { ask } from "../ui/widgets/questions";
import { listFiles, whereLookedLines, type FileList } from "../ui/widgets/file-list";
import type { Catalog } from "./catalog";

const KINDS = {
  saves: {
    title: "Saved games",
    verb: "continue",
    list: (context: Context) => listSaves(context.disk, saveFoldersOf(context)),
    about: "Each unfinished game has a file of its own.",
  },
  replays: {
    title: "Replays",
    verb: "watch",
    list: ({ disk, folder }: Context) => listReplays(disk, folder),
    about: "The latest 20 are kept, and all that stand in a top ten.",
  },
};

/** In columns, on a standard screen. */
const COLUMNS = { begun: 13, what: 23, who: 18 };

export const summaryLine = ({ what, who, result }: Summary): string => shown(`${what} · ${who} · ${result}`);

/** From its name alone. */
export function describeFile({ games }: Catalog, path: string): string {
  const id = parseGameId(basename(path, ".json"));
  const title = id?.game === PUZZLE ? "A puzzle" : games.find(({ game }) => game.name === id?.game)?.title;
  return id && title ? `${title}, begun ${id.started}` : shown(basename(path));
}

/** The saved games or the replays, newest first. */
export class FilesPage implements Page {
  private readonly chooser = new Chooser(() => this.paths.length);
  /** Null for a file that cannot be read, and undefined for one that is on its way. */
  private readonly summaries = new Map<string, Summary | null | undefined>();
  private files: FileList = { paths: [], problem: null };

  constructor(
    private readonly catalog: Catalog,
    private readonly kind: keyof typeof KINDS,
  ) {
    this.uncover();
  }

  get name(): string {
    return this.kind;
  }

  picture(size: Size): Picture {
    const { left, top, width, height } = pageArea(size);
    const { title, about } = KINDS[this.kind];
    const area = { left, top: top + 2, width, height: height - 6 };
    // Only the files in view are opened, so that a long list is no slower.
    const rows = this.paths.map((path, index) =>
      this.chooser.isInView(index, area) ? this.row(path, width - 4) : "",
    );
    const list = this.chooser.panel(area, title, rows, () => "enter");
    const content = rows.length > 0 ? list : banner(size, top + 9, this.whyEmpty);
    return {
      panels: [
        topBar(size, bold(title)),
        content,
        banner(size, top + height - 4, [accent(shortened(this.caption, width - 2)), dim(about)]),
      ],
    };
  }

  get about(): string[] {
    return [KINDS[this.kind].about];
  }

  actions(): Action[] {
    const { catalog, kind } = this;
    const path = this.paths[this.chooser.index] ?? "";
    const onFile = { when: path !== "", keepsPlace: true };
    const open = (): void =>
      kind === "saves" ? catalog.visit(() => catalog.resume(path)) : catalog.visitReplay(path);
    const remove = { keys: ["d"], label: "delete", ...onFile, run: () => this.askToDelete(path) };
    return [
      this.chooser.action,
      { keys: ["enter"], label: KINDS[kind].verb, ...onFile, run: open },
      ...(kind === "saves" ? [remove] : []),
      wayOut("back", () => catalog.context.stage.close(this)),
    ];
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  uncover(): void {
    if (this.kind === "saves") this.summaries.clear();
    this.files = listFiles(() => KINDS[this.kind].list(this.catalog.context));
  }

  private get paths(): string[] {
    return this.files.paths;
  }

  private get whyEmpty(): string[] {
    const { problem } = this.files;
    if (problem) return wrap(shown(problem), 76).map((line) => tint("bad", line));
    return ["There are none yet.", "", ...whereLookedLines(this.catalog.context)];
  }

  /** The chosen row, with nothing cut. */
  private get caption(): string {
    const path = this.paths[this.chooser.index];
    const summary = path && this.summaryOf(path);
    return summary ? summaryLine(summary) : "";
  }

  private row(path: string, width: number): string {
    const summary = this.summaryOf(path);
    if (!summary)
      return ` ${fit(`${describeFile(this.catalog, path)}${summary === null ? ", cannot be read" : ""}`, width)}`;
    const begun =
      parseGameId(basename(path, ".json"))?.started.slice("2026-".length) ?? basename(path, ".json");
    const spare = Math.floor(Math.max(0, width - STANDARD_SIZE.columns) / 4);
    const cell = (text: string, columns: number): string => `${fit(text, columns + spare - 1)} `;
    const start =
      cell(begun, COLUMNS.begun) + cell(summary.what, COLUMNS.what) + cell(summary.who, COLUMNS.who);
    return ` ${start}${fit(summary.result, width - widthOf(start))}`;
  }

  private summaryOf(path: string): Summary | null | undefined {
    const { catalog, kind, summaries } = this;
    const read = (): Summary =>
      kind === "saves" ? catalog.summaryOfSave(path) : catalog.summaryOfReplay(path);
    if (summaries.has(path)) return summaries.get(path);
    summaries.set(path, undefined);
    catalog.context.disk.fetch(path, () => {
      summaries.set(path, tolerate(read));
      catalog.context.stage.redraw();
    });
    return summaries.get(path);
  }

  private askToDelete(path: string): void {
    const { stage, disk } = this.catalog.context;
    const remove = (): void => {
      orExplain(stage, "Not deleted", () => disk.remove(path));
      this.uncover();
    };
    const text = [describeFile(this.catalog, path), this.caption];
    ask(stage, "Delete this game?", text, [
      { keys: ["y"], label: "delete it", run: remove },
      { keys: ["n", "q"], label: "keep it" },
    ]);
  }
}
