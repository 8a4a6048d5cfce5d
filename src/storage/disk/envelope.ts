import { parse } from "@humanwhocodes/momoa";
import { crc32 } from "node:zlib";
import { Refusal } from "../../engine/refusal";
import type { Disk } from "./disk";
import { MEGABYTE, textOf } from "./files";

/** A kind of JSON file that the program stores. */
export interface FileKind {
  format: string;
  version: number;
  maxBytes: number;
}

/** Above a record at all its limits, with the largest board twice. */
const MAX_GAME_BYTES = 128 * MEGABYTE;

/** The parser that finds a mistake takes far more memory than JSON.parse. Nobody edits a larger file. */
const MOST_SEARCHED_BYTES = 2 * MEGABYTE;

export const SAVED_GAME: FileKind = { format: "carnival saved game", version: 3, maxBytes: MAX_GAME_BYTES };
export const REPLAY: FileKind = { format: "carnival replay", version: 3, maxBytes: MAX_GAME_BYTES };
export const WAITING_SCORES: FileKind = { format: "carnival waiting scores", version: 1, maxBytes: MEGABYTE };
/** A daily adds about 100 bytes, so this holds a century of four. */
export const PROFILE: FileKind = { format: "carnival profile", version: 2, maxBytes: 16 * MEGABYTE };
export const WAITING_PROGRESS: FileKind = {
  format: "carnival waiting progress",
  version: 1,
  maxBytes: MEGABYTE,
};
export const SETTINGS: FileKind = { format: "carnival settings", version: 3, maxBytes: MEGABYTE };

export type Fields = Record<string, unknown>;

/** Writes JSON with the format and version first, one field a line, and last a checksum, which it returns. */
export function writeEnvelope(disk: Disk, path: string, kind: FileKind, body: object): number {
  const { text, checksum } = envelopeOf(kind, body);
  disk.write(path, text, { maxBytes: kind.maxBytes });
  return checksum;
}

export function envelopeOf({ format, version }: FileKind, body: object): { text: string; checksum: number } {
  const members = membersOf({ format, version, ...body });
  const checksum = checksumOf(members);
  return { text: `{\n${[...members, `"checksum": ${checksum}`].join(",\n")}\n}\n`, checksum };
}

/** Reads a file of the given kind, in a version that this release knows. The fields are not checked yet. */
export function readEnvelope(disk: Disk, path: string, kind: FileKind): Fields {
  return parseEnvelope(textOf(disk.readBytes(path, kind.maxBytes), path), path, kind);
}

export function parseEnvelope(text: string, path: string, kind: FileKind): Fields {
  const fields: Fields = Object(parseJson(text, path));
  if (fields.format !== kind.format)
    throw new Refusal(`${path}: not a ${kind.format} file, whose "format" is "${kind.format}"`);
  const { version } = fields;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new Refusal(`${path}: its format version is missing or damaged`);
  }
  if (version > kind.version) throw newerFormat(path, version, kind.version);
  return fields;
}

export function newerFormat(path: string, version: number, known: number): Refusal {
  return new Refusal(`${path}: format ${version} is from a newer Carnival; this one reads up to ${known}`);
}

/** False if a value was changed after writing. Changes of spacing and line ends do not count. */
export function isIntact({ checksum, ...fields }: Fields): boolean {
  return checksum === checksumOf(membersOf(fields));
}

export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new Refusal(`${path}${lineOfMistake(text)}: damaged or cut short, and not valid JSON (${message})`);
  }
}

/** Such as ":12". JSON.parse does not say where every mistake is. */
function lineOfMistake(text: string): string {
  try {
    if (text.length <= MOST_SEARCHED_BYTES) parse(text);
    return "";
  } catch (error) {
    const { offset } = error as { offset?: number };
    if (offset === undefined) return "";
    // A comma too many is only noticed at the bracket after it.
    const before = text.slice(0, offset);
    const isComma = /[\]}]/.test(text.charAt(offset)) && before.trimEnd().endsWith(",");
    return `:${(isComma ? before.trimEnd() : before).split("\n").length}`;
  }
}

function membersOf(fields: Fields): string[] {
  return Object.entries(fields).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
}

function checksumOf(members: string[]): number {
  return members.reduce((checksum, member) => crc32(member, checksum), 0);
}
