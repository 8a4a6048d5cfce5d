import type { Fields } from "../disk/envelope";

type Migrate = (stored: Fields) => Fields;

/**
 * Brings what an earlier release stored up to today's shape, before it is checked. Each goes by shape, and
 * leaves today's data alone: a game that was saved by one release and finished in another has scenes of both.
 */
export interface Migrations {
  setup: Migrate;
  state: Migrate;
  scene: Migrate;
}

/** Anything but an object is passed on as it is, for the schema to refuse. */
export function migrated(value: unknown, migrate: Migrate): unknown {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? migrate(value as Fields)
    : value;
}

export function withMember(fields: Fields, name: string, migrate: Migrate): Fields {
  return { ...fields, [name]: migrated(fields[name], migrate) };
}

/** Format 1 had no rule sets. */
export const classicUnlessNamed: Migrate = (setup) => ({ rules: "classic", ...setup });

/** Gives missing fields their defaults, and then migrates the members that are named. */
export function filling(defaults: Fields, members: Record<string, Migrate> = {}): Migrate {
  return (stored) =>
    Object.entries(members).reduce((fields, [name, migrate]) => withMember(fields, name, migrate), {
      ...defaults,
      ...stored,
    });
}
