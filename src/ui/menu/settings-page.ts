import { cycle, itemAt } from "../../engine/numbers";
import { THEMES, type Settings } from "../../storage/settings";
import type { Key, Size } from "../../terminal/events";
import { Chooser } from "../chooser";
import { changeSettings } from "../dialogs";
import type { Help, Page } from "../page";
import { banner, centred, hintBar, hintText, topBar, type Hint, type Picture } from "../picture";
import { bold, dim, padEnd, shown, wrap } from "../text";
import type { Catalog } from "./catalog";

const HINTS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "change"],
  ["?", "help"],
  ["q", "back"],
];

const UNICODE_HINT: Hint = ["u", "Unicode always, even where it is not detected"];

const THEME_NAMES = { default: "Colour-blind safe", contrast: "High contrast" };

interface Row {
  name: string;
  value: string;
  change(): void;
}

export class SettingsPage implements Page {
  private readonly chooser = new Chooser(() => this.rows.length);

  constructor(private readonly catalog: Catalog) {}

  picture(size: Size): Picture {
    const rows = this.rows.map(({ name, value }) => ` ${padEnd(name, 22)}${value}`);
    const area = centred(size, 48, rows.length + 2);
    const place = wrap(`Kept in ${shown(this.catalog.context.stage.settings.path)}`, 78).slice(0, 3);
    return {
      panels: [
        topBar(size, bold("Settings")),
        this.chooser.panel(area, "Settings", rows, () => "enter"),
        banner(size, area.top + area.height + 1, place.map(dim)),
        banner(size, area.top - 2, [hintText([UNICODE_HINT])]),
        hintBar(size, HINTS),
      ],
    };
  }

  help(): Help {
    return {
      about: ["A change shows at once, and is kept for all the games."],
      keys: [UNICODE_HINT, ...HINTS],
    };
  }

  key(key: Key): void {
    const { stage } = this.catalog.context;
    if (this.chooser.key(key)) return;
    if (["enter", "space", "left", "right"].includes(key.name))
      itemAt(this.rows, this.chooser.index).change();
    else if (key.name === "u")
      changeSettings(stage, { unicode: !stage.settings.current.unicode, ascii: false });
    else if (key.name === "q" || key.name === "esc") stage.close(this);
  }

  private get rows(): Row[] {
    const { stage } = this.catalog.context;
    const { theme, ascii, unicode, calm } = stage.settings.current;
    const set = (changes: Partial<Settings>) => (): void => changeSettings(stage, changes);
    const keys = this.catalog.games.flatMap(({ title, keysPage }) =>
      keysPage ? [{ name: `${title} keys`, value: "…", change: () => stage.push(keysPage(stage)) }] : [],
    );
    return [
      { name: "Colours", value: THEME_NAMES[theme], change: set({ theme: cycle(THEMES, theme, 1) }) },
      {
        name: "Characters",
        value: ascii ? "ASCII only" : unicode ? "Unicode always" : "Unicode if possible",
        change: set({ ascii: !ascii }),
      },
      { name: "Flashes and trails", value: calm ? "Off" : "On", change: set({ calm: !calm }) },
      ...keys,
    ];
  }
}
