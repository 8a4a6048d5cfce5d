// Real pixels by kitty's graphics protocol. Each stamp is sent once, and then only put in place.
import { deflateSync } from "node:zlib";
import type { Point } from "../../engine/numbers";
import { attributeOf, moveTo, type Cells } from "../cells";
import type { Stamp } from "../composition";
import type { Look } from "../look";
import { Painter } from "../painter";
import { overlapOf } from "../raster";
import type { Area } from "../viewport";
import { pixelGrid, rectanglesOf } from "./pixels";
import { softened } from "./soft-edges";

const CHUNK = 4096;
/** Of the images that are not showing, the terminal keeps the latest, up to this many pixels. */
const MAX_SPARE_PIXELS = 1_000_000;
const UNMOVED: Point = { x: 0, y: 0 };

/** `q=2` asks for no answer. */
const command = (keys: string, data = ""): string => `\x1b_G${keys},q=2${data && `;${data}`}\x1b\\`;

interface Image {
  pixels: number;
  /** By placement number, less one. Each is the codes that made it. */
  placements: (string | null)[];
}

export class KittyPainter extends Painter {
  /** By the stamp's id, the least recently shown first. */
  private readonly images = new Map<number, Image>();
  private showing = new Set<number>();
  /** The cells that have a letter of a label. Images under text show wrongly, so they are cut round all text. */
  private readonly lettered = new Set<number>();
  private backdropPlaces: string[] | null = null;
  private backdropId = 0;

  constructor(cells: Cells, look: Look) {
    super(cells, look, pixelGrid(look, true));
  }

  override own(owned: Uint8Array): void {
    super.own(owned);
    this.backdropPlaces = null;
  }

  override clear(): string {
    return [...this.images.keys()].map((id) => this.forget(id)).join("");
  }

  protected encode(changed: readonly number[], clip: Area): string {
    const { backdrop, pieces } = this.composition;
    this.writeLabels(changed);
    if (!backdrop || (changed.length === 0 && this.backdropPlaces)) return "";
    if (backdrop.id !== this.backdropId) this.backdropPlaces = null;
    this.backdropId = backdrop.id;
    this.backdropPlaces ??= this.placesOf(backdrop, UNMOVED, clip, 0);

    const wanted = new Map<Stamp, string[]>([[backdrop, this.backdropPlaces]]);
    for (const piece of pieces) {
      if (!("stamp" in piece)) continue;
      const places = this.placesOf(piece.stamp, piece.move, piece.cells, piece.layer);
      wanted.set(piece.stamp, [...(wanted.get(piece.stamp) ?? []), ...places]);
    }
    let output = "";
    const before = this.showing;
    this.showing = new Set();
    for (const [stamp, places] of wanted) {
      this.showing.add(stamp.id);
      output += this.send(stamp) + this.place(stamp.id, places);
    }
    for (const id of before) if (!this.showing.has(id)) output += this.place(id, []);
    return output + this.trim();
  }

  private writeLabels(changed: readonly number[]): void {
    const labels = this.composition.pieces.filter((piece) => "text" in piece);
    const blank = attributeOf("text", "backdrop", this.look);
    for (const index of changed) {
      const letter = labels.length > 0 && this.compose(index, labels);
      if (Boolean(letter) !== this.lettered.has(index)) this.backdropPlaces = null;
      if (letter) {
        this.lettered.add(index);
        this.write(index, letter);
      } else {
        this.lettered.delete(index);
        this.cells.set(index, " ", blank);
      }
    }
  }

  /** Each is a cursor movement, a bar, and the keys of a placement. */
  private placesOf({ raster }: Stamp, move: Point, cells: Area, layer: number): string[] {
    const { columns } = this.cells.size;
    const { across, down } = this.composition.grid;
    const whole = {
      left: raster.left + move.x,
      top: raster.top + move.y,
      width: raster.width,
      height: raster.height,
    };
    const isFree = (column: number, row: number): boolean =>
      this.owned[row * columns + column] === 1 && !this.lettered.has(row * columns + column);
    return rectanglesOf(cells, isFree).map((free) => {
      const { left, top, width, height } = overlapOf(whole, this.composition.inSamples(free));
      const isWhole = width === whole.width && height === whole.height;
      const crop = isWhole ? "" : `,x=${left - whole.left},y=${top - whole.top},w=${width},h=${height}`;
      return `${moveTo(Math.floor(left / across), Math.floor(top / down))}|X=${left % across},Y=${top % down},z=${layer}${crop}`;
    });
  }

  private send(stamp: Stamp): string {
    const { width, height } = stamp.raster;
    const known = this.images.get(stamp.id);
    this.images.delete(stamp.id);
    this.images.set(stamp.id, known ?? { pixels: width * height, placements: [] });
    if (known) return "";
    const pixels = softened(stamp, this.composition.grid, this.composition.paints, this.look.theme);
    const data = deflateSync(pixels, { level: 3 }).toString("base64");
    let output = "";
    for (let start = 0; start < data.length; start += CHUNK) {
      const header = start === 0 ? `a=t,i=${stamp.id},f=32,o=z,s=${width},v=${height},` : "";
      output += command(
        `${header}m=${Number(start + CHUNK < data.length)}`,
        data.slice(start, start + CHUNK),
      );
    }
    return output;
  }

  /** Using a placement's number again moves it, which is one command and does not flicker. */
  private place(id: number, places: readonly string[]): string {
    const placements = this.images.get(id)?.placements ?? [];
    const fresh = places.filter((place) => !placements.includes(place));
    let output = "";
    for (let slot = 0; slot < placements.length || fresh.length > 0; slot++) {
      const old = placements[slot] ?? null;
      if (old !== null && places.includes(old)) continue;
      const next = (placements[slot] = fresh.pop() ?? null);
      const [cursor, keys] = next?.split("|") ?? [];
      if (next) output += cursor + command(`a=p,i=${id},p=${slot + 1},${keys},C=1`);
      else if (old) output += command(`a=d,d=i,i=${id},p=${slot + 1}`);
    }
    return output;
  }

  private trim(): string {
    let spare = 0;
    for (const [id, { pixels }] of this.images) if (!this.showing.has(id)) spare += pixels;
    let output = "";
    for (const [id, { pixels }] of this.images) {
      if (spare <= MAX_SPARE_PIXELS) break;
      spare -= pixels;
      output += this.forget(id);
    }
    return output;
  }

  private forget(id: number): string {
    this.images.delete(id);
    return command(`a=d,d=I,i=${id}`);
  }
}
