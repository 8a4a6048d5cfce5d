import { minuteOf } from "../engine/calendar";
import { Memo } from "../engine/memo";
import { itemAt } from "../engine/numbers";
import { FAIR } from "../engine/rule-sets";
import { graphicsOf, type Graphics } from "../graphics/look";
import type { Area } from "../graphics/viewport";
import { NAMES } from "../storage/profile/names";
import type { Pointer, Size } from "../terminal/events";
import { Decor } from "../ui/render/decor";
import { banner, standardArea, type Panel, type Picture } from "../ui/render/picture";
import { accent, dim, keyLabel, padEnd, shortened } from "../ui/render/text";
import { outOfFooter, wayOut, type Action } from "../ui/stage/actions";
import type { Shortcut } from "../ui/stage/game-module";
import type { Page } from "../ui/stage/page";
import { MUTE_KEY } from "../ui/stage/sound";
import { Chooser, withoutSelection } from "../ui/widgets/chooser";
import { changeSettings, COPY_KEY, copyLine, isFirstTelling } from "../ui/widgets/dialogs";
import { savesOf, savesProblemLine, type FileList } from "../ui/widgets/file-list";
import { ask, CANCEL } from "../ui/widgets/questions";
import type { Catalog } from "./catalog";
import { dayLine, type DayLine } from "./day-line";
import { fairground, SIGN_ROWS } from "./fairground";
import { describeFile, FilesPage } from "./files-page";
import { ScoresPage } from "./scores-page";
import { GRAPHICS_KEY, SettingsPage } from "./settings-page";
import { continuing, shortcutsIn } from "./shortcuts";

/** Those of release 1. */
const FIRST_GAMES = 3;
const WELCOME = "Welcome to the Carnival";
const WIDTHS = { plain: 74, places: 29, shortcuts: 47 };
const OFFER = `This terminal can draw real pixels. ${accent(GRAPHICS_KEY)} tries them.`;
const SOUND_OFFER = `The games have sound. ${accent(keyLabel(MUTE_KEY))} turns it on, and off again, on any screen.`;

export const SHARE_KEY = "s";
const SHARE_OFFER = `That is all of the dailies. ${accent(SHARE_KEY)} has one line for them, to send to a friend.`;

interface Item {
  key: string;
  name: string;
  about: string;
  open(): void;
}

/** The front door. */
export class MenuPage implements Page {
  readonly name = "menu";
  readonly showsProgress = true;
  readonly about = [
    "Choose with the arrows and Enter, the key beside a name, or a click. Leaving a game brings you back here.",
  ];
  private readonly decor = new Decor();
  /** The real pixels that are on offer. They are, in one run only. */
  private offer: Graphics | undefined;
  private offersSound = false;
  private offersShare = false;
  private readonly chooser = new Chooser(() => this.items.length);
  private saves: FileList = { paths: [], problem: null };
  private items: Item[] = [];
  private readonly leftGame = new Memo<Shortcut | null>();
  private readonly listedShortcuts = new Memo<Shortcut[]>();
  private readonly shortcutChooser = new Chooser(() => this.shortcuts.length);
  private isOnShortcuts = false;
  /** The last day whose dailies are known to be all finished. Only a newer one is announced. */
  private completeDate: string | null;

  constructor(protected readonly catalog: Catalog) {
    this.completeDate = this.dateOfCompleteDay;
    this.uncover();
  }

  picture(size: Size): Picture {
    const { left, top, width, height } = standardArea(size);
    const isLit = height >= 24;
    const isPersonal = this.shortcuts.length > 0;
    const listWidth = isPersonal ? WIDTHS.places + WIDTHS.shortcuts : WIDTHS.plain;
    const area = {
      left: left + Math.floor((width - listWidth) / 2),
      top: top + SIGN_ROWS[isLit ? "lit" : "plain"],
      width: listWidth,
      height: this.items.length + 2,
    };
    const about = isPersonal ? dim(shortened(this.chosen.about, width)) : "";
    const rows = this.items.map(({ key, name, about }) => `${key} ${padEnd(name, 13)}${about}`);
    return {
      decor: this.decor.get(size, [], () => fairground(size.columns, top, isLit)),
      panels: [
        ...(isPersonal
          ? this.personalPanels(area)
          : [this.chooser.panel(area, WELCOME, rows, () => "enter")]),
        banner(size, top + height - 2, [savesProblemLine(this.saves) || this.offerLine || about]),
      ],
    };
  }

  actions(): Action[] {
    const { items, shortcuts, offer } = this;
    const isPersonal = shortcuts.length > 0;
    const opening = (isShortcut: boolean, list: readonly { key: string }[], label: string): Action => {
      const keys = list.map(({ key }) => key);
      const run = (key: string): void => {
        this.isOnShortcuts = isShortcut;
        this.currentChooser.select(keys.indexOf(key));
        this.chosen.open();
      };
      return outOfFooter({ keys, shownAs: keys.join(" "), label, when: keys.length > 0, run });
    };
    const cross = (): boolean => (this.isOnShortcuts = !this.isOnShortcuts);
    return [
      { ...this.currentChooser.action, shownAs: isPersonal ? "↑↓←→" : "↑↓" },
      outOfFooter({ keys: ["left", "right"], label: "the other list", when: isPersonal, run: cross }),
      { keys: ["enter", "space"], label: "go in", run: () => this.chosen.open() },
      opening(false, items, "the place with that number"),
      opening(true, shortcuts, "what waits for you"),
      ...(offer
        ? [outOfFooter({ keys: [GRAPHICS_KEY], label: "try real pixels", run: () => this.tryPixels(offer) })]
        : []),
      {
        keys: [SHARE_KEY],
        label: "share",
        help: "one line for the day's dailies",
        when: this.dayLine !== null,
        run: () => this.share(),
      },
      wayOut("leave", () => this.catalog.context.stage.close(this), ["q"]),
    ];
  }

  pointer(pointer: Pointer): void {
    this.currentChooser.wheel(pointer);
  }

  uncover(): void {
    this.saves = savesOf(this.catalog.context);
    this.items = this.listItems();
    const date = this.dateOfCompleteDay;
    this.offersShare = date !== null && date !== this.completeDate;
    this.completeDate = date;
  }

  detected(): void {
    const { stage } = this.catalog.context;
    const pixels = graphicsOf(stage.look).find((graphics) => graphics === "kitty" || graphics === "sixel");
    if (pixels && stage.settings.current.graphics === "auto" && isFirstTelling(stage, "pixels"))
      this.offer = pixels;
    // There is room for one offer, so this may wait for the next run.
    if (!this.offer && stage.sound.kind === "audio" && !stage.sound.isOn)
      this.offersSound ||= isFirstTelling(stage, "sound");
  }

  private get offerLine(): string {
    if (this.offersShare) return SHARE_OFFER;
    if (this.offer) return OFFER;
    return this.offersSound && !this.catalog.context.stage.settings.current.sound ? SOUND_OFFER : "";
  }

  /** Classic has none, since it knows nothing of the player. The dailies' change with the time. */
  private get shortcuts(): Shortcut[] {
    const { catalog, saves } = this;
    const { rules, clock } = catalog.context;
    if (!FAIR[rules].keepsProfile) return [];
    const [latest] = saves.paths;
    const leftGame = this.leftGame.get([saves], () => (latest ? continuing(catalog, latest) : null));
    return this.listedShortcuts.get([saves, minuteOf(clock)], () => shortcutsIn(catalog, leftGame));
  }

  private get dayLine(): DayLine | null {
    const { games, context } = this.catalog;
    return dayLine(games, context.profile, context.rules, context.stage.look.unicode);
  }

  private get dateOfCompleteDay(): string | null {
    const line = this.dayLine;
    return line?.isComplete ? line.date : null;
  }

  private share(): void {
    const { stage } = this.catalog.context;
    const { text = "" } = this.dayLine ?? {};
    ask(stage, "Your day at the fair", text, [
      { keys: [COPY_KEY], label: "copy", run: () => copyLine(stage, text) },
      { ...CANCEL, label: "close" },
    ]);
  }

  private get currentChooser(): Chooser {
    return this.isOnShortcuts ? this.shortcutChooser : this.chooser;
  }

  private get chosen(): Item {
    if (!this.isOnShortcuts) return itemAt(this.items, this.chooser.index);
    const shortcut = itemAt(this.shortcuts, this.shortcutChooser.index);
    return { ...shortcut, open: () => this.catalog.visit(shortcut.open) };
  }

  /** The numbered places, and beside them what waits for this player. */
  private personalPanels(area: Area): Panel[] {
    const { items, shortcuts, isOnShortcuts } = this;
    const height = Math.max(items.length, shortcuts.length) + 2;
    const name = shortened(this.catalog.context.profile.read(NAMES).you, 32);
    const places = this.chooser.panel(
      { ...area, height, width: WIDTHS.places },
      WELCOME,
      items.map(({ key, name }) => `${key} ${name}`),
      () => itemAt(items, this.chooser.index).key,
    );
    const waiting = this.shortcutChooser.panel(
      { ...area, height, left: area.left + WIDTHS.places, width: WIDTHS.shortcuts },
      name ? `For you, ${name}` : "For you",
      shortcuts.map(({ key, name, news }) => `${accent(key)} ${padEnd(name, 19)} ${news}`),
      () => itemAt(shortcuts, this.shortcutChooser.index).key,
    );
    return isOnShortcuts ? [withoutSelection(places), waiting] : [places, withoutSelection(waiting)];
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
    const games = catalog.games.map((gameModule) => ({
      name: gameModule.title,
      about: gameModule.blurb,
      open: () => catalog.visit(() => gameModule.open(catalog.context)),
    }));
    // A number never changes its meaning, so what is absent leaves a gap, and a new game comes last.
    const places = [
      ...games.slice(0, FIRST_GAMES),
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
      latest && {
        name: "Continue",
        about: describeFile(catalog, latest),
        open: () => catalog.visit(() => catalog.resume(latest)),
      },
      latest && {
        name: "Saved games",
        about: `${saves.length} unfinished, to continue or delete`,
        open: shelf("saves"),
      },
      ...(FAIR[catalog.context.rules].offersMore ? games.slice(FIRST_GAMES) : []),
    ];
    return places.flatMap((place, index) => (place ? [{ ...place, key: String(index + 1) }] : []));
  }
}
