import { lowest } from "../../../../engine/numbers";
import { grouped } from "../../../../engine/words";
import type { Seat } from "../../../../table/seats";
import type { Table } from "../../../../table/table";
import type { Key } from "../../../../terminal/events";
import type { Hint } from "../../../../ui/render/picture";
import { accent, dim } from "../../../../ui/render/text";
import type { Help } from "../../../../ui/stage/page";
import type { Stage } from "../../../../ui/stage/stage";
import { Chooser } from "../../../../ui/widgets/chooser";
import { ask } from "../../../../ui/widgets/dialogs";
import { dayAt } from "../../rules/calendar";
import type { Merchant } from "../../rules/game";
import type { Command } from "../../rules/orders";
import { UPGRADE } from "../../rules/port/shipyard";
import { LONGEST_WAIT } from "../../rules/port/waiting";
import { RULES, type Options } from "../../rules/rule-sets";
import { coverOf, nearestStorm, STORM_CLOSE } from "../../rules/sea/clouds";
import { Offices } from "./offices";

/** The keys that only deluxe has are signs and digits, since any letter may be a good's. */
const WAIT_OUT_KEY = ",";

const CLASSIC_HELP: Hint[] = [
  ["l, tab", "the ledger of prices; look at other ports"],
  ["enter", "leave, and take up the course that this port interrupted"],
];
const DELUXE_HELP: Hint[] = [
  [WAIT_OUT_KEY, `wait for a storm to pass, up to ${LONGEST_WAIT} days`],
  ["1 to 5", "the market, and the offices that are named under it"],
  ["l, tab", "the ledger of prices; the chart, to choose the next port"],
  ["enter", "sail there, or on the course that this port interrupted"],
];
const CHART_HINTS: Hint[] = [
  ["tab", "next port"],
  ["enter", "sail there"],
  ["l", "ledger"],
  ["?", "help"],
  ["esc", "back to the market"],
];

/** The keys and clicks of a ship in port. */
export class PortControls {
  readonly chooser: Chooser;
  readonly offices: Offices;
  /** True while the market is put aside, so that the whole chart can be seen. */
  showsChart = false;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Merchant>,
    private readonly seat: Seat,
  ) {
    this.chooser = new Chooser(() => table.state.cargo.length);
    this.offices = new Offices(
      stage,
      () => table.state,
      (command) => table.send(seat, command),
    );
  }

  arrive(): void {
    this.offices.arrive();
    this.showsChart = false;
  }

  get hints(): Hint[] {
    if (this.showsChart) return CHART_HINTS;
    if (this.offices.current) return this.offices.hints;
    const other: Hint = this.options.fairHelm ? ["tab", "chart"] : ["u", "+hold"];
    const way: Hint = this.table.state.interrupted ? ["enter", "sail on"] : other;
    return [
      ["↑↓", "pick"],
      ["b", "buy max"],
      ["a", "sell all"],
      way,
      [".", "wait"],
      ["l", "ledger"],
      ["?", "help"],
      ["q", this.options.fairHelm ? "to sea" : "leave"],
    ];
  }

  help(): Help {
    const keys: Hint[] = [
      ["P, C, O...", "a good's capital letter buys one; so does a click on Buy"],
      ["p, c, o...", "in lower case it sells one; so does a click on Sell"],
      ["↑ ↓", "pick a good; → buys one and ← sells one"],
      ["b, a", "buy as much of it as you can, or sell all of it"],
      ["u", `${UPGRADE.units} more units of hold, for ${grouped(UPGRADE.price)}`],
      [".", "wait a day, as for a storm to pass"],
      ...(this.options.hasExtras ? DELUXE_HELP : CLASSIC_HELP),
      ["q, space", "leave the port"],
      ["ctrl+s", "save"],
    ];
    return { about: ["Prices move against you as you trade, and are slow to recover."], keys };
  }

  /** Where the chosen good is known to sell, so that the ledger need not be opened. */
  caption(): string {
    const { setup, ledger, port, ticks } = this.table.state;
    const good = this.chooser.index;
    const { goods, ports } = setup.world;
    const wanting = ports
      .filter(({ wants }, index) => index !== port && wants.includes(good))
      .map(({ name }) => name);
    const seen = ledger.flatMap((page, index) =>
      page && index !== port ? [{ index, day: page.day, price: page.quotes[good]?.sell ?? 0 }] : [],
    );
    const best = lowest(seen, ({ price }) => -price);
    const memory = best
      ? `; elsewhere up to ${best.price} at ${ports[best.index]?.name}, ${dayAt(ticks) - best.day}d ago`
      : "";
    const places = wanting.slice(0, best ? 2 : 5).join(", ") + (wanting.length > (best ? 2 : 5) ? "…" : "");
    return `${accent(goods[good]?.name ?? "")}${dim(`${places ? `: wanted in ${places}` : ""}${memory}`)}`;
  }

  key(key: Key): void {
    const { name, text } = key;
    const { state } = this.table;
    const wasOnChart = this.showsChart;
    this.showsChart = false;
    if (wasOnChart && (name === "esc" || name === "q")) return;
    if (this.options.hasExtras && this.offices.key(key)) return;
    const lettered = state.setup.world.goods.findIndex(({ letter }) => letter === name);
    if (lettered >= 0) this.trade(text === text.toLowerCase() ? "sell" : "buy", lettered, "one");
    else if (name === "right" || name === "left")
      this.trade(name === "right" ? "buy" : "sell", this.chooser.index, "one");
    else if (name === "b" || name === "a")
      this.trade(name === "b" ? "buy" : "sell", this.chooser.index, "most");
    else if (name === "u") this.table.send(this.seat, { type: "upgrade" });
    else if (text === WAIT_OUT_KEY && this.options.ownPace) this.table.send(this.seat, { type: "wait out" });
    else if (text === ".") this.table.send(this.seat, { type: "wait" });
    else if (this.chooser.key(key) || key.action === "repeat") return;
    else if (name === "q" || name === "space") this.depart({ type: "leave" });
    else if (name === "enter" && state.interrupted) this.depart({ type: "sail on" });
  }

  click(type: "buy" | "sell" | null, good: number): void {
    this.chooser.select(good);
    if (type) this.trade(type, good, "one");
  }

  private get options(): Options {
    return RULES[this.table.setup.rules];
  }

  private trade(type: "buy" | "sell", good: number, amount: "one" | "most"): void {
    this.chooser.select(good);
    this.table.send(this.seat, { type, good, amount });
  }

  depart(command: Command): void {
    const { clouds, ship } = this.table.state;
    const go = (): void => this.table.send(this.seat, command);
    const waitOut = (): void => this.table.send(this.seat, { type: "wait out" });
    if (!nearestStorm(clouds.map(coverOf), ship, STORM_CLOSE)) return go();
    ask(
      this.stage,
      "Sail into the storm?",
      ["A storm is at the harbour mouth. In port you are safe, and . waits a day."],
      [
        { keys: ["y"], meaning: "sail anyway", choose: go },
        ...(this.options.ownPace
          ? [{ keys: [WAIT_OUT_KEY], meaning: "wait it out", choose: waitOut } as const]
          : []),
        { keys: ["n"], meaning: "stay in port" },
      ],
    );
  }
}
