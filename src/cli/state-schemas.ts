import { join } from "node:path";
import { DATA_FOLDER, MEGABYTE, readText } from "../storage/disk/files";
import type { StateSchema } from "../terminal/script/fields";
import type { Report } from "../ui/stage/page";

const loaded = new Map<string, StateSchema>();

/** The JSON Schema that describes a state. `until` asks at every tick. */
export function schemaOf(state: object): StateSchema {
  const { game, replay } = state as Report;
  const path = join(DATA_FOLDER, "schemas", `${replay ? "replay" : game}.json`);
  const schema = loaded.get(path) ?? (JSON.parse(readText(path, MEGABYTE)) as StateSchema);
  loaded.set(path, schema);
  return schema;
}
