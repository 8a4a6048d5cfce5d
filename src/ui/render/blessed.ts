// Loads the three widgets that are used, and corrects blessed where it is out of date or oversteps.
import { EventEmitter } from "node:events";
import type { Widgets } from "blessed";
import type { Size } from "../../terminal/events";
import { characterWidth } from "./text";

export interface Screen {
  lines: [attribute: number, character: string][][];
  tput: { brokenACS: boolean };
}

export type Widget = Pick<Widgets.BoxElement, "render" | "destroy" | "scrollTo">;
type Bindable = { bind: unknown };

type Capability = (...parameters: unknown[]) => string;
type Compile = (this: unknown, ...description: unknown[]) => Capability;
type CreateItem = (this: unknown, content: string) => object;

interface Blessed {
  Screen: new (options: object) => Screen;
  Box: new (options: Widgets.BoxOptions) => Widget;
  List: new (options: Widgets.BoxOptions) => Widgets.ListElement;
}

let loaded: Blessed | undefined;

/** A script that prints only JSON never loads it. */
export const blessed = (): Blessed => (loaded ??= load());

function load(): Blessed {
  const Tput: { ipaths: string[]; prototype: { _compile: Compile } } = require("blessed/lib/tput");
  const unicode: { charWidth(cell: string): number } = require("blessed/lib/unicode");
  const Program: Bindable = require("blessed/lib/program");
  const Screen: Blessed["Screen"] & Bindable = require("blessed/lib/widgets/screen");
  const List: Blessed["List"] & {
    prototype: { createItem: CreateItem };
  } = require("blessed/lib/widgets/list");

  // It cannot read today's terminfo files, so it gets only its own copy of xterm's.
  Tput.ipaths = [];
  // It compiles some two hundred capabilities at the start, and then uses a handful.
  const compile = Tput.prototype._compile;
  Tput.prototype._compile = function (info, name, source) {
    if (typeof source !== "string") return compile.call(this, info, name, source);
    let compiled: Capability | undefined;
    return (...parameters) => (compiled ??= compile.call(this, info, name, source)).apply(this, parameters);
  };
  // Its table of widths is older than emoji.
  unicode.charWidth = (cell) => (cell >= "\u2190" && cell <= "\u25fc" ? 1 : characterWidth(cell));
  // These register a global screen and take over the process's signals.
  Object.assign(Program, { bind: () => undefined });
  Object.assign(Screen, { bind: () => undefined });
  // The terminal's modes are not its business, and on Windows it would start a shell to run cls.
  Object.assign(Screen.prototype, {
    enter(this: { alloc(): void }) {
      this.alloc();
    },
  });
  // A list's rows always wrap, so one that fills its width and ends in a colour would lose its last word.
  const { createItem } = List.prototype;
  List.prototype.createItem = function (content) {
    return Object.assign(createItem.call(this, content), { wrap: false });
  };
  return { Screen, Box: require("blessed/lib/widgets/box"), List };
}

/** A screen that neither reads nor writes: widgets are drawn on it, and their cells taken from it. */
export function createScreen({ columns, rows }: Size): Screen {
  const output = Object.assign(new EventEmitter(), { columns, rows, writable: false, isTTY: true });
  const options = { input: new EventEmitter(), output, terminal: "xterm-256color", extended: false };
  const screen = new (blessed().Screen)({ ...options, forceUnicode: true, fullUnicode: true });
  screen.tput.brokenACS = true;
  // Left to themselves, widgets would redraw the whole screen, and keep a copy of it to compare.
  return Object.assign(screen, { render: () => undefined, _borderStops: {}, olines: [] });
}
