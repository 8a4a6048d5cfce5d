import { join } from "node:path";
import envPaths from "env-paths";
import * as v from "valibot";
import { tolerate } from "../../engine/refusal";
import { GRAPHICS_CHOICES, THEMES, type GraphicsChoice, type Theme } from "../../graphics/look";
import type { Disk } from "../../storage/disk/disk";
import { readEnvelope, SETTINGS } from "../../storage/disk/envelope";
import { check, wholeIn, word } from "../../storage/disk/schema";

export interface Settings {
  theme: Theme;
  graphics: GraphicsChoice;
  ascii: boolean;
  /** Even where the terminal is not known to have it. */
  unicode: boolean;
  calm: boolean;
  /** Over plain ssh, it is the bell. */
  sound: boolean;
  /** In percent. */
  volume: number;
  /** Whether a puzzle keeps its best score to itself until that is reached. */
  hidesTarget: boolean;
  /** The name of a key, by action. An action that is not here has its usual key. */
  keys: Record<string, string>;
  /** The things that are said only once, and have been. */
  told: string[];
}

export const VOLUME = { min: 0, max: 100 };

const DEFAULTS: Settings = {
  theme: "default",
  graphics: "auto",
  ascii: false,
  unicode: false,
  calm: false,
  sound: false,
  volume: 70,
  hidesTarget: false,
  keys: {},
  told: [],
};

const keyName = v.pipe(
  word,
  v.regex(/^([^\p{C}\s]|up|down|left|right|enter|space|tab|backspace)$/u, "is not a key"),
);

const SCHEMA = v.strictObject(
  {
    format: v.unknown(),
    version: v.unknown(),
    theme: v.optional(v.pipe(word, v.picklist(THEMES)), DEFAULTS.theme),
    graphics: v.optional(v.pipe(word, v.picklist(GRAPHICS_CHOICES)), DEFAULTS.graphics),
    ascii: v.optional(v.boolean(), DEFAULTS.ascii),
    unicode: v.optional(v.boolean(), DEFAULTS.unicode),
    told: v.optional(v.array(word), DEFAULTS.told),
    calm: v.optional(v.boolean(), DEFAULTS.calm),
    sound: v.optional(v.boolean(), DEFAULTS.sound),
    volume: v.optional(wholeIn(VOLUME), DEFAULTS.volume),
    hidesTarget: v.optional(v.boolean(), DEFAULTS.hidesTarget),
    keys: v.optional(v.record(word, keyName), DEFAULTS.keys),
  },
  "is not a setting",
);

export function settingsFolder(): string {
  return envPaths("carnival", { suffix: "" }).config;
}

/** The player's settings. Flags win over the file, and are not stored in it. */
export class SettingsFile {
  readonly path: string;
  current: Settings;
  /** Why the file was not used, if it was not. */
  problem: string | null = null;

  /** Without a folder there is no file, as for a guest. */
  constructor(
    private readonly disk: Disk,
    folder: string | null,
    flags: Partial<Settings> = {},
  ) {
    this.path = folder === null ? "" : join(folder, "settings.json");
    const stored = tolerate(
      () => this.read(),
      (problem) => (this.problem = problem),
    );
    this.current = { ...(stored ?? DEFAULTS), ...flags };
  }

  /** The change holds for this run even when it is refused by the disk, or by a file that cannot be read. */
  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    if (this.path === "") return;
    const { format, version } = SETTINGS;
    this.disk.write(
      this.path,
      `${JSON.stringify({ format, version, ...this.read(), ...changes }, null, 2)}\n`,
    );
  }

  private read(): Settings {
    // A script may point its settings folder at /dev/null, to have none.
    if (this.path === "" || !this.disk.isPresent(this.path, ["ENOENT", "ENOTDIR"])) return DEFAULTS;
    const { theme, graphics, ascii, unicode, calm, sound, volume, hidesTarget, keys, told } = check(
      SCHEMA,
      readEnvelope(this.disk, this.path, SETTINGS),
      this.path,
    );
    return { theme, graphics, ascii, unicode, calm, sound, volume, hidesTarget, keys, told };
  }
}
