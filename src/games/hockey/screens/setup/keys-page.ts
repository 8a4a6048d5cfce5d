import { itemAt } from "../../../../engine/numbers";
import { capitalized } from "../../../../engine/words";
import type { Key, Size } from "../../../../terminal/events";
import {
  banner,
  centred,
  hintAt,
  hintBar,
  hintText,
  topBar,
  type Hint,
  type Picture,
} from "../../../../ui/render/picture";
import { accent, bold, keyLabel, padEnd, shown } from "../../../../ui/render/text";
import type { Help, Page } from "../../../../ui/stage/page";
import type { Stage } from "../../../../ui/stage/stage";
import { Chooser } from "../../../../ui/widgets/chooser";
import { changeSettings } from "../../../../ui/widgets/dialogs";
import {
  bindingsFor,
  bindingsFrom,
  CONTROLS,
  DEFAULT_BINDINGS,
  KEYBOARD_LAYOUTS,
  keysText,
  objectionTo,
  rebind,
  type Bindings,
  type Control,
} from "../bindings";

const HINTS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "change"],
  ["r", "reset all"],
  ["?", "help"],
  ["q", "back"],
];

const LAYOUT_HINTS = KEYBOARD_LAYOUTS.map(({ name }, index): Hint => [String(index + 1), name]);

export class KeysPage implements Page {
  private readonly chooser = new Chooser(() => CONTROLS.length);
  private listening = false;
  private message = "";

  constructor(private readonly stage: Stage) {}

  picture(size: Size): Picture {
    const { bindings, action } = this;
    const area = centred(size, 36, CONTROLS.length + 2);
    const rows = CONTROLS.map((each) => {
      const key = this.listening && each === action ? "press a key" : shown(keyLabel(bindings[each]));
      return ` ${padEnd(capitalized(each), 18)}${key}`;
    });
    return {
      panels: [
        topBar(size, bold("Hockey keys")),
        {
          ...banner(size, area.top - 2, [hintText(LAYOUT_HINTS)]),
          click: (column) => (this.listening ? undefined : hintAt(LAYOUT_HINTS, size.columns, column)),
        },
        this.chooser.panel(area, "Keys", rows, () => (this.listening ? undefined : "enter")),
        banner(size, area.top + area.height, [accent(shown(this.message))]),
        hintBar(size, this.listening ? [["esc", "keep the old key"]] : HINTS),
      ],
    };
  }

  help(): Help {
    const about = [
      "Choose an action, press Enter, then press its new key. If another action has that key, it gets a " +
        "different one. A number sets all the keys for that keyboard layout.",
    ];
    return { about, keys: [...LAYOUT_HINTS, ...HINTS] };
  }

  key(key: Key): void {
    if (this.listening) {
      if (key.action !== "repeat") this.assign(key.name);
      return;
    }
    this.message = "";
    if (this.chooser.key(key)) return;
    // On AZERTY the digits need Shift, so the unshifted keys of that row count too.
    const layout =
      KEYBOARD_LAYOUTS[Math.max("1234".indexOf(key.text || " "), "&é\"'".indexOf(key.text || " "))];
    if (layout) this.useLayout(layout);
    else if (key.name === "enter" || key.name === "space") this.listening = true;
    else if (key.name === "r") changeSettings(this.stage, { keys: DEFAULT_BINDINGS });
    else if (key.name === "q" || key.name === "esc") this.stage.close(this);
  }

  private get action(): Control {
    return itemAt(CONTROLS, this.chooser.index);
  }

  private get bindings(): Bindings {
    return bindingsFrom(this.stage.settings.current.keys);
  }

  private useLayout(layout: (typeof KEYBOARD_LAYOUTS)[number]): void {
    const keys = bindingsFor(layout);
    this.message = `${layout.name}: Top has ${keysText(keys, "top")}, and ${keys.quit} ends a match.`;
    changeSettings(this.stage, { keys });
  }

  private assign(name: string): void {
    this.listening = false;
    this.message = name === "esc" ? "" : (objectionTo(this.action, name) ?? "");
    if (name === "esc" || this.message) return;
    const { bindings, moved } = rebind(this.bindings, this.action, name);
    if (moved) this.message = `${keyLabel(name)} was "${moved}", which is now ${keyLabel(bindings[moved])}.`;
    changeSettings(this.stage, { keys: bindings });
  }
}
