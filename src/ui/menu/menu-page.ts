import { itemAt } from "../../engine/numbers";
import { graphicsOf } from "../../graphics/look";
import { listSaves } from "../../storage/folders";
import type { Graphics } from "../../storage/looks";
import type { Key, Pointer, Size } from "../../terminal/events";
import { Chooser } from "../chooser";
import { Decor } from "../decor";
import { changeSettings, isFirstTelling } from "../dialogs";
import { listFiles, savesProblemLine, type FileList } from "../file-list";
import type { Help, Page } from "../page";
import { banner, hintBar, standardArea, type Hint, type Picture } from "../picture";
import { accent, padEnd } from "../text";
import type { Catalog } from "./catalog";
import { fairground, SIGN_ROWS } from "./fairground";
import { describeFile, FilesPage } from "./files-page";
import { ScoresPage } from "./scores-page";
import { GRAPHICS_KEY, SettingsPage } from "./settings-page";

const HINTS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "go in"],
  ["?", "help"],
  ["q", "leave"],
];

const OFFER = `This terminal can draw real pixels. ${accent(GRAPHICS_KEY)} tries them.`;

interface Item {
  name: string;
  about: string;
  open(): void;
}

/** The front door. */
export class MenuPage implements Page {
  private readonly decor = new Decor();
  /** The real pixels that are on offer. They are, in one run only. */
  private offer: Graphics | undefined;
  private readonly chooser = new Chooser(() => this.items.length);
  private saves: FileList = { paths: [], problem: null };
  private items: Item[] = [];

  constructor(private readonly catalog: Catalog) {
    this.uncover();
  }

  picture(size: Size): Picture {
    const { left, top, width, height } = standardArea(size);
    const isLit = height >= 24;
    const rows = this.items.map(({ name, about }, index) => `${index + 1} ${padEnd(name, 13)}${about}`);
    const area = {
      left: left + Math.floor((width - 74) / 2),
      top: top + SIGN_ROWS[isLit ? "lit" : "plain"],
      width: 74,
      height: rows.length + 2,
    };
    return {
      decor: this.decor.get(size, [], () => fairground(size.columns, top, isLit)),
      panels: [
        this.chooser.panel(area, "Welcome to the Carnival", rows, () => "enter"),
        banner(size, top + height - 2, [savesProblemLine(this.saves) || (this.offer ? OFFER : "")]),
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
    else if (key.name === GRAPHICS_KEY && this.offer) this.tryPixels(this.offer);
    else if (key.name === "q") this.catalog.context.stage.close(this);
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  uncover(): void {
    this.saves = listFiles(() => listSaves(this.catalog.context.folder));
    this.items = this.listItems();
  }

  detected(): void {
    const { stage } = this.catalog.context;
    const pixels = graphicsOf(stage.look).find((graphics) => graphics === "kitty" || graphics === "sixel");
    if (pixels && stage.settings.current.graphics === "auto" && isFirstTelling(stage, "pixels"))
      this.offer = pixels;
  }

  private tryPixels(graphics: Graphics): void {
    const { stage } = this.catalog.context;
    this.offer = undefined;
    stage.push(new SettingsPage(this.catalog));
    changeSettings(stage, { graphics });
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
        about: describeFile(catalog, latest),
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
