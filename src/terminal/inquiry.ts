// Finds out what a terminal can do, without waiting for it and without asking what it might print.
import type { Abilities } from "./app";
import type { Pointer, Size } from "./events";
import type { Answer } from "./input/sequences";
import { DELETE_KITTY_IMAGES, pixelMouseReports } from "./modes";

/** Every terminal answers this, and in order, so its answer marks the end of all that was sent before. */
const ASK_ATTRIBUTES = "\x1b[c";
const ASK_NAME = "\x1b[>0q";
const ASK_SIZES = "\x1b[16t\x1b[14t";
/** iTerm2 has no answer to the first of those, and answers the second with its whole window, in points. */
const ASK_ITERM_CELL = "\x1b]1337;ReportCellSize\x1b\\";
const ASK_KITTY_GRAPHICS = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const ASK_PIXEL_MOUSE = "\x1b[?1016$p";
/** One of each kind of character in the Unicode look that East Asian terminals may draw two cells wide. */
const WIDTH_SAMPLE = "▄─·↑×•▲";
/** Prints the sample unseen, and asks where the cursor has got to. */
const ASK_WIDTH = `\x1b[H\x1b[8m${WIDTH_SAMPLE}\x1b[6n\x1b[m\r\x1b[K`;

/** By name, those that draw block characters themselves, and those that may be asked more without printing it. */
const JOINS_BLOCKS = /kitty|foot|konsole|vte|alacritty|wezterm|ghostty|iterm2|windows terminal/i;
const MAY_HAVE_KITTY_GRAPHICS = /kitty|konsole|wezterm|ghostty|iterm2/i;
const MAY_HAVE_PIXEL_MOUSE = /kitty|foot|wezterm|ghostty|^xterm\(/i;
const SYNCHRONIZES = /kitty|foot|wezterm|ghostty|^xterm\(|iterm2|windows terminal/i;
const COUNTS_PIXELS_FROM_0 = /kitty|ghostty/i;
const ITERM = /iterm2/i;
/** In Konsole, small images side by side wipe out their neighbours. iTerm2 scales them by the Retina factor. */
const SPOILS_SIXELS = /konsole|iterm2/i;
const MULTIPLEXER = /tmux|screen|zellij/i;
/** Any other cell is a mistake, or would take too much memory to fill. */
const CELL_PIXELS = { least: 4, most: 64 };

/** The looks that take more bytes than half blocks. */
export type AllowedLooks = Record<"fine" | "kitty" | "sixel", boolean>;

export interface InquiryOptions {
  abilities: Abilities;
  /** What the environment suggests, until the terminal names itself. */
  name: string;
  /** A guest gets neither sixel nor a report for each pixel that the mouse moves: both are too many bytes. */
  isLocal: boolean;
  /** In place of what follows from that. */
  looks?: AllowedLooks | undefined;
}

export class Inquiry {
  abilities: Abilities;
  /** How many marks have been asked for and not answered. */
  unanswered = 0;
  hasAnswered = false;
  private name: string;
  private isWide: boolean | null = null;
  private hasAskedMore = false;
  private readonly images = { kitty: false, sixel: false };
  private cellPixels: Abilities["cellPixels"];
  private knowsCellSize = false;
  private hasPixelMouse = false;

  constructor(private readonly options: InquiryOptions) {
    this.name = options.name;
    this.abilities = this.deduce();
  }

  /** True if a frame may be wrapped so that it shows all at once. */
  get synchronizes(): boolean {
    return SYNCHRONIZES.test(this.name);
  }

  /** For each time that the terminal is taken over. */
  opening(): string {
    const measure = this.options.abilities.unicode && this.isWide === null ? ASK_WIDTH : "";
    this.hasAskedMore = false;
    return measure + ASK_NAME + ASK_SIZES + this.mark();
  }

  /** A new font resizes the window too. */
  afterResize(): string {
    return this.cellPixels ? ASK_SIZES + this.ownSizeQuestion : "";
  }

  /** Undoes what the answers led to. */
  closing(): string {
    const mouse = this.hasAskedMore && this.mayHavePixelMouse ? pixelMouseReports(false) : "";
    this.hasPixelMouse = false;
    return mouse + (this.images.kitty ? DELETE_KITTY_IMAGES : "");
  }

  mark(): string {
    this.unanswered++;
    return ASK_ATTRIBUTES;
  }

  /** Returns any further questions. */
  hear(answer: Answer, size: Size, mayAskMore: boolean): string {
    if (answer.to === "name" && !MULTIPLEXER.test(this.name)) this.name = answer.name;
    if (answer.to === "cursor") this.isWide ??= answer.column > WIDTH_SAMPLE.length;
    if (answer.to === "kitty graphics") this.images.kitty = answer.isOn;
    if (answer.to === "pixel mouse") this.hasPixelMouse = answer.isOn && this.hasAskedMore;
    if (answer.to === "cell size") this.knowsCellSize = this.takeCell(answer.width, answer.height);
    if (answer.to === "window size" && !this.knowsCellSize && !ITERM.test(this.name))
      this.takeCell(answer.width / size.columns, answer.height / size.rows);
    if (answer.to === "attributes") {
      this.images.sixel = answer.hasSixel && !SPOILS_SIXELS.test(this.name);
      this.unanswered = Math.max(0, this.unanswered - 1);
      this.hasAnswered = true;
    }
    this.abilities = this.deduce();
    return answer.to === "attributes" && mayAskMore && !this.hasAskedMore ? this.askMore() : "";
  }

  /** In pixel mode, a report's column and row are pixels. */
  placed(pointer: Pointer): Pointer {
    if (!this.hasPixelMouse || !this.cellPixels) return pointer;
    // The decoder has taken 1 from each.
    const toMiddle = COUNTS_PIXELS_FROM_0.test(this.name) ? 1.5 : 0.5;
    const [x, y] = [
      (pointer.column + toMiddle) / this.cellPixels.width,
      (pointer.row + toMiddle) / this.cellPixels.height,
    ];
    return { ...pointer, column: Math.floor(x), row: Math.floor(y), exact: { x, y: 2 * y } };
  }

  /** Turning the mouse on again also goes back to cells. */
  get mouseForm(): string {
    return this.hasPixelMouse ? pixelMouseReports(true) : "";
  }

  private get ownSizeQuestion(): string {
    return ITERM.test(this.name) ? ASK_ITERM_CELL : "";
  }

  private get mayHavePixelMouse(): boolean {
    return this.options.isLocal && this.knowsCellSize && MAY_HAVE_PIXEL_MOUSE.test(this.name);
  }

  private askMore(): string {
    this.hasAskedMore = true;
    const mouse = this.mayHavePixelMouse ? pixelMouseReports(true) + ASK_PIXEL_MOUSE : "";
    const questions =
      mouse + this.ownSizeQuestion + (MAY_HAVE_KITTY_GRAPHICS.test(this.name) ? ASK_KITTY_GRAPHICS : "");
    return questions && questions + this.mark();
  }

  private takeCell(across: number, down: number): boolean {
    const [width, height] = [Math.floor(across), Math.floor(down)];
    const isSane = width >= CELL_PIXELS.least && height >= width && height <= CELL_PIXELS.most;
    if (isSane) this.cellPixels = { width, height };
    return isSane;
  }

  private deduce(): Abilities {
    const { abilities, isLocal, looks = { fine: isLocal, kitty: true, sixel: isLocal } } = this.options;
    const images = (["kitty", "sixel"] as const).filter(
      (kind) => this.images[kind] && looks[kind] && !MULTIPLEXER.test(this.name),
    );
    return {
      ...abilities,
      unicode: abilities.unicode && !this.isWide,
      // Finer blocks take twice the bytes, which a guest's link may not have.
      joinsBlocks: JOINS_BLOCKS.test(this.name) && looks.fine,
      images,
      cellPixels: this.cellPixels,
    };
  }
}
