import type { Clock } from "../../engine/clock";
import { Memo } from "../../engine/memo";
import { itemAt } from "../../engine/numbers";
import { chooseGraphics, hasPixels, stretchOf, type Look } from "../../graphics/look";
import { contains } from "../../graphics/viewport";
import type { Profile } from "../../storage/profile/profile";
import type { App, Frontend } from "../../terminal/app";
import {
  keyEvent,
  SMALLEST_SIZE,
  type InputEvent,
  type Key,
  type Pointer,
  type Size,
} from "../../terminal/events";
import { Display } from "../render/display";
import { banner, footerBar, topBar, type Panel, type Picture } from "../render/picture";
import { accent, bold, problemLine, shown, wrap } from "../render/text";
import { helpDialog } from "../widgets/dialog-panel";
import { problemsAction } from "../widgets/questions";
import { actionFor, outOfFooter, withUsualActions, type Action } from "./actions";
import { footerActions, hintBar, hintText, shownKeyOf } from "./hints";
import { Notice } from "./notice";
import type { Page, Report } from "./page";
import type { SettingsFile } from "./settings";
import { Sound } from "./sound";

const LOOK_NOTICE_MS = 8000;
const TOO_SMALL = "in too small a window";
const LAYOUT_HINT = "The keys are Latin letters here: switch your keyboard layout.";

export interface Call {
  line: string;
  action: Action;
}

/** One player's stack of pages. It routes their input, and does what is the same on every screen. */
export class Stage implements App {
  readonly clock: Clock;
  /** The keys that are down, by name, whichever page they went down on. */
  readonly held = new Map<string, Key>();
  wantsMouse = true;
  /** A line over the foot of any page. */
  readonly notice = new Notice(this);
  /** Somebody may be waiting for the player. That is shown over the foot of any page, and has a key of its own. */
  call: () => Call | null = () => null;
  readonly sound: Sound;
  private window: Size;
  private readonly sizes = new Memo<Size>();
  private pages: Page[] = [];
  private readonly footers = new Memo<Panel>();
  private readonly looks = new Memo<Look>();
  private display: { key: string; display: Display } | null = null;
  /** Removes the images of displays that have gone. */
  private leftOver = "";
  private farewell: string[] = [];
  private finished = false;
  /** A held key repeats only on the page where it went down. */
  private pressedOn: Page | null = null;

  constructor(
    private readonly frontend: Frontend,
    readonly settings: SettingsFile,
    /** A guest has none. */
    private readonly profile: Profile | null = null,
  ) {
    this.clock = frontend.clock;
    this.window = frontend.size;
    this.sound = new Sound(frontend, settings, this.notice);
  }

  get size(): Size {
    const { window, look } = this;
    return this.sizes.get([window, look], () => ({
      ...window,
      stretch: stretchOf(look),
      hasPixels: hasPixels(look),
    }));
  }

  get look(): Look {
    const { current } = this.settings;
    const { abilities } = this.frontend;
    return this.looks.get([current, abilities], () => {
      const usable = { ...abilities, unicode: (abilities.unicode || current.unicode) && !current.ascii };
      return { ...usable, theme: current.theme, graphics: chooseGraphics(current.graphics, usable) };
    });
  }

  get reportsReleases(): boolean {
    return this.frontend.reportsReleases;
  }

  get top(): Page {
    return itemAt(this.pages, this.pages.length - 1);
  }

  get actions(): Action[] {
    const { top } = this;
    const details = top.showsProgress ? [problemsAction(this, this.problemsOn(top))] : [];
    const call = this.call();
    return withUsualActions([...top.actions(), ...details, ...(call ? [outOfFooter(call.action)] : [])]);
  }

  push(page: Page): void {
    this.pages.at(-1)?.interrupt?.();
    this.pages.push(page);
    if (this.tooSmall) page.away?.(TOO_SMALL, true);
    this.redraw();
  }

  get isInPlay(): boolean {
    return !this.finished && this.pages.some((page) => page.isInPlay);
  }

  has(page: Page): boolean {
    return !this.finished && this.pages.includes(page);
  }

  /** Closes a page and any above it. Closing the bottom page ends the app. */
  close(page: Page): void {
    const index = this.pages.indexOf(page);
    if (index < 0 || this.finished) return;
    this.closePages(index);
    if (index > 0) {
      this.pages.length = index;
      this.top.uncover?.();
      this.redraw();
    } else {
      // The pages stay, for a script's last screen.
      this.finished = true;
      this.frontend.finish(this.farewell);
    }
  }

  hasOnlyDialogsOver(page: Page): boolean {
    return this.pages.slice(this.pages.indexOf(page) + 1).every(({ overlay }) => overlay);
  }

  /** Closes a page that is not the first, and its dialogs, but no other page that has been opened over it. */
  remove(page: Page): void {
    const index = this.pages.indexOf(page);
    if (index <= 0 || this.finished) return;
    if (this.hasOnlyDialogsOver(page)) return this.close(page);
    this.pages.splice(index, 1);
    page.close?.();
  }

  /** Closes the dialogs over a page whose subject has moved on. */
  reveal(page: Page): void {
    const above = this.pages[this.pages.indexOf(page) + 1];
    if (above && !above.holdsInput && this.pages.includes(page)) this.close(above);
  }

  /** Passes a failure on to a script, which may never look at the screen. */
  warn(problem: string): void {
    this.frontend.warn?.(problem);
  }

  /** Tells a script that its key or click did nothing, and how long to wait before it. */
  cameTooSoon(input: string, waitMs: number): void {
    this.frontend.cameTooSoon?.(input, waitMs);
  }

  copy(text: string): void {
    this.frontend.copy?.(text);
  }

  redraw(): void {
    this.frontend.changed();
  }

  handle(event: InputEvent): void {
    if (this.finished) return;
    if (event.type === "resize") {
      this.window = event.size;
      this.tellPages(TOO_SMALL, this.tooSmall);
    }
    if (event.type === "detected") {
      this.explainLook();
      this.top.detected?.();
    }
    if (event.type === "suspended") {
      this.sound.hush();
      this.tellPages("suspended", event.isSuspended);
    }
    if (event.type === "paste" && !this.tooSmall) this.top.paste?.(event.text.split(/[\r\n]/, 1)[0] ?? "");
    if (event.type === "notice") this.notice.show(shown(event.text));
    if (event.type === "blur" || this.tooSmall) this.top.interrupt?.();
    if (event.type === "key") this.key(event);
    if (event.type === "pointer" && !this.tooSmall) this.pointer(event);
    this.redraw();
  }

  picture(): Picture {
    if (this.tooSmall) return this.tooSmallPicture();
    const base = this.pages.findLastIndex((page) => !page.overlay);
    const pictures = this.pages.slice(base).map((page) => page.picture(this.size));
    const notice = this.notice.text ? [footerBar(this.size, bold(accent(this.notice.text)))] : [];
    const { footer } = this;
    const [problem] = this.problemsOn(itemAt(this.pages, base));
    const warning = problem ? [topBar(this.size, problemLine(problem, this.size.columns))] : [];
    return {
      ...pictures[0],
      panels: [...pictures.flatMap(({ panels }) => panels), footer, ...notice, ...warning],
    };
  }

  frame(): string {
    const picture = this.picture();
    this.wantsMouse = !picture.panels.some(({ selectable }) => selectable);
    const frame = this.currentDisplay().frame(picture);
    const { leftOver } = this;
    this.leftOver = "";
    return leftOver + frame;
  }

  forgetFrame(): void {
    this.leftOver += this.display?.display.clear() ?? "";
    this.display = null;
  }

  /** For when something else is going to draw. Returns the codes that take this stage's images away. */
  wipe(): string {
    this.forgetFrame();
    const { leftOver } = this;
    this.leftOver = "";
    return leftOver;
  }

  text(): string[] {
    return this.currentDisplay().text(this.picture());
  }

  report(): Report {
    const state = this.pages.findLast((page) => page.report)?.report?.();
    const page = this.tooSmall ? "too-small" : this.top.name;
    return { game: "carnival", over: this.finished, ...state, page };
  }

  rescue(): string[] {
    if (!this.finished) this.closePages(0);
    this.finished = true;
    return this.farewell;
  }

  private problemsOn(page: Page): string[] {
    return (page.showsProgress && this.profile?.problems) || [];
  }

  private tellPages(reason: string, isAway: boolean): void {
    for (const page of [...this.pages]) page.away?.(reason, isAway);
  }

  private closePages(from: number): void {
    if (from === 0) this.notice.clear();
    const lines = this.pages
      .slice(from)
      .toReversed()
      .flatMap((page) => page.close?.() ?? []);
    if (lines.length > 0) this.farewell = lines;
  }

  private key(key: Key): void {
    const { top } = this;
    if (key.action === "press") this.held.set(key.name, key);
    if (key.action === "release") this.held.delete(key.name);
    if (key.action === "release") return top.release?.(key);
    if (key.action === "repeat" && this.pressedOn !== top) return;
    this.pressedOn = top;
    const { muteAction } = this.sound;
    if (actionFor([muteAction], key)) {
      if (key.action !== "repeat" && !key.seemsHeld) this.sound.toggle();
    } else if (this.tooSmall) {
      if (key.name === "q") this.close(itemAt(this.pages, 0));
    } else if (key.text === "?" && !top.typing) {
      this.push(helpDialog(top, [muteAction], (dialog) => this.close(dialog)));
    } else {
      // The key means what was shown when it was pressed, whatever `takeKey` then changes.
      const found = actionFor(this.actions, key);
      const isTaken = top.takeKey?.(key);
      if (!isTaken && (key.action !== "repeat" || found?.action.repeats)) found?.action.run?.(found.key, key);
      if (!top.typing && this.isOfAnotherAlphabet(key)) this.notice.show(LAYOUT_HINT);
    }
  }

  /** Such a key comes only from a terminal that does not say where it is, and layouts differ too much to guess. */
  private isOfAnotherAlphabet({ name }: Key): boolean {
    return (
      /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(name) &&
      !Object.values(this.settings.current.keys).includes(name)
    );
  }

  private pointer(pointer: Pointer): void {
    const { top } = this;
    const { action, column, row } = pointer;
    const panels = action === "click" ? [...top.picture(this.size).panels, this.footer] : [];
    const panel = panels.findLast((area) => contains(area, column, row));
    if (!panel?.click) return top.pointer?.(pointer);
    const inset = panel.border ? 1 : 0;
    const key = panel.click(column - panel.left - inset, row - panel.top - inset);
    if (key !== undefined) this.key(keyEvent(key));
  }

  /** The same panel while its hints are the same, which spares the display a comparison in each frame. */
  private get footer(): Panel {
    const { size, top } = this;
    const call = this.call();
    if (call) {
      const line = `${bold(accent(call.line))}  ${hintText([call.action])}`;
      return { ...footerBar(size, line), click: () => call.action.keys[0] };
    }
    const own = top.footer?.(size);
    if (own) return own;
    const actions = footerActions(this.actions);
    const hints = actions.map((action) => [shownKeyOf(action), action.label, action.when]).join();
    return this.footers.get([size, hints], () => hintBar(size, actions));
  }

  private get tooSmall(): boolean {
    return this.size.columns < SMALLEST_SIZE.columns || this.size.rows < SMALLEST_SIZE.rows;
  }

  private tooSmallPicture(): Picture {
    const { columns, rows } = this.size;
    const needed = `${SMALLEST_SIZE.columns}x${SMALLEST_SIZE.rows}`;
    const message = `Paused: Carnival needs ${needed}, and this window is ${columns}x${rows}. Enlarge it, or q to quit.`;
    const lines = wrap(message, columns).slice(0, rows);
    return { panels: [banner(this.size, Math.floor((rows - lines.length) / 2), lines)] };
  }

  private currentDisplay(): Display {
    const { size, look } = this;
    const cell = hasPixels(look)
      ? `${look.cellPixels?.width}x${look.cellPixels?.height} ${look.joinsBlocks}`
      : "";
    const key = `${size.columns}x${size.rows} ${look.theme} ${look.unicode} ${look.graphics} ${cell}`;
    if (this.display?.key !== key) this.forgetFrame();
    return (this.display ??= { key, display: new Display(size, look) }).display;
  }

  private explainLook(): void {
    const wanted = this.settings.current.graphics;
    const { graphics } = this.look;
    if (wanted !== "auto" && wanted !== graphics)
      this.notice.show(`There are no ${wanted} graphics here, so this is ${graphics}.`, LOOK_NOTICE_MS);
  }
}
