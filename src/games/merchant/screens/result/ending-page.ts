import { counted, grouped } from "../../../../engine/words";
import { solid, type Shape } from "../../../../graphics/drawing";
import type { Area } from "../../../../graphics/viewport";
import type { Seat } from "../../../../table/seats";
import type { Table } from "../../../../table/table";
import type { Size } from "../../../../terminal/events";
import { resultLayout, spaced } from "../../../../ui/play/result-layout";
import { usualWord } from "../../../../ui/play/table-page";
import { TopTenView } from "../../../../ui/play/top-ten-view";
import { Decor, heading } from "../../../../ui/render/decor";
import { banner, topBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, padEnd, tint } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import type { Stage } from "../../../../ui/stage/stage";
import { COPY_KEY, copyLine } from "../../../../ui/widgets/dialogs";
import type { Ghost } from "../../ghost";
import { isSuccess } from "../../rules/aims";
import { dateText, dayAt } from "../../rules/calendar";
import type { Merchant } from "../../rules/game";
import { measureOf, rankOf } from "../../rules/rank";
import { optionsOf } from "../../rules/rule-sets";
import { isPractice } from "../../rules/setup";
import { fortuneOf, type Voyage } from "../../rules/voyage";
import { RouteView } from "./route-view";
import { shareLine } from "./share-line";

const BAR = solid("accentShade", 1, "#.,");
const BAR_TOP = solid("accent", 1, "#.,");

interface EndingExits {
  again(): void;
  chooseAnother(): void;
  leave(): void;
}

/** How a voyage ended, or how it stood when the player quit. */
export class EndingPage implements Page {
  readonly name = "result";
  readonly about = [
    "Your fortune is your money, and your cargo at what it cost, unless it sank, less any debt.",
    "In deluxe it includes half of what the ship and any warehouses cost. The par is what a good captain makes in the same world.",
  ];
  private readonly decor = new Decor();
  private readonly topTen: TopTenView<Merchant>;
  /** Null for a voyage that is not over, or kept no track. */
  private readonly route: RouteView | null;
  private readonly share: string | null;
  private showsRoute = true;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Merchant>,
    private readonly seat: Seat,
    ghost: Ghost | null,
    private readonly exits: EndingExits,
  ) {
    this.topTen = new TopTenView(stage, table, seat, "you");
    this.share = table.outcome && optionsOf(table.setup).isShared ? shareLine(table.state) : null;
    this.route =
      table.outcome && table.state.track.length > 0 ? new RouteView(table.state, ghost, this.share) : null;
  }

  picture(size: Size): Picture {
    const route = this.showsRoute ? this.route?.picture(size) : undefined;
    const picture = route ?? this.scoresPicture(size);
    const problem = route ? this.topTen.problemBanner(size, 1) : [];
    return { ...picture, panels: [topBar(size, bold("Game Over")), ...picture.panels, ...problem] };
  }

  private scoresPicture(size: Size): Picture {
    const layout = resultLayout(size);
    const { left, top, width, height } = layout.summary;
    const voyage = this.table.state;
    const { ending } = voyage;
    const fortune = fortuneOf(voyage);
    const wealth = [...voyage.wealth, fortune];
    const graph = { left: left + 34, top: top + 2, width: width - 35, height: height - 2 };

    const title = layout.headingRow === null ? [] : [heading("GAME OVER", size, layout.headingRow)];
    const headline = ending
      ? (voyage.message?.text ?? "")
      : `You have left the sea for now.${this.table.storage.isSaved ? " The voyage can be continued later." : ""}`;
    const fact = (name: string, value: string): string => `${dim(padEnd(name, 9))}${value}`;
    const facts = [
      fact("Fortune", bold(accent(counted(fortune, "dinar")))),
      fact("Rank", bold(rankOf(fortune, measureOf(voyage)))),
      fact("Date", dateText(dayAt(voyage.ticks))),
      fact("Ports", counted(voyage.portCalls, "call")),
      fact("Hold", counted(voyage.capacity, "unit")),
    ];
    return {
      decor: this.decor.get(size, [], () => ({ backdrop: [...title, wealthGraph(graph, wealth)] })),
      panels: [
        banner(size, layout.headlineRow, [
          bold(tint(ending && ending !== "retired" ? "bad" : "text", headline)),
        ]),
        {
          left: left + 1,
          top: top + 1,
          width: 32,
          height: height - 1,
          lines: [...spaced(facts, size), dim(whyUnranked(voyage))],
        },
        {
          ...graph,
          top: top + 1,
          height: 1,
          lines: [dim(`Wealth over time, up to ${grouped(Math.max(...wealth))}`)],
        },
        ...this.topTen.panels(layout.topTen),
      ],
    };
  }

  actions(): Action[] {
    const { table, exits, showsRoute, share } = this;
    const when = this.route !== null;
    return [
      {
        keys: ["c"],
        label: usualWord(table.setup, "carry on"),
        when: !table.outcome,
        run: () => table.carryOn(this.seat),
      },
      ...this.topTen.actions(),
      {
        keys: ["tab"],
        label: showsRoute ? "scores" : "route",
        when,
        run: () => (this.showsRoute = !showsRoute),
      },
      {
        keys: [COPY_KEY],
        label: "copy",
        help: "copy the line to share",
        when: share !== null,
        run: () => copyLine(this.stage, share ?? ""),
      },
      { keys: ["r"], label: when ? "again" : "new voyage", run: exits.again },
      { keys: ["s"], label: "voyages", when, run: exits.chooseAnother },
      wayOut(usualWord(table.setup, "exit"), exits.leave),
    ];
  }
}

function whyUnranked(voyage: Voyage): string {
  if (isPractice(voyage.setup)) return "Practice is not ranked.";
  if (voyage.ending !== "retired") return "Only a whole voyage is ranked.";
  if (!isSuccess(voyage)) return "A missed aim is not ranked.";
  return fortuneOf(voyage) < 0 ? "A debtor is not ranked." : "";
}

function wealthGraph({ left, top, width, height }: Area, wealth: readonly number[]): Shape {
  const peak = Math.max(1, ...wealth);
  const bounds = { left, top: 2 * top, right: left + width, bottom: 2 * (top + height) };
  return {
    bounds,
    paintAt(x, y, { line }) {
      const value = wealth[Math.round(((Math.floor(x) - left) * (wealth.length - 1)) / (width - 1))];
      const depth = y - bounds.bottom + Math.max(1, (2 * height * (value ?? 0)) / peak);
      if (x < left || x > bounds.right || y > bounds.bottom || depth < 0) return undefined;
      return depth < line ? BAR_TOP : BAR;
    },
  };
}
