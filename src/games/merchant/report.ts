import { itemAt } from "../../engine/numbers";
import { rulesFields } from "../../engine/rule-sets";
import type { Report } from "../../ui/stage/page";
import { dayAt } from "./rules/calendar";
import type { Offer } from "./rules/extras";
import { cardSceneOf } from "./rules/extras-scene";
import { merchant } from "./rules/game";
import { stockOf } from "./rules/guild/contest";
import { offersAt } from "./rules/port/contracts";
import { offerOf } from "./rules/port/trade";
import { worthOf } from "./rules/rivals/league";
import { windAt } from "./rules/sea/monsoon";
import { debtOf, fortuneOf, type Voyage } from "./rules/voyage";
import { namesOf, seasonDay } from "./rules/world";

/** The JSON state, as docs/scripting.md describes it. */
export function reportOf(voyage: Voyage): Report {
  const { ending, money, capacity, port, ship, course, contest } = voyage;
  const { goods, ports } = voyage.setup.world;
  const byGood = <Value>(valueOf: (good: number) => Value): Record<string, Value> =>
    Object.fromEntries(goods.map(({ name }, good) => [name, valueOf(good)]));
  const withNames = <Each extends Offer>(offer: Each): object => ({
    ...offer,
    from: itemAt(ports, offer.from).name,
    to: itemAt(ports, offer.to).name,
  });
  const [card] = voyage.cards;
  const day = dayAt(voyage.ticks);
  return {
    game: merchant.name,
    over: ending !== null,
    ...rulesFields(voyage.setup, merchant),
    ending,
    day,
    money,
    capacity,
    cargo: byGood((good) => itemAt(voyage.cargo, good).units),
    port: port === null ? null : itemAt(ports, port).name,
    prices: port === null ? null : byGood((good) => offerOf(voyage, port, good)),
    ship: { x: ship.x, y: ship.y },
    clouds: voyage.clouds.map(({ id, x, y, storm }) => ({ id, x, y, storm })),
    fortune: fortuneOf(voyage),
    fast: voyage.haste !== null,
    wind: windAt(ship, seasonDay(voyage.setup.world, day)),
    course: course && { turns: course.turns, aground: course.aground },
    scenario: voyage.setup.scenario,
    debt: debtOf(voyage),
    debtDueDay: debtOf(voyage) > 0 ? voyage.loan.dueDay : null,
    fittings: voyage.fittings,
    contracts: voyage.contracts.map(withNames),
    offers: port === null ? [] : offersAt(voyage, port).map(withNames),
    rivals: voyage.rivals.map((rival) => ({
      name: rival.name,
      x: rival.x,
      y: rival.y,
      fortune: worthOf(voyage, rival),
      lost: rival.isLost,
    })),
    encounter: card ? cardSceneOf(voyage, card) : null,
    par: voyage.par?.fortune ?? null,
    contest: contest && {
      adversary: contest.adversary,
      seat: contest.seat,
      warehouses: contest.warehouses.map((each) => ({
        port: itemAt(ports, each.port).name,
        owner: each.owner,
        stock: stockOf(each, day),
      })),
    },
    twists: voyage.twists.map(({ name }) => name),
    ports: ports.map(({ name, x, y, exports, wants }) => ({
      name,
      x,
      y,
      exports: namesOf(voyage.setup.world, exports),
      wants: namesOf(voyage.setup.world, wants),
    })),
    pirates: voyage.pirates.map(({ x, y, chasing }) => ({ x, y, chasing })),
  };
}
