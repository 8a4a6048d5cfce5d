import { deflateRawSync, inflateRawSync } from "node:zlib";
import { sum } from "./numbers";
import { applyPatch, makePatch } from "./patch";

/** Seeking unpacks one reel, so this bounds its cost. Part of the replay format. */
export const FRAMES_PER_REEL = 600;
/** Format 1 wrote a list again whenever it grew, and so needs this much for a board of 100,000 circles. */
const MAX_UNPACKED_REEL_BYTES = 32_000_000;
/** A small patch can ask for a large list to be copied in every frame. No game's comes near this. */
const MAX_MEMBERS_COPIED = 2_000_000;

/** What was shown. Each reel is a whole scene followed by patches, as JSON, deflated, in base64. */
export interface Film {
  framesPerSecond: number;
  frames: number;
  reels: string[];
}

/** Throws on a reel that is damaged or too large. */
export function unpackReel(reel: string): unknown[] {
  const bytes = inflateRawSync(Buffer.from(reel, "base64"), { maxOutputLength: MAX_UNPACKED_REEL_BYTES });
  const patches: unknown = JSON.parse(bytes.toString());
  if (!Array.isArray(patches) || patches.length > FRAMES_PER_REEL) throw new RangeError("not a reel");
  let scene: unknown = null;
  let copied = 0;
  const copying = (members: number): void => {
    copied += members;
    if (copied > MAX_MEMBERS_COPIED) throw new RangeError("too large a reel");
  };
  return patches.map((patch) => (scene = applyPatch(scene, patch, copying)));
}

export class FilmWriter {
  private readonly framesPerSecond: number;
  private readonly fullReels: string[];
  /** Of the full reels. */
  bytes: number;
  private patches: string[] = [];
  private lastScene: unknown = null;

  /** Goes on from where `film` ends. */
  constructor(film: Film) {
    this.framesPerSecond = film.framesPerSecond;
    this.fullReels = film.reels.slice(0, Math.floor(film.frames / FRAMES_PER_REEL));
    this.bytes = sum(this.fullReels.map(({ length }) => length));
    const openReel = film.reels[this.fullReels.length];
    if (openReel !== undefined) for (const scene of unpackReel(openReel)) this.add(scene);
  }

  get frames(): number {
    return this.fullReels.length * FRAMES_PER_REEL + this.patches.length;
  }

  add(scene: unknown): void {
    this.patches.push(JSON.stringify(makePatch(this.lastScene, scene)));
    this.lastScene = scene;
    if (this.patches.length < FRAMES_PER_REEL) return;
    const reel = this.packOpenReel();
    this.fullReels.push(reel);
    this.bytes += reel.length;
    this.patches = [];
    this.lastScene = null;
  }

  film(): Film {
    const reels = this.patches.length > 0 ? [...this.fullReels, this.packOpenReel()] : [...this.fullReels];
    return { framesPerSecond: this.framesPerSecond, frames: this.frames, reels };
  }

  private packOpenReel(): string {
    return deflateRawSync(`[${this.patches.join()}]`).toString("base64");
  }
}
