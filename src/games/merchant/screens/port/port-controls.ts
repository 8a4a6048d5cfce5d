import { itemAt } from "../../../../engine/numbers";
import { grouped } from "../../../../engine/words";
import type { Seat } from "../../../../table/seats";
import type { Table } from "../../../../table/table";
import type { Key } from "../../../../terminal/events";
import { outOfFooter, wayOut, type Action } from "../../../../ui/stage/actions";
import type { Stage } from "../../../../ui/stage/stage";
import { Chooser } from "../../../../ui/widgets/chooser";
import { ask } from "../../../../ui/widgets/questions";
import type { Merchant } from "../../rules/game";
import type { Command } from "../../rules/orders";
import { LONGEST_WAIT } from "../../rules/port/waiting";
import { type Options, optionsOf } from "../../rules/rule-sets";
import { coverOf, nearestStorm, STORM_CLOSE } from "../../rules/sea/clouds";
import { UPGRADE } from "../../rules/ship";
import { buyersLine } from "../prospects";
import { Offices } from "./offices";

/** The keys that only deluxe has are signs and digits, since any letter may be a good's. */
const [WAIT_KEY, WAIT_OUT_KEY] = [".", ","];

/** The actions that the voyage lends to the port. */
interface Lent {
  tab: Action;
  ledger: Action;
  /** Null unless the marker is on somewhere to sail to. */
  sailToMarker: (() => void) | null;
}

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
    const { cargo, port, setup } = this.table.state;
    if (!this.options.picksGood || port === null || itemAt(cargo, this.chooser.index).units > 0) return;
    const carried = cargo.findIndex(({ units }) => units > 0);
    this.chooser.select(carried >= 0 ? carried : (itemAt(setup.world.ports, port).exports[0] ?? 0));
  }

  actions({ tab, ledger, sailToMarker }: Lent): Action[] {
    const { offices, table } = this;
    const { fairHelm, hasExtras } = this.options;
    const isInterrupted = table.state.interrupted !== null;
    const doors = { ...offices.doors, when: hasExtras };
    if (offices.current) return offices.actions([tab, ledger, doors]);
    const sail: Action = {
      keys: ["enter"],
      label: "sail on",
      help: sailToMarker ? "sail to the marker" : "take up the course that this port interrupted",
      when: isInterrupted || sailToMarker !== null,
      run: sailToMarker ?? (() => this.depart({ type: "sail on" })),
    };
    const upgrade = {
      keys: ["u"],
      label: "+hold",
      help: `${UPGRADE.units} more units of hold, for ${grouped(UPGRADE.price)}`,
      inFooter: !isInterrupted && !fairHelm,
      run: () => table.send(this.seat, { type: "upgrade" }),
    };
    const market = [...this.trading, upgrade, doors];
    const leave = (): void => this.depart({ type: "leave" });
    if (this.showsChart)
      return [
        { ...tab, label: "next port" },
        { ...sail, label: "sail there", keepsPlace: true },
        ...[...market, this.waiting, this.waitingOut, { keys: ["space"], label: "to sea", run: leave }].map(
          outOfFooter,
        ),
        ledger,
        wayOut("back to the market", () => (this.showsChart = false), ["esc", "q"]),
      ];
    return [
      ...market,
      { ...sail, inFooter: isInterrupted },
      { ...tab, inFooter: !isInterrupted && fairHelm },
      this.waiting,
      this.waitingOut,
      ledger,
      wayOut(fairHelm ? "to sea" : "leave", leave, ["q", "space"]),
    ];
  }

  /** Where the chosen good should sell, so that the ledger need not be opened. */
  caption(width: number): string {
    const { state } = this.table;
    return buyersLine(state, state.port ?? 0, this.chooser.index, width);
  }

  click(type: "buy" | "sell" | null, good: number): void {
    this.chooser.select(good);
    if (type) this.trade(type, good, "one");
  }

  private get waiting(): Action {
    const run = (): void => this.table.send(this.seat, { type: "wait" });
    return {
      keys: [WAIT_KEY],
      label: "wait",
      help: "wait a day, as for a storm to pass",
      repeats: true,
      run,
    };
  }

  private get waitingOut(): Action {
    const run = (): void => this.table.send(this.seat, { type: "wait out" });
    const help = `wait for a storm to pass, up to ${LONGEST_WAIT} days`;
    return outOfFooter({ keys: [WAIT_OUT_KEY], label: "wait it out", help, when: this.options.ownPace, run });
  }

  /** The keys that buy and sell, and pick what to. */
  private get trading(): Action[] {
    const { chooser } = this;
    const letters = this.table.state.setup.world.goods.map(({ letter }) => letter);
    const lettered = (key: string, { text }: Key): void =>
      this.trade(text === text.toLowerCase() ? "sell" : "buy", letters.indexOf(key), "one");
    const one = (key: string): void => this.trade(key === "right" ? "buy" : "sell", chooser.index, "one");
    const most = (key: string): void => this.trade(key === "b" ? "buy" : "sell", chooser.index, "most");
    return [
      outOfFooter({
        keys: letters,
        shownAs: "P, p, C, c...",
        label: "a good's capital buys one; its small letter sells one",
        run: lettered,
      }),
      { ...chooser.action, keys: ["up", "down"], label: "pick", help: "pick a good" },
      outOfFooter({
        keys: ["right", "left"],
        label: "buy or sell one of it; so does a click on its price",
        run: one,
      }),
      { keys: ["b"], label: "buy max", help: "buy as much of it as you can", run: most },
      { keys: ["a"], label: "sell all", help: "sell all of it", run: most },
    ].map((action) => ({ ...action, repeats: true }));
  }

  private get options(): Options {
    return optionsOf(this.table.setup);
  }

  private trade(type: "buy" | "sell", good: number, amount: "one" | "most"): void {
    this.chooser.select(good);
    this.table.send(this.seat, { type, good, amount });
  }

  depart(command: Command): void {
    const { clouds, ship } = this.table.state;
    const go = (): void => this.table.send(this.seat, command);
    if (!nearestStorm(clouds.map(coverOf), ship, STORM_CLOSE)) return go();
    const text = `A storm is at the harbour mouth. In port you are safe, and ${WAIT_KEY} waits a day.`;
    ask(this.stage, "Sail into the storm?", text, [
      { keys: ["y"], label: "sail anyway", run: go },
      outOfFooter(this.waiting),
      { ...this.waitingOut, inFooter: true },
      { keys: ["n"], label: "stay in port" },
    ]);
  }
}
