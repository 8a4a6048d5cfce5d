import { itemAt } from "../../../../engine/numbers";
import { capitalized } from "../../../../engine/words";
import type { Key, Size } from "../../../../terminal/events";
import { banner, centred, topBar, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold, keyLabel, padEnd, shown } from "../../../../ui/render/text";
import { grayedOut, outOfFooter, wayOut, type Action } from "../../../../ui/stage/actions";
import { hintBar, hintLine, hintText } from "../../../../ui/stage/hints";
import type { Page } from "../../../../ui/stage/page";
import type { Stage } from "../../../../ui/stage/stage";
import { Chooser } from "../../../../ui/widgets/chooser";
import { changeSettings } from "../../../../ui/widgets/dialogs";
import {
  bindingsFor,
  bindingsOn,
  CONTROLS,
  DEFAULT_BINDINGS,
  KEYBOARD_LAYOUTS,
  keysText,
  objectionTo,
  rebind,
  type Bindings,
  type Control,
} from "../bindings";

export class KeysPage implements Page {
  readonly name = "keys";
  readonly about = [
    "Choose an action, press Enter, then press its new key. If another action has that key, it gets a " +
      "different one. A number sets all the keys for that keyboard layout.",
  ];
  private readonly chooser = new Chooser(() => CONTROLS.length);
  private listening = false;
  private message = "";

  constructor(private readonly stage: Stage) {}

  picture(size: Size): Picture {
    const { bindings, control } = this;
    const area = centred(size, 36, CONTROLS.length + 2);
    const rows = CONTROLS.map((each) => {
      const key = this.listening && each === control ? "press a key" : keyLabel(bindings[each]);
      return ` ${padEnd(capitalized(each), 18)}${key}`;
    });
    return {
      panels: [
        topBar(size, bold("Hockey keys")),
        this.listening
          ? banner(size, area.top - 2, [hintText(this.layoutActions.map(grayedOut))])
          : hintLine(size, area.top - 2, this.layoutActions),
        this.chooser.panel(area, "Keys", rows, () => (this.listening ? undefined : "enter")),
        banner(size, area.top + area.height, [accent(shown(this.message))]),
      ],
    };
  }

  actions(): Action[] {
    const { stage } = this;
    if (this.listening) return [{ keys: ["esc"], label: "keep the old key" }];
    return [
      ...this.layoutActions,
      this.chooser.action,
      { keys: ["enter", "space"], label: "change", run: () => (this.listening = true) },
      { keys: ["r"], label: "reset all", run: () => changeSettings(stage, { keys: DEFAULT_BINDINGS }) },
      wayOut("back", () => stage.close(this)),
    ];
  }

  footer(size: Size): Panel | undefined {
    return this.listening ? hintBar(size, this.actions()) : undefined;
  }

  takeKey({ name, action }: Key): boolean {
    const { listening } = this;
    if (!listening) this.message = "";
    else if (action !== "repeat") this.assign(name);
    return listening;
  }

  /** On AZERTY the digits need Shift, so the unshifted keys of that row count too. */
  private get layoutActions(): Action[] {
    return KEYBOARD_LAYOUTS.map((layout, index) => {
      const keys = [String(index + 1), "&é\"'".charAt(index)];
      return outOfFooter({ keys, shownAs: keys[0], label: layout.name, run: () => this.useLayout(layout) });
    });
  }

  private get control(): Control {
    return itemAt(CONTROLS, this.chooser.index);
  }

  private get bindings(): Bindings {
    return bindingsOn(this.stage);
  }

  private useLayout(layout: (typeof KEYBOARD_LAYOUTS)[number]): void {
    const keys = bindingsFor(layout);
    this.message = `${layout.name}: Top has ${keysText(keys, "top")}, and ${keys.quit} ends a match.`;
    changeSettings(this.stage, { keys });
  }

  private assign(name: string): void {
    this.listening = false;
    this.message = name === "esc" ? "" : (objectionTo(this.control, name) ?? "");
    if (name === "esc" || this.message) return;
    const { bindings, moved } = rebind(this.bindings, this.control, name);
    if (moved) this.message = `${keyLabel(name)} was "${moved}", which is now ${keyLabel(bindings[moved])}.`;
    changeSettings(this.stage, { keys: bindings });
  }
}
