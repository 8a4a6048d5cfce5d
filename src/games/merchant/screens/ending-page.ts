import { counted, grouped } from "../../../engine/words";
import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import type { Key, Size } from "../../../terminal/events";
import { Canvas, solidInk } from "../../../ui/canvas";
import type { Help, Page } from "../../../ui/page";
import {
  banner,
  hintBar,
  standardArea,
  topBar,
  type Area,
  type Hint,
  type Picture,
} from "../../../ui/picture";
import type { Stage } from "../../../ui/stage";
import { accent, bold, dim, padEnd, tint } from "../../../ui/text";
import { TopTenView } from "../../../ui/top-ten-view";
import { dateText, dayAt } from "../rules/calendar";
import type { Merchant } from "../rules/game";
import { rankOf } from "../rules/rank";
import { isPractice } from "../rules/setup";
import { fortuneOf, type Voyage } from "../rules/voyage";

const BAR = solidInk("accentShade", 1, "#.,");
const BAR_TOP = solidInk("accent", 1, "#.,");

export function resultLine(voyage: Voyage): string {
  const fates = { aground: "Wrecked", storm: "Lost in a storm", retired: "Retired" };
  const fortune = fortuneOf(voyage);
  const rank = voyage.ending === "retired" ? `, ranked ${rankOf(fortune, voyage.setup.days)}` : "";
  const fate = voyage.ending ? fates[voyage.ending] : "Left the sea";
  return `${fate} on ${dateText(dayAt(voyage.ticks))} with ${counted(fortune, "dinar")}${rank}.`;
}

export interface EndingExits {
  again(): void;
  leave(): void;
}

/** How a voyage ended, or how it stood when the player quit. */
export class EndingPage implements Page {
  private readonly topTen: TopTenView<Merchant>;

  constructor(
    stage: Stage,
    private readonly table: Table<Merchant>,
    private readonly seat: Seat,
    private readonly exits: EndingExits,
  ) {
    this.topTen = new TopTenView(stage, table, seat);
  }

  picture(size: Size): Picture {
    const { left, top } = standardArea(size);
    const voyage = this.table.state;
    const { ending, setup } = voyage;
    const fortune = fortuneOf(voyage);
    const wealth = [...voyage.wealth, fortune];
    const canvas = new Canvas(size);
    paintWealth(canvas, { left: left + 35, top: 2 * (top + 4), width: 43, height: 10 }, wealth);

    const headline = ending
      ? (voyage.message?.text ?? "")
      : `You have left the sea for now.${this.table.filing.isSaved ? " The voyage can be continued later." : ""}`;
    const unranked = isPractice(setup)
      ? "Practice is not ranked."
      : ending === "retired"
        ? ""
        : "Only a whole voyage is ranked.";
    const fact = (name: string, value: string): string => `${dim(padEnd(name, 9))}${value}`;
    const facts = [
      fact("Fortune", bold(accent(counted(fortune, "dinar")))),
      fact("Rank", bold(rankOf(fortune, setup.days))),
      fact("Date", dateText(dayAt(voyage.ticks))),
      fact("Ports", counted(voyage.portCalls, "call")),
      fact("Hold", counted(voyage.capacity, "unit")),
      dim(unranked),
    ];
    return {
      canvas,
      panels: [
        topBar(size, bold("Game Over")),
        banner(size, top + 1, [bold(tint(ending && ending !== "retired" ? "bad" : "text", headline))]),
        { left: left + 2, top: top + 3, width: 32, height: facts.length, lines: facts },
        {
          left: left + 35,
          top: top + 3,
          width: 43,
          height: 1,
          lines: [dim(`Wealth over time, up to ${grouped(Math.max(...wealth))}`)],
        },
        ...this.topTen.panels(left + 1, top + 9, 78),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    return {
      about: ["Your fortune is your money, and your cargo at what it cost, unless it sank."],
      keys: this.hints,
    };
  }

  key({ name }: Key): void {
    if (name === "q" || name === "esc") this.exits.leave();
    else if (name === "r") this.exits.again();
    else if (name === "c") this.table.carryOn(this.seat);
    else this.topTen.key(name);
  }

  private get hints(): Hint[] {
    const carryOn: Hint[] = this.table.outcome ? [] : [["c", "carry on"]];
    return [...carryOn, ...this.topTen.hints, ["r", "new voyage"], ["?", "help"], ["q", "exit"]];
  }
}

function paintWealth(canvas: Canvas, { left, top, width, height }: Area, wealth: readonly number[]): void {
  const peak = Math.max(1, ...wealth);
  for (let x = 0; x < width; x++) {
    const value = wealth[Math.round((x * (wealth.length - 1)) / (width - 1))] ?? 0;
    const bar = Math.max(1, Math.round((height * value) / peak));
    canvas.fill(left + x, top + height - bar, 1, bar, BAR);
    canvas.set(left + x, top + height - bar, BAR_TOP);
  }
}
