// A computer's captain at the player's own ship, who gives the player's orders and knows only what a player can.
// This one is for fair weather. The balance tool's also looks out for storms.
import { itemAt } from "../../../../engine/numbers";
import { dayAt, TICKS_PER_DAY } from "../calendar";
import type { Command } from "../orders";
import { mostContracts, offersAt } from "../port/contracts";
import { marketKnownAboard } from "../port/guesses";
import { creditOf, daysToPay, TERM_DAYS } from "../port/lender";
import { rigOf } from "../port/shipyard";
import { offerOf } from "../port/trade";
import { stormDelay } from "../sea/dodging";
import { scenarioOf } from "../setup";
import { spentOn } from "../ship";
import { step } from "../step";
import { debtOf, envoysAboard, isOpen, meansOf, unitsAboard, type Voyage } from "../voyage";
import { nearestPort } from "../world";
import { bestAnswer } from "./answers";
import { wantsWarehouse, worthOfVote, worthToEstate } from "./estate";
import { bestRoute, type Trader } from "./route-planner";
import { holds, nextWish, priceOf, type Wish, workingCapital } from "./wishes";

export interface Habits {
  /** In the order of buying. */
  wishes: readonly Wish[];
  borrows?: boolean;
  takesContracts?: boolean;
  contestsWarehouses?: boolean;
  /** What a port with pirates off its coast is thought to be worth, beyond its trade. */
  piratesWorth: number;
  /** Keeps to these ports, after the first. */
  ports?: readonly number[];
}

export const ALL_ROUND: Habits = {
  wishes: ["hold", "guards", "hold", "navigator", "sails", ...holds(9)],
  borrows: true,
  takesContracts: true,
  contestsWarehouses: true,
  piratesWorth: 1500,
};

/** One who will not borrow again keeps the money until the debt is this near, unless it can be spared. */
const DAYS_TO_REPAY = 60;
/** What a unit of hold is counted on to earn in a day, toward a debt. */
const SURE_EARNINGS = 3;

export type Step = (voyage: Voyage, commands: Command[]) => Voyage;

export class Captain {
  protected destination: number;

  constructor(
    public voyage: Voyage,
    private readonly habits: Habits,
    private readonly takeStep: Step = (state, commands) => step(state, commands).state,
  ) {
    this.destination = voyage.port ?? nearestPort(voyage.setup.world, voyage.ship);
  }

  sailToTheEnd(): Voyage {
    while (!this.voyage.ending) {
      const { cards, port } = this.voyage;
      if (cards.length > 0) this.order({ type: "choose", choice: bestAnswer(this.voyage) });
      else if (port === null) this.sail();
      else this.callAt(port);
    }
    return this.voyage;
  }

  /** What the planner is told in a port. */
  traderAt(port: number): Trader {
    const { voyage, habits } = this;
    const { world, days } = voyage.setup;
    return {
      world,
      market: marketKnownAboard(voyage),
      port,
      day: voyage.ticks / TICKS_PER_DAY,
      lastDay: days,
      money: this.funds,
      capacity: voyage.capacity - envoysAboard(voyage),
      rig: rigOf(voyage),
      contracts: voyage.contracts,
      offers: habits.takesContracts ? offersAt(voyage, port) : [],
      mostContracts: mostContracts(voyage),
      ports: habits.ports,
      delayTo: (to) => stormDelay(voyage, port, to),
      worthOfCall: (to, day, units) =>
        (itemAt(world.ports, to).pirates ? habits.piratesWorth : 0) +
        (habits.contestsWarehouses
          ? worthToEstate(voyage, "you", to, day, units) + worthOfVote(voyage, to, day)
          : 0),
    };
  }

  protected order(...commands: Command[]): void {
    if (!this.voyage.ending) this.voyage = this.takeStep(this.voyage, commands);
  }

  protected sail(): void {
    if (this.voyage.course) this.order();
    else this.order({ type: "sail", goal: { port: this.destination } });
  }

  protected mayLeave(): boolean {
    return true;
  }

  /** Once the cargo is sold. */
  protected spend(): void {
    if (this.repays()) this.order({ type: "repay", amount: "most" });
    this.fitOut();
  }

  protected fitOut(): void {
    const wishes = this.habits.wishes.filter((wish) => wish === "hold" || isOpen(this.voyage, "shipyard"));
    for (let wish = this.nextOf(wishes); wish; wish = this.nextOf(wishes)) {
      const before = spentOn(this.voyage);
      this.raise(priceOf(wish));
      this.order(wish === "hold" ? { type: "upgrade" } : { type: "fit", fitting: wish });
      if (spentOn(this.voyage) === before) return;
    }
  }

  private get funds(): number {
    const { voyage, habits } = this;
    return voyage.money + (habits.borrows && isOpen(voyage, "lender") ? creditOf(voyage) : 0);
  }

  private nextOf(wishes: readonly Wish[]): Wish | undefined {
    const { voyage } = this;
    const wish = nextWish(voyage, wishes, voyage.setup.days - dayAt(voyage.ticks), this.funds);
    return wish && this.couldRepayAfter(priceOf(wish)) ? wish : undefined;
  }

  private couldRepayAfter(spending: number): boolean {
    const { voyage } = this;
    const dueDay = debtOf(voyage) > 0 ? voyage.loan.dueDay : dayAt(voyage.ticks) + TERM_DAYS;
    const earnings = SURE_EARNINGS * voyage.capacity * (dueDay - DAYS_TO_REPAY - dayAt(voyage.ticks));
    return !this.habits.borrows || dueDay >= voyage.setup.days || meansOf(voyage) + earnings >= spending;
  }

  private raise(amount: number): void {
    while (this.voyage.money < Math.min(amount, this.funds) && !this.voyage.ending)
      this.order({ type: "borrow", amount: "some" });
  }

  /** A borrower repays in every port, which starts the term afresh, and borrows again what is needed. */
  private repays(): boolean {
    const { voyage } = this;
    if (debtOf(voyage) === 0 || !isOpen(voyage, "lender")) return false;
    if (scenarioOf(voyage.setup).aim?.type === "debt") return voyage.money >= debtOf(voyage);
    return (
      this.funds > voyage.money ||
      meansOf(voyage) > workingCapital(voyage) ||
      daysToPay(voyage) < DAYS_TO_REPAY
    );
  }

  private callAt(port: number): void {
    if (port === this.destination) {
      this.voyage.cargo.forEach(
        ({ units }, good) => units > 0 && this.order({ type: "sell", good, amount: "most" }),
      );
      this.spend();
      const spare = this.voyage.money - workingCapital(this.voyage);
      if (this.habits.contestsWarehouses && wantsWarehouse(this.voyage, "you", port, spare))
        this.order({ type: "buy warehouse" });
      this.load(port);
    }
    this.order({ type: port !== this.destination && this.mayLeave() ? "leave" : "wait" });
  }

  private load(port: number): void {
    const { setup, money } = this.voyage;
    const { aim } = scenarioOf(setup);
    if (aim?.type === "embassy" && money - debtOf(this.voyage) >= aim.gifts) {
      this.destination = setup.world.ports.findIndex(({ name }) => name === aim.port);
      return;
    }
    const route = bestRoute(this.traderAt(port));
    if (!route) return;
    const { to, good, units } = itemAt(route.legs, 0);
    this.destination = to;
    for (const { to, fee } of route.offers) {
      const offer = offersAt(this.voyage, port).findIndex((each) => each.to === to && each.fee === fee);
      if (offer >= 0) this.order({ type: "accept", offer });
    }
    for (let left = Math.min(units, this.voyage.capacity - unitsAboard(this.voyage)); left > 0; left--) {
      this.raise(offerOf(this.voyage, port, good).buy);
      this.order({ type: "buy", good, amount: "one" });
    }
  }
}
