// A simulated captain for any weather, who steers round storms by what a player can see of them.
import { distance, itemAt, type Point } from "../../src/engine/numbers";
import { Captain, type Step } from "../../src/games/merchant/rules/captain/captain";
import { merchant } from "../../src/games/merchant/rules/game";
import { daysToPay, WARNING_DAYS } from "../../src/games/merchant/rules/port/lender";
import { sceneOf, type Scene } from "../../src/games/merchant/rules/scene";
import { nearestStorm } from "../../src/games/merchant/rules/sea/clouds";
import { dangerFrom, refugeFrom, type Danger } from "../../src/games/merchant/rules/sea/dodging";
import { pilot, toward } from "../../src/games/merchant/rules/sea/pilot";
import { seaDistance } from "../../src/games/merchant/rules/sea/survey";
import { has } from "../../src/games/merchant/rules/ship";
import { debtOf, type Voyage } from "../../src/games/merchant/rules/voyage";
import { middleOf } from "../../src/games/merchant/rules/world";
import type { Character } from "./habits";
import { Lookout } from "./lookout";

/** How often the captain looks up from the helm: twice a second, or every three seconds. */
const GLANCE_TICKS = { old: 10, green: 60 };

export class SeaCaptain extends Captain {
  private readonly lookout = new Lookout();
  private dodging = false;

  constructor(
    voyage: Voyage,
    private readonly character: Character,
    step?: Step,
  ) {
    super(voyage, character, step);
  }

  protected override sail(): void {
    const scene = sceneOf(this.voyage);
    this.steer(scene);
    if (scene.affairs && !this.dodging && !this.voyage.haste) this.order({ type: "hurry" });
    const until = this.voyage.ticks + GLANCE_TICKS[this.character.isGreen ? "green" : "old"];
    while (this.voyage.ticks < until && !merchant.waits(this.voyage) && !this.voyage.ending) this.order();
  }

  protected override mayLeave(): boolean {
    const scene = sceneOf(this.voyage);
    return this.dangerIn(scene)(scene.ship) === 0;
  }

  protected override spend(): void {
    if (!this.character.isCareless) return super.spend();
    const { voyage } = this;
    if (daysToPay(voyage) <= WARNING_DAYS && voyage.money >= debtOf(voyage))
      this.order({ type: "repay", amount: "most" });
    this.order({ type: "borrow", amount: "most" });
    this.fitOut();
  }

  private dangerIn(scene: Scene): Danger {
    const { avoidsStorms, isGreen } = this.character;
    if (!avoidsStorms) return () => 0;
    return has(this.voyage, "lookout")
      ? dangerFrom(this.voyage.clouds)
      : this.lookout.dangerIn(scene, !isGreen);
  }

  private steer(scene: Scene): void {
    const { chart, ports } = this.voyage.setup.world;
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
}
