import { Memo } from "../engine/memo";
import { clamp, cycle, itemAt } from "../engine/numbers";
import { solid, type Paint, type Shape } from "../graphics/drawing";
import { defaultGraphics, graphicsOf, THEMES, type Graphics } from "../graphics/look";
import { box, disc, ring, stroke } from "../graphics/shapes";
import { Viewport, type Area, type Placed } from "../graphics/viewport";
import { FAIR_VOICES } from "../sound/fair-voices";
import { STANDARD_SIZE, type Size } from "../terminal/events";
import { banner, centred, topBar, type Picture } from "../ui/render/picture";
import { bold, dim, padEnd, shown, wrap } from "../ui/render/text";
import { applies, outOfFooter, wayOut, type Action } from "../ui/stage/actions";
import { hintText } from "../ui/stage/hints";
import type { Page } from "../ui/stage/page";
import { type Settings, VOLUME } from "../ui/stage/settings";
import { Chooser } from "../ui/widgets/chooser";
import { changeSettings, targetAction } from "../ui/widgets/dialogs";
import type { Catalog } from "./catalog";

const SAMPLE = { width: 46, height: 10 };
const GROUND: Paint = { tone: "ice", ascii: " ", rank: 1 };
const LINE: Paint = { tone: "iceMarking", ascii: ".", rank: 2, weight: 1.6 };

const SHAPES: Shape[] = [
  box({ x: 23, y: 5 }, SAMPLE.width, SAMPLE.height, GROUND, 2),
  ring({ x: 6.5, y: 5 }, 3.8, 0.25, LINE),
  stroke({ x: 12, y: 8.5 }, { x: 19, y: 3.4 }, 0.1, LINE, 1.2),
  disc({ x: 19.5, y: 3 }, 1.2, solid("white", 3, "@")),
  box({ x: 22.4, y: 7.6 }, 7, 2, solid("orange", 3, "="), 1),
  disc({ x: 33, y: 5 }, 4.2, solid("green", 3, ":")),
  disc({ x: 39, y: 5.5 }, 3.2, solid("yellow", 3, "+")),
  disc({ x: 42, y: 3.4 }, 1.9, solid("red", 3, "@")),
];

/** A few of the games' shapes, as large as fits in the middle of an area, to show what a look does to them. */
function preview(area: Area, { stretch = 1 }: Size): Placed {
  const scale = Math.min(area.width / SAMPLE.width, (2 * area.height * stretch) / SAMPLE.height, 2);
  const origin = { x: Math.round(area.left + (area.width - SAMPLE.width * scale) / 2), y: 2 * area.top };
  return {
    viewport: new Viewport(area, origin, { x: scale, y: scale / stretch }),
    backdrop: SHAPES,
    figures: [],
  };
}

export const GRAPHICS_KEY = "g";
const GRAPHICS_NAMES: Record<Graphics, string> = {
  blocks: "Half blocks",
  fine: "Fine blocks",
  kitty: "Real pixels (kitty)",
  sixel: "Real pixels (sixel)",
};

const THEME_NAMES = { default: "Colour-blind safe", contrast: "High contrast" };

interface Row {
  name: string;
  value: string;
  change(): void;
}

export class SettingsPage implements Page {
  readonly name = "settings";
  readonly about = ["A change shows at once, and is kept for all the games."];
  private readonly chooser = new Chooser(() => this.rows.length);
  private readonly preview = new Memo<Placed>();

  constructor(private readonly catalog: Catalog) {}

  picture(size: Size): Picture {
    const rows = this.rows.map(({ name, value }) => ` ${padEnd(name, 22)}${value}`);
    const area = centred(size, 48, rows.length + 2);
    const { stage, files } = this.catalog.context;
    const place =
      files && stage.settings.path
        ? wrap(`Kept in ${shown(stage.settings.path)}`, size.columns).slice(0, 2)
        : [];
    const under = area.top + area.height;
    const top = under + (size.rows < STANDARD_SIZE.rows ? 1 : 2);
    const sample = { left: 2, top, width: size.columns - 4, height: Math.min(10, size.rows - 2 - top) };
    return {
      playfield: this.preview.get([size], () => preview(sample, size)),
      panels: [
        topBar(size, bold("Settings")),
        banner(size, area.top - 5, place.map(dim)),
        // These have keys, and not rows, because classic scripts count the rows.
        banner(size, area.top - 3, [
          hintText(this.soundActions.filter(applies)),
          hintText([this.unicodeAction]),
          hintText([targetAction(stage)]),
        ]),
        this.chooser.panel(area, "Settings", rows, () => "enter"),
        { ...banner(size, under, [hintText([this.graphicsAction])]), click: () => GRAPHICS_KEY },
      ],
    };
  }

  actions(): Action[] {
    const change = (): void => itemAt(this.rows, this.chooser.index).change();
    return [
      this.chooser.action,
      { keys: ["enter", "space", "left", "right"], label: "change", run: change },
      this.graphicsAction,
      ...this.soundActions,
      this.unicodeAction,
      targetAction(this.catalog.context.stage),
      wayOut("back", () => this.catalog.context.stage.close(this)),
    ];
  }

  /** The terminal's default is kept as "auto", so that another terminal gets its own. */
  private get graphicsAction(): Action {
    const { stage } = this.catalog.context;
    const { look } = stage;
    const all = graphicsOf(look);
    const next = cycle(all, look.graphics, 1);
    return outOfFooter({
      keys: [GRAPHICS_KEY],
      label: `Graphics: ${GRAPHICS_NAMES[look.graphics]}, ${all.indexOf(look.graphics) + 1} of ${all.length}`,
      when: all.length > 1,
      run: () => changeSettings(stage, { graphics: next === defaultGraphics(look) ? "auto" : next }),
    });
  }

  /** A joiner's sound is set in their own program. */
  private get soundActions(): Action[] {
    const { stage, files } = this.catalog.context;
    const { sound, volume } = stage.settings.current;
    const isBell = stage.sound.kind === "bell";
    const turn = (key: string): void => {
      changeSettings(stage, { volume: clamp(volume + (key === "-" ? -10 : 10), VOLUME.min, VOLUME.max) });
      stage.sound.play({ voice: FAIR_VOICES.sample });
    };
    return [
      {
        keys: ["s"],
        label: `${isBell ? "A bell for goals and opponents" : "Sound"}: ${sound ? "on" : "off"}`,
        when: isBell || files !== undefined,
        run: () => stage.sound.toggle(),
      },
      {
        keys: ["-", "+", "="],
        shownAs: "- +",
        label: `Volume: ${volume}%`,
        when: files !== undefined,
        repeats: true,
        run: turn,
      },
    ].map(outOfFooter);
  }

  private get unicodeAction(): Action {
    const { stage } = this.catalog.context;
    const run = (): void => changeSettings(stage, { unicode: !stage.settings.current.unicode, ascii: false });
    return outOfFooter({ keys: ["u"], label: "Unicode always, even where it is not detected", run });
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
