import { basename } from "node:path";
import { itemAt } from "../../engine/numbers";
import { listSaves } from "../../storage/folders";
import type { Key, Pointer, Size } from "../../terminal/events";
import { Easel } from "../canvas";
import { Chooser } from "../chooser";
import { listFiles, savesProblemLine, type FileList } from "../file-list";
import type { Help, Page } from "../page";
import { banner, hintBar, standardArea, type Hint, type Picture } from "../picture";
import { padEnd } from "../text";
import type { Catalog } from "./catalog";
import { paintFairground } from "./fairground";
import { describeFile, FilesPage } from "./files-page";
import { ScoresPage } from "./scores-page";
import { SettingsPage } from "./settings-page";

const HINTS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "go in"],
  ["?", "help"],
  ["q", "leave"],
];

interface Item {
  name: string;
  about: string;
  open(): void;
}

/** The front door. */
export class MenuPage implements Page {
  private readonly easel = new Easel();
  private readonly chooser = new Chooser(() => this.items.length);
  private saves: FileList = { paths: [], problem: null };
  private items: Item[] = [];

  constructor(private readonly catalog: Catalog) {
    this.uncover();
  }

  picture(size: Size): Picture {
    const { left, top } = standardArea(size);
    const rows = this.items.map(({ name, about }, index) => `${index + 1} ${padEnd(name, 13)}${about}`);
    const area = { left: left + 3, top: top + 12, width: 74, height: rows.length + 2 };
    return {
      canvas: this.easel.canvas(size, [], (canvas) => paintFairground(canvas, top)),
      panels: [
        this.chooser.panel(area, "Welcome to the Carnival", rows, () => "enter"),
        banner(size, top + 22, [savesProblemLine(this.saves)]),
        hintBar(size, HINTS),
      ],
    };
  }

  help(): Help {
    const about = [
      "Choose with the arrows and Enter, a number, or a click. Leaving a game brings you back here.",
    ];
    return { about, keys: HINTS };
  }

  key(key: Key): void {
    const numbered = /^\d$/.test(key.text) ? Number(key.text) - 1 : -1;
    if (this.chooser.key(key)) return;
    if (this.items[numbered]) this.chooser.select(numbered);
    if (this.items[numbered] || key.name === "enter" || key.name === "space")
      itemAt(this.items, this.chooser.index).open();
    else if (key.name === "q") this.catalog.context.stage.close(this);
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  uncover(): void {
    this.saves = listFiles(() => listSaves(this.catalog.context.folder));
    this.items = this.listItems();
  }

  private listItems(): Item[] {
    const { catalog } = this;
    const { stage } = catalog.context;
    const saves = this.saves.paths;
    const [latest] = saves;
    const shelf = (kind: "saves" | "replays") => (): void => stage.push(new FilesPage(catalog, kind));
    const items: Item[] = [
      ...catalog.games.map((gameModule) => ({
        name: gameModule.title,
        about: gameModule.blurb,
        open: () => catalog.visit(() => gameModule.open(catalog.context)),
      })),
      {
        name: "High scores",
        about: "The top ten of each game",
        open: () => stage.push(new ScoresPage(catalog)),
      },
      { name: "Replays", about: "Watch a finished game again", open: shelf("replays") },
      {
        name: "Settings",
        about: "Colours, calm, and keys",
        open: () => stage.push(new SettingsPage(catalog)),
      },
    ];
    if (!latest) return items;
    // These come last, so that the other numbers never change.
    return [
      ...items,
      {
        name: "Continue",
        about: describeFile(catalog, basename(latest)),
        open: () => catalog.visit(() => catalog.resume(latest)),
      },
      {
        name: "Saved games",
        about: `${saves.length} unfinished, to continue or delete`,
        open: shelf("saves"),
      },
    ];
  }
}
