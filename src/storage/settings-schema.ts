import * as v from "valibot";
import type { Fields } from "./envelope";
import { check, word } from "./schema";
import { THEMES, type Settings } from "./settings";

const keyName = v.pipe(
  word,
  v.regex(/^([^\p{C}\s]|up|down|left|right|enter|space|tab|backspace)$/u, "is not a key"),
);

export function parseSettings(fields: Fields, defaults: Settings, path: string): Settings {
  const schema = v.strictObject(
    {
      format: v.unknown(),
      version: v.unknown(),
      theme: v.optional(v.pipe(word, v.picklist(THEMES)), defaults.theme),
      ascii: v.optional(v.boolean(), defaults.ascii),
      calm: v.optional(v.boolean(), defaults.calm),
      keys: v.optional(v.record(word, keyName), defaults.keys),
    },
    "is not a setting",
  );
  const { theme, ascii, calm, keys } = check(schema, fields, path);
  return { theme, ascii, calm, keys };
}
