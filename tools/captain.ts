// A simulated merchant captain, who knows only what a player can see: the scene, the ledger and the ports' trades.
import { distance, itemAt, lowest, sum, type Point } from "../src/engine/numbers";
import { nearestStorm } from "../src/games/merchant/rules/clouds";
import { merchant } from "../src/games/merchant/rules/game";
import type { Command } from "../src/games/merchant/rules/orders";
import { pilot, seaDistance, toward } from "../src/games/merchant/rules/pilot";
import { sceneOf, type Scene } from "../src/games/merchant/rules/scene";
import { UPGRADE } from "../src/games/merchant/rules/trade";
import type { Voyage } from "../src/games/merchant/rules/voyage";
import { landfall, middleOf, type World } from "../src/games/merchant/rules/world";
import { Lookout } from "./lookout";
import { bestBuy, planFrom } from "./trade-planner";

/** The captain looks up from the helm every half second. */
const GLANCE_TICKS = 10;
const HEADINGS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

export interface Habits {
  avoidsStorms: boolean;
  /** The most upgrades that are bought. */
  upgrades: number;
  /** Keeps to these ports once in one of them. */
  route?: readonly number[];
}

export class Captain {
  /** The port call at which there was first money for an upgrade. */
  affordedAt: number | null = null;
  private readonly world: World;
  private readonly lookout = new Lookout();
  private destination: number;
  private dodging = false;
  private upgrades = 0;

  constructor(
    public voyage: Voyage,
    private readonly habits: Habits,
    private readonly step: (voyage: Voyage, commands: Command[]) => Voyage = (state, commands) =>
      merchant.step(state, commands).state,
  ) {
    this.world = voyage.setup.world;
    this.destination = this.world.ports.findIndex(({ home }) => home);
  }

  sailToTheEnd(): Voyage {
    while (!this.voyage.ending) {
      const scene = sceneOf(this.voyage);
      if (scene.port !== null) {
        this.callAt(scene.port);
        continue;
      }
      this.steer(scene);
      for (let tick = 0; tick < GLANCE_TICKS && this.voyage.port === null && !this.voyage.ending; tick++)
        this.order();
    }
    return this.voyage;
  }

  private order(...commands: Command[]): void {
    this.voyage = this.step(this.voyage, commands);
  }

  private steer(scene: Scene): void {
    const { chart, ports } = this.world;
    const { ship } = this.voyage;
    const harbour = itemAt(ports, this.destination);
    const danger = this.habits.avoidsStorms ? this.lookout.dangerIn(scene) : () => 0;
    const isNear = nearestStorm(scene.clouds, ship, 12) !== null;
    const ahead = isNear ? toward(ship, pilot(chart, ship, harbour)?.[0] ?? ship, 2) : ship;
    if (!isNear || danger(ahead) === 0) {
      if (this.dodging || !scene.course) this.order({ type: "sail", goal: { port: this.destination } });
      this.dodging = false;
      return;
    }

    this.dodging = true;
    const shelter = ports.findIndex(
      (port) => distance(ship, middleOf(port)) < 3 && seaDistance(chart, ship, port) < 4,
    );
    if (shelter >= 0 && danger(ship) > 0) return this.order({ type: "sail", goal: { port: shelter } });
    const options = [1, 2, 4, 7]
      .flatMap((reach) =>
        HEADINGS.map(({ x, y }) => middleOf({ x: ship.x + reach * x, y: ship.y + reach * y })),
      )
      .filter((goal) => !landfall(chart, ship, goal));
    const cost = (goal: Point): number =>
      danger(goal) +
      sum([1, 2.5].map((reach) => danger(toward(ship, goal, reach), false))) +
      seaDistance(chart, goal, harbour);
    this.order({ type: "sail", goal: lowest([middleOf(ship), ...options], cost) ?? ship });
  }

  private callAt(port: number): void {
    const { habits } = this;
    if (port === this.destination) {
      this.voyage.cargo.forEach(
        ({ units }, good) => units > 0 && this.order({ type: "sell", good, amount: "most" }),
      );
      if (this.voyage.money >= UPGRADE.price) this.affordedAt ??= this.voyage.portCalls;
      const daysLeft = this.voyage.setup.days - sceneOf(this.voyage).day;
      // An upgrade is worth it while there is money left to fill the hold, and time to earn it back.
      while (
        this.upgrades < habits.upgrades &&
        daysLeft > 250 &&
        this.voyage.money > UPGRADE.price + 200 * this.voyage.capacity
      ) {
        this.order({ type: "upgrade" });
        this.upgrades++;
      }
      this.load(port);
    }
    for (let scene = sceneOf(this.voyage); !scene.ending; scene = sceneOf(this.voyage)) {
      if (!habits.avoidsStorms || this.lookout.dangerIn(scene)(scene.ship) === 0)
        return this.order({ type: "leave" });
      this.order({ type: "wait" });
    }
  }

  private load(port: number): void {
    const scene = sceneOf(this.voyage);
    const best = planFrom(port, this.voyage, scene, this.habits.route);
    if (!best) return;

    this.destination = best.other;
    for (let now = scene; now.held < now.capacity; now = sceneOf(this.voyage)) {
      const { listings, money } = now;
      const good = bestBuy(
        listings.map(({ buy }) => buy),
        best.prices,
        listings.map(({ held }) => held),
        money,
        now.capacity - now.held,
      );
      if (good === undefined) break;
      this.order({ type: "buy", good, amount: "one" });
    }
  }
}
