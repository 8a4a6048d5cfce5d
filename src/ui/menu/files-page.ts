import { basename } from "node:path";
import { Memo } from "../../engine/memo";
import { tolerate } from "../../engine/refusal";
import { removeFile } from "../../storage/files";
import { listReplays, listSaves } from "../../storage/folders";
import { parseGameId } from "../../storage/game-id";
import type { Key, Pointer, Size } from "../../terminal/events";
import { Chooser } from "../chooser";
import { ask, orExplain } from "../dialogs";
import { listFiles, whereLookedLines, type FileList } from "../file-list";
import type { Help, Page } from "../page";
import { banner, hintBar, pageArea, topBar, type Hint, type Picture } from "../picture";
import { accent, bold, dim, fit, shortened, shown, tint, wrap } from "../text";
import type { Catalog } from "./catalog";

const KINDS = {
  saves: {
    title: "Saved games",
    verb: "continue",
    list: listSaves,
    about: "Each unfinished game has a file of its own.",
  },
  replays: {
    title: "Replays",
    verb: "watch",
    list: listReplays,
    about: "The latest 20 are kept, and all that stand in a top ten.",
  },
};

/** From its name alone, so that a long list opens at once. */
export function describeFile({ games }: Catalog, file: string): string {
  const id = parseGameId(basename(file, ".json"));
  const gameModule = games.find(({ game }) => game.name === id?.game);
  return id && gameModule ? `${gameModule.title}, begun ${id.started}` : shown(file);
}

/** The saved games or the replays, newest first. */
export class FilesPage implements Page {
  private readonly chooser = new Chooser(() => this.paths.length);
  private readonly chosenCaption = new Memo<string>();
  private files: FileList = { paths: [], problem: null };

  constructor(
    private readonly catalog: Catalog,
    private readonly kind: keyof typeof KINDS,
  ) {
    this.uncover();
  }

  picture(size: Size): Picture {
    const { left, top, width, height } = pageArea(size);
    const { title, about } = KINDS[this.kind];
    const rows = this.paths.map((path) => ` ${fit(describeFile(this.catalog, basename(path)), width - 26)}`);
    const list = this.chooser.panel(
      { left: left + 10, top: top + 2, width: width - 20, height: height - 6 },
      title,
      rows,
      () => "enter",
    );
    const content = rows.length > 0 ? list : banner(size, top + 9, this.whyEmpty);
    return {
      panels: [
        topBar(size, bold(title)),
        content,
        banner(size, top + height - 4, [accent(shortened(this.caption(), width - 2)), dim(about)]),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    return { about: [KINDS[this.kind].about], keys: this.hints };
  }

  key(key: Key): void {
    const { catalog } = this;
    const path = this.paths[this.chooser.index];
    if (key.name === "q" || key.name === "esc") catalog.context.stage.close(this);
    else if (this.chooser.key(key) || !path) return;
    else if (key.name === "enter")
      catalog.visit(() => (this.kind === "saves" ? catalog.resume(path) : catalog.watch(path)));
    else if (key.name === "d" && this.kind === "saves") this.askToDelete(path);
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  uncover(): void {
    this.files = listFiles(() => KINDS[this.kind].list(this.catalog.context.folder));
  }

  private get paths(): string[] {
    return this.files.paths;
  }

  private get whyEmpty(): string[] {
    const { problem } = this.files;
    if (problem) return wrap(shown(problem), 76).map((line) => tint("bad", line));
    return ["There are none yet.", "", ...whereLookedLines(this.catalog.context.folder)];
  }

  private get hints(): Hint[] {
    const remove: Hint[] = this.kind === "saves" ? [["d", "delete"]] : [];
    return [["↑↓", "choose"], ["enter", KINDS[this.kind].verb], ...remove, ["?", "help"], ["q", "back"]];
  }

  /** Only the chosen file is opened. */
  private caption(): string {
    const { catalog, kind, paths } = this;
    const path = paths[this.chooser.index];
    if (!path) return "";
    const read = (): string =>
      kind === "saves" ? catalog.captionOfSave(path) : catalog.captionOfReplay(path);
    return this.chosenCaption.get([paths, path], () => tolerate(read) ?? "This file cannot be read.");
  }

  private askToDelete(path: string): void {
    const { stage } = this.catalog.context;
    const remove = (): void => {
      orExplain(stage, "Not deleted", () => removeFile(path));
      this.uncover();
    };
    ask(
      stage,
      "Delete this game?",
      [describeFile(this.catalog, basename(path))],
      [
        { keys: ["y"], meaning: "delete it", choose: remove },
        { keys: ["n"], meaning: "keep it" },
      ],
    );
  }
}
