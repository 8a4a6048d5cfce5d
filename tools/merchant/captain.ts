// A simulated merchant captain, who knows only what a player can see: the scene, the ledger and the ports' trades.
import { distance, itemAt, type Point } from "../../src/engine/numbers";
import { merchant } from "../../src/games/merchant/rules/game";
import type { Command } from "../../src/games/merchant/rules/orders";
import { offersAt } from "../../src/games/merchant/rules/port/contracts";
import { offerOf } from "../../src/games/merchant/rules/port/trade";
import { sceneOf, type Scene } from "../../src/games/merchant/rules/scene";
import { nearestStorm } from "../../src/games/merchant/rules/sea/clouds";
import { dangerFrom, refugeFrom, type Danger } from "../../src/games/merchant/rules/sea/dodging";
import { pilot, toward } from "../../src/games/merchant/rules/sea/pilot";
import { seaDistance } from "../../src/games/merchant/rules/sea/survey";
import { has } from "../../src/games/merchant/rules/ship";
import { unitsAboard, type Voyage } from "../../src/games/merchant/rules/voyage";
import { middleOf, nearestPort, type World } from "../../src/games/merchant/rules/world";
import type { Habits } from "./habits";
import { Lookout } from "./lookout";
import { bestAnswer, nextBusiness, repays } from "./purser";
import { bestBuy, planFrom } from "./trade-planner";

/** How often the captain looks up from the helm: twice a second, or every three seconds. */
const GLANCE_TICKS = { old: 10, green: 60 };

export class Captain {
  /** The day on which each stretch at sea ended, in a port or an encounter, and the game's ticks that it took. */
  readonly stretches: { day: number; ticks: number }[] = [];
  private readonly world: World;
  private readonly lookout = new Lookout();
  private destination: number;
  private dodging = false;
  private upgrades = 0;
  private ticksAtSea = 0;

  constructor(
    public voyage: Voyage,
    private readonly habits: Habits,
    private readonly step: (voyage: Voyage, commands: Command[]) => Voyage = (state, commands) =>
      merchant.step(state, commands).state,
  ) {
    this.world = voyage.setup.world;
    this.destination = nearestPort(this.world, voyage.ship);
  }

  sailToTheEnd(): Voyage {
    while (!this.voyage.ending) {
      const scene = sceneOf(this.voyage);
      if (merchant.waits(this.voyage) && this.ticksAtSea > 0)
        this.stretches.push({ day: scene.day, ticks: this.ticksAtSea });
      if (merchant.waits(this.voyage)) this.ticksAtSea = 0;
      if (this.voyage.cards.length > 0) this.answerCards();
      else if (scene.port !== null) this.callAt(scene.port);
      else this.sail(scene);
    }
    return this.voyage;
  }

  private order(...commands: Command[]): void {
    if (!this.voyage.ending) this.voyage = this.step(this.voyage, commands);
  }

  private answerCards(): void {
    while (this.voyage.cards.length > 0) this.order({ type: "choose", choice: bestAnswer(this.voyage) });
  }

  private dangerIn(scene: Scene): Danger {
    if (!this.habits.avoidsStorms) return () => 0;
    return has(this.voyage, "lookout")
      ? dangerFrom(this.voyage.clouds)
      : this.lookout.dangerIn(scene, !this.habits.isGreen);
  }

  private sail(scene: Scene): void {
    this.steer(scene);
    if (scene.affairs && !this.dodging && !this.voyage.haste) this.order({ type: "hurry" });
    const until = this.voyage.ticks + GLANCE_TICKS[this.habits.isGreen ? "green" : "old"];
    for (
      ;
      this.voyage.ticks < until && !merchant.waits(this.voyage) && !this.voyage.ending;
      this.ticksAtSea++
    )
      this.order();
  }

  private steer(scene: Scene): void {
    const { chart, ports } = this.world;
    const { ship } = this.voyage;
    const harbour = itemAt(ports, this.destination);
    const danger = this.dangerIn(scene);
    const isNear = nearestStorm(scene.clouds, ship, 12) !== null;
    const turn = (): Point | undefined =>
      (this.dodging ? undefined : scene.course?.turns[0]) ?? pilot(chart, ship, harbour)?.[0];
    if (!isNear || danger(toward(ship, turn() ?? ship, 2)) === 0) {
      if (this.dodging || !scene.course) this.order({ type: "sail", goal: { port: this.destination } });
      this.dodging = false;
      return;
    }

    this.dodging = true;
    const shelter = ports.findIndex(
      (port) => distance(ship, middleOf(port)) < 3 && seaDistance(chart, ship, port) < 4,
    );
    const goal =
      shelter >= 0 && danger(ship) > 0 ? { port: shelter } : refugeFrom(danger, chart, ship, harbour);
    this.order({ type: "sail", goal });
  }

  private callAt(port: number): void {
    if (port === this.destination) {
      this.voyage.cargo.forEach(
        ({ units }, good) => units > 0 && this.order({ type: "sell", good, amount: "most" }),
      );
      this.doBusiness();
      this.load(port);
    }
    for (let scene = sceneOf(this.voyage); !scene.ending; scene = sceneOf(this.voyage)) {
      if (this.dangerIn(scene)(scene.ship) === 0) return this.order({ type: "leave" });
      this.order({ type: "wait" });
      this.answerCards();
    }
  }

  private doBusiness(): void {
    if (repays(this.voyage, this.habits)) this.order({ type: "repay", amount: "most" });
    for (;;) {
      const command = this.voyage.ending ? null : nextBusiness(this.voyage, this.habits, this.upgrades);
      if (!command) return;
      this.upgrades += Number(command.type === "upgrade");
      this.order(command);
    }
  }

  private load(port: number): void {
    const best = planFrom(port, this.voyage, sceneOf(this.voyage), this.habits);
    if (!best) return;
    this.destination = best.other;
    for (const { to, fee, units } of best.offers) {
      const offer = offersAt(this.voyage, port).findIndex(
        (each) => each.to === to && each.fee === fee && each.units === units,
      );
      if (offer >= 0) this.order({ type: "accept", offer });
    }
    while (!this.voyage.ending) {
      const { voyage } = this;
      const room = voyage.capacity - unitsAboard(voyage);
      const costs = voyage.cargo.map((_, good) => offerOf(voyage, port, good).buy);
      const good =
        room > 0
          ? bestBuy(
              costs,
              best.prices,
              voyage.cargo.map(({ units }) => units),
              voyage.money,
              room,
            )
          : undefined;
      if (good === undefined) break;
      this.order({ type: "buy", good, amount: "one" });
    }
  }
}
