import { deflateRawSync, inflateRawSync } from "node:zlib";
import { applyPatch, makePatch } from "./patch";

/** Seeking unpacks one reel, so this bounds its cost. Part of the replay format. */
export const FRAMES_PER_REEL = 600;
const MAX_UNPACKED_REEL_BYTES = 4_000_000;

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
  return patches.map((patch) => (scene = applyPatch(scene, patch)));
}

export class FilmWriter {
  private readonly framesPerSecond: number;
  private readonly fullReels: string[];
  private patches: string[] = [];
  private lastScene: unknown = null;

  /** Goes on from where `film` ends. */
  constructor(film: Film) {
    this.framesPerSecond = film.framesPerSecond;
    this.fullReels = film.reels.slice(0, Math.floor(film.frames / FRAMES_PER_REEL));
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
    this.fullReels.push(this.packOpenReel());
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
