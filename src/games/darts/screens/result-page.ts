import { counted, plain, signed } from "../../../engine/words";
import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import type { Key, Size } from "../../../terminal/events";
import { endingLayout, spaced } from "../../../ui/ending-layout";
import type { Help, Page } from "../../../ui/page";
import { hintBar, type Hint, type Picture } from "../../../ui/picture";
import type { Stage } from "../../../ui/stage";
import { accent, bold, dim, fit } from "../../../ui/text";
import { TopTenView } from "../../../ui/top-ten-view";
import { pointsOf, type Darts } from "../rules/game";
import type { Setup } from "../rules/setup";
import { winnersText } from "../winners";

export function resultLine({ board }: Setup, points: number[], finished: boolean): string {
  const result = points.length === 1 ? counted(points[0] ?? 0, "point") : `${points.join(", ")} points`;
  const winners = finished && points.length > 1 ? ` ${winnersText(points)}` : "";
  return `Darts on ${plain(board.name)}: ${result}${finished ? "" : ", unfinished"}.${winners}`;
}

/** The scores and the top ten, over the board as it was left. */
export class ResultPage implements Page {
  readonly overlay = true;
  private readonly topTen: TopTenView<Darts>;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Darts>,
    seat: Seat,
    private readonly exits: { again(): void; leave(): void },
  ) {
    this.topTen = new TopTenView(stage, table, seat, table.setup.players === 1 ? "you" : null);
  }

  picture(size: Size): Picture {
    const { topTen } = endingLayout(size);
    const { state } = this.table;
    const points = pointsOf(state);
    const scores = points.map((total, index) => {
      const darts = state.throws
        .filter(({ player }) => player === index + 1)
        .map((dart) => signed(dart.points));
      const name = points.length > 1 ? `Player ${index + 1}` : "You scored";
      return ` ${name} ${bold(accent(String(total).padStart(4)))}   ${dim(fit(darts.join(" "), topTen.width - 24))}`;
    });
    const title = points.length > 1 ? winnersText(points) : "Out of darts!";
    const lines = state.setup.hand === "swaying" ? scores : [...scores, dim(" A steady hand is not ranked.")];
    const shown = spaced(lines, size);
    const height = shown.length + 2;
    return {
      panels: [
        { ...topTen, top: topTen.top - height, height, lines: shown, title, border: "accent" },
        ...this.topTen.panels(topTen),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    return {
      about: ["Scores are ranked against those with the same board, darts and players."],
      keys: this.hints,
    };
  }

  key({ name }: Key): void {
    if (name === "q" || name === "esc") {
      this.exits.leave();
    } else if (name === "r") {
      this.exits.again();
      this.stage.close(this);
    } else {
      this.topTen.key(name);
    }
  }

  private get hints(): Hint[] {
    return [...this.topTen.hints, ["r", "play again"], ["?", "help"], ["q", "leave"]];
  }
}
