// What Carnival remembers of a player: names, choices, progress and records.
import { distance } from "fastest-levenshtein";
import { join } from "node:path";
import envPaths from "env-paths";
import * as v from "valibot";
import type { Clock } from "../../engine/clock";
import { Refusal, tolerate } from "../../engine/refusal";
import { folded, quote } from "../../engine/words";
import type { Backlog } from "../disk/backlog";
import type { Disk } from "../disk/disk";
import { PROFILE, readEnvelope, WAITING_PROGRESS, type Fields } from "../disk/envelope";
import { waitingFolder } from "../disk/folders";
import { check, gameId } from "../disk/schema";
import { catchUp, changeFile, type SharedFile } from "../disk/shared-file";

/** So many of the latest games are known by id, and cannot count twice. */
const GAMES_REMEMBERED = 2000;
/** A section this few letters from a known one is misspelt. Any other is kept, since a later release may know it. */
const SLIPS = 2;

/** One member of the file. It changes only by deeds, so that two games at once never undo each other. */
export interface Chapter<Data, Deed> {
  name: string;
  /** Given `{}`, it gives the chapter of a new player. */
  schema: v.GenericSchema<unknown, Data>;
  deed: v.GenericSchema<unknown, Deed>;
  add(data: Data, deed: Deed): Data;
}

/** The game that a deed comes from. Once one has been final, that game adds no more. */
interface Source {
  id: string;
  isFinal: boolean;
}

interface Note<Deed> {
  deed: Deed;
  source: Source | null;
}

interface Contents<Data> {
  data: Data;
  counted: string[];
}

interface Loaded<Data> extends Contents<Data> {
  problems: string[];
}

export const dataFolder = (): string => envPaths("carnival", { suffix: "" }).data;

export class Profile {
  readonly path: string | null;
  private readonly known = new Map<Chapter<unknown, unknown>, Loaded<unknown>>();
  /** By chapter: the deeds that are on no disk. */
  private readonly unwritten = new Map<string, Set<Note<unknown>>>();
  private deedsAdded = 0;
  private lastStamp: string | null = null;

  constructor(
    private readonly disk: Disk,
    /** Null for one that lasts only for this run. */
    readonly folder: string | null,
    private readonly backlog: Backlog,
    /** False for a script, whose game must not depend on what a person chose last. */
    readonly keepsChoices = false,
  ) {
    this.path = folder === null ? null : join(folder, "profile.json");
  }

  /** It dates what is remembered. */
  get clock(): Clock {
    return this.backlog.clock;
  }

  /** What is wrong, with the chapters that have been read. */
  get problems(): string[] {
    return [...new Set([...this.known.values()].flatMap(({ problems }) => problems))];
  }

  /** A file that cannot be read counts as empty. Deeds that wait for it are included. */
  read<Data, Deed>(chapter: Chapter<Data, Deed>): Data {
    const known = this.known.get(chapter) ?? this.load(chapter);
    this.known.set(chapter, known);
    return known.data as Data;
  }

  /** True if a game has ended before. Any chapter will do, since they share one list. */
  hasCounted(gameId: string, chapter: Chapter<unknown, unknown>): boolean {
    this.refresh();
    this.read(chapter);
    return [...this.known.values()].some(({ counted }) => counted.includes(gameId));
  }

  /** Takes in what another window has done, or an editor has mended. */
  refresh(): void {
    const { folder, path } = this;
    const stamp =
      folder && path && [path, waitingFolder(folder)].map((each) => this.disk.stampOf(each)).join();
    if (stamp !== this.lastStamp)
      for (const chapter of this.known.keys()) this.known.set(chapter, this.load(chapter));
    this.lastStamp = stamp;
  }

  add<Data, Deed>(chapter: Chapter<Data, Deed>, deed: Deed, source: Source | null = null): void {
    const { disk, path } = this;
    const note = { deed, source };
    const unwritten = this.unwrittenOf(chapter).add(note);
    const reload = (): void => void this.known.set(chapter, this.load(chapter));
    if (path === null) return reload();
    const tag = `${this.clock.date().getTime()}-${String(this.deedsAdded++).padStart(6, "0")}-${Math.random().toString(36).slice(2, 7)}`;
    const run = (): void => {
      changeFile(sharedFile(disk, path, chapter), note, tag);
      unwritten.delete(note);
    };
    this.backlog.attempt({ run, retried: reload });
    reload();
  }

  private unwrittenOf<Deed>({ name }: Chapter<unknown, Deed>): Set<Note<Deed>> {
    if (!this.unwritten.has(name)) this.unwritten.set(name, new Set());
    return this.unwritten.get(name) as Set<Note<Deed>>;
  }

  private load<Data, Deed>(chapter: Chapter<Data, Deed>): Loaded<Data> {
    const { disk, path } = this;
    const blank = contentsOf({}, chapter, "a new profile");
    const unwritten = [...this.unwrittenOf(chapter)];
    if (path === null) return { ...withNotes(blank, unwritten, chapter), problems: [] };
    const { changes, problems } = catchUp(sharedFile(disk, path, chapter));
    const stored = tolerate(
      () => contentsOf(readFields(disk, path, chapter), chapter, path),
      (cause) => problems.unshift(`${cause}; new progress waits until it is usable`),
    );
    return { ...withNotes(stored ?? blank, [...changes, ...unwritten], chapter), problems };
  }
}

function sharedFile<Data, Deed>(
  disk: Disk,
  path: string,
  chapter: Chapter<Data, Deed>,
): SharedFile<Note<Deed>> {
  const source = v.nullable(v.object({ id: gameId, isFinal: v.boolean() }));
  return {
    disk,
    path,
    prefix: `profile-${chapter.name}`,
    waitingKind: WAITING_PROGRESS,
    schema: v.object({ deed: chapter.deed, source }) as v.GenericSchema<unknown, Note<Deed>>,
    rewrite(notes) {
      // The other chapters are kept as they are, even those of a later release.
      const fields = readFields(disk, path, chapter);
      const { data, counted } = withNotes(contentsOf(fields, chapter, path), notes, chapter);
      delete fields.counted;
      const text = JSON.stringify(
        { ...fields, version: PROFILE.version, [chapter.name]: data, counted },
        null,
        2,
      );
      disk.write(path, `${text}\n`, { maxBytes: PROFILE.maxBytes });
    },
  };
}

/** With the chapter under its own name, in whatever letter case it was typed. */
function readFields(disk: Disk, path: string, { name }: Chapter<unknown, unknown>): Fields {
  const fields = disk.isPresent(path)
    ? readEnvelope(disk, path, PROFILE)
    : { format: PROFILE.format, version: PROFILE.version };
  // If it is there in two letter cases, the other is left to be reported.
  if (name in fields) return fields;
  const typed = Object.keys(fields).find((section) => folded(section) === name);
  return Object.fromEntries(
    Object.entries(fields).map(([section, member]) => [section === typed ? name : section, member]),
  );
}

function contentsOf<Data>(
  fields: Fields,
  { name, schema }: Chapter<Data, unknown>,
  path: string,
): Contents<Data> {
  for (const known of [name, "counted"]) {
    const isNear = (section: string): boolean =>
      section !== known && distance(folded(section), known) <= SLIPS;
    const misspelt = Object.keys(fields).find(isNear);
    if (misspelt) throw new Refusal(`${path}: ${quote(misspelt)} is not a section; did you mean "${known}"?`);
  }
  const { counted } = check(v.object({ counted: v.optional(v.array(v.string()), []) }), fields, path);
  const member = check(v.object({ [name]: schema }), { [name]: {}, ...fields }, path);
  return { data: member[name] as Data, counted };
}

function withNotes<Data, Deed>(
  before: Contents<Data>,
  notes: readonly Note<Deed>[],
  chapter: Chapter<Data, Deed>,
): Contents<Data> {
  return notes.reduce(({ data, counted }, { deed, source }) => {
    if (source && counted.includes(source.id)) return { data, counted };
    return {
      data: chapter.add(data, deed),
      counted: source?.isFinal ? [...counted, source.id].slice(-GAMES_REMEMBERED) : counted,
    };
  }, before);
}
