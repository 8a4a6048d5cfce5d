import { clamp, itemAt, type Point } from "../engine/numbers";
import { capitalized } from "../engine/words";
import type { Figure } from "../graphics/drawing";
import { contains, type Area } from "../graphics/viewport";
import { PRIZES } from "../storage/profile/prizes";
import type { Pointer, Size } from "../terminal/events";
import { Decor } from "../ui/render/decor";
import { banner, topBar, type Panel, type Picture } from "../ui/render/picture";
import { accent, bold, dim, tint } from "../ui/render/text";
import { arrows, wayOut, type Action } from "../ui/stage/actions";
import type { Page } from "../ui/stage/page";
import { PRIZE_SIZE, prizeSprite } from "../ui/widgets/prize-art";
import type { Catalog } from "./catalog";
import { shelvesOf, type ShelvedPrize } from "./shelves";

/** The two bars, and the chosen prize's two lines. */
const OTHER_ROWS = 4;
const WIDEST_GAP = 4;

/** Where one prize stands. Its plank is the row under it. */
interface Spot extends Area {
  shelf: number;
  place: number;
  scale: number;
}

export function prizeTally({ games, context }: Catalog): string {
  const all = shelvesOf(games, context.rules).flat();
  const won = context.profile.read(PRIZES);
  return `${all.filter(({ id }) => won[id]).length} of ${all.length}`;
}

/** What is not won yet stands there as a shadow. */
export class PrizesPage implements Page {
  readonly name = "prizes";
  readonly showsProgress = true;
  readonly about = ["Each is won once, by finishing a deluxe game. Practice wins none."];
  private readonly decor = new Decor();
  private readonly shelves: ShelvedPrize[][];
  private chosen = { shelf: 0, place: 0 };

  constructor(private readonly catalog: Catalog) {
    this.shelves = shelvesOf(catalog.games, catalog.context.rules);
  }

  picture(size: Size): Picture {
    const spots = this.spotsIn(size);
    const last = itemAt(spots, spots.length - 1);
    const more = last.shelf < this.shelves.length - 1 ? dim(" · ↓ more below") : "";
    return {
      decor: this.decor.get(size, [last.shelf], () => ({
        figures: spots.map((spot) => this.figureAt(spot)),
      })),
      panels: [
        topBar(size, `${bold("Prizes")} · ${prizeTally(this.catalog)}${more}`),
        ...spots.map((spot) => this.plankUnder(spot)),
        banner(size, last.top + last.height + 1, this.label),
      ],
    };
  }

  actions(): Action[] {
    return [
      arrows("look", (step) => this.look(step)),
      wayOut("back", () => this.catalog.context.stage.close(this)),
    ];
  }

  pointer({ column, row }: Pointer): void {
    this.chosen =
      this.spotsIn(this.catalog.context.stage.size).find((spot) => contains(spot, column, row)) ??
      this.chosen;
  }

  private look(step: Point): void {
    const shelf = clamp(this.chosen.shelf + step.y, 0, this.shelves.length - 1);
    const place = clamp(this.chosen.place + step.x, 0, itemAt(this.shelves, shelf).length - 1);
    this.chosen = { shelf, place };
  }

  private prizeAt({ shelf, place }: Pick<Spot, "shelf" | "place">): ShelvedPrize {
    return itemAt(itemAt(this.shelves, shelf), place);
  }

  private dateOf({ id }: ShelvedPrize): string | undefined {
    return this.catalog.context.profile.read(PRIZES)[id];
  }

  private get label(): string[] {
    const prize = this.prizeAt(this.chosen);
    const date = this.dateOf(prize);
    return [
      `${bold(accent(capitalized(prize.name)))} ${dim(`· ${prize.place} · ${date ? `won on ${date}` : "still to win"}`)}`,
      prize.feat,
    ];
  }

  /** As many shelves as there is room for, with the chosen one among them. */
  private spotsIn({ columns, rows }: Size): Spot[] {
    const { shelves } = this;
    const longest = Math.max(...shelves.map((prizes) => prizes.length));
    const room = { width: Math.floor(columns / longest), height: rows - OTHER_ROWS };
    const fitsDouble =
      room.width > 2 * PRIZE_SIZE.width && room.height >= shelves.length * (2 * PRIZE_SIZE.height + 2);
    const scale = fitsDouble ? 2 : 1;
    const [width, height] = [
      Math.min(room.width, scale * (PRIZE_SIZE.width + WIDEST_GAP)),
      scale * (PRIZE_SIZE.height + 1) - 1,
    ];
    const inView = Math.min(shelves.length, Math.floor(room.height / (height + 1)));
    const first = Math.max(0, this.chosen.shelf + 1 - inView);
    const [left, top] = [
      Math.floor((columns - longest * width) / 2),
      1 + Math.floor((room.height - inView * (height + 1)) / 2),
    ];
    return shelves.slice(first, first + inView).flatMap((prizes, line) =>
      prizes.map((_, place) => ({
        shelf: first + line,
        place,
        scale,
        width,
        height,
        left: left + place * width,
        top: top + line * (height + 1),
      })),
    );
  }

  private figureAt(spot: Spot): Figure {
    const { left, top, width, height, scale } = spot;
    const prize = this.prizeAt(spot);
    return {
      x: left + Math.floor((width - scale * PRIZE_SIZE.width) / 2),
      y: 2 * (top + height - scale * PRIZE_SIZE.height),
      sprite: prizeSprite(prize.art, this.dateOf(prize) !== undefined, scale),
    };
  }

  private plankUnder({ left, top, width, height, shelf, place }: Spot): Panel {
    const isChosen = shelf === this.chosen.shelf && place === this.chosen.place;
    const line = isChosen
      ? bold(accent("▲".padStart(Math.ceil(width / 2), "━").padEnd(width, "━")))
      : tint("hair", "━".repeat(width));
    return { left, top: top + height, width, height: 1, lines: [line] };
  }
}
