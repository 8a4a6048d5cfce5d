import * as v from "valibot";
import { dice, label, listOf, ruleSet, whole, wholeIn, within } from "../../storage/disk/schema";
import type { GameSchemas } from "../../storage/saves/stored-game";
import type { Merchant } from "./rules/game";
import { SCENARIO_NAMES } from "./rules/scenarios";
import { WINDS } from "./rules/sea/monsoon";
import { DAYS, MONEY } from "./rules/setup";
import { ENDINGS, type Voyage } from "./rules/voyage";
import { CHART, isSea } from "./rules/world";
import { extrasFields, extrasScene } from "./schemas/extras";
import { amount, count, goodIndex, MAX_GOODS, MAX_PORTS, point, portIndex, position } from "./schemas/fields";
import { fitting } from "./schemas/tales";
import { world } from "./schemas/world";

const goal = v.union([
  v.object({ port: portIndex }),
  v.object({ x: within(0, CHART.width), y: within(0, CHART.height) }),
]);

const setup = v.pipe(
  v.object({
    rules: ruleSet,
    world,
    scenario: v.picklist(SCENARIO_NAMES),
    daily: v.nullable(v.object({ date: v.pipe(v.string(), v.isoDate()), isFirstTry: v.boolean() })),
    days: wholeIn(DAYS),
    money: v.nullable(wholeIn(MONEY)),
    startPort: v.nullable(portIndex),
  }),
  v.check(
    ({ world: { chart, ports, goods }, startPort }) =>
      (startPort ?? 0) < ports.length &&
      ports.every(
        (port) =>
          isSea(chart, port.x, port.y) &&
          Math.max(...port.exports, ...port.wants, ...port.mayExport, ...port.mayWant) < goods.length,
      ),
    "the ports do not fit the chart or the goods",
  ),
);

const prices = { buy: count, sell: count };
const shape = listOf(v.pipe(v.string(), v.maxLength(40)), 20);
const rumour = { kind: v.picklist(["shortage", "glut"]), port: portIndex, good: goodIndex, lastDay: count };
const turns = listOf(point, 400);
const ending = v.nullable(v.picklist(ENDINGS));
const message = { text: label(200), bad: v.boolean() };
const maybePort = v.nullable(portIndex);

const units = within(-1e9, 1e9);
const cargoes = v.optional(within(0, 1000), 0);
const stall = v.object({
  drift: within(-1, 2),
  pressure: units,
  traded: v.optional(units, 0),
  stocked: cargoes,
  drained: cargoes,
});

function extrasFit({
  setup,
  contracts,
  noticeboards,
  rivals,
  rivalSales,
  bestDeal,
  worstDeal,
  lastDeal,
  contest,
}: Voyage): boolean {
  const deals = [bestDeal, worstDeal, lastDeal];
  const offers = [
    ...contracts,
    ...rivals.flatMap((rival) => rival.contracts),
    ...Object.values(noticeboards).flatMap((board) => board.offers),
  ];
  const ports = [
    ...deals.map((deal) => deal?.port ?? 0),
    ...offers.flatMap(({ from, to }) => [from, to]),
    ...[...rivals, ...(contest?.warehouses ?? [])].map(({ port }) => port),
  ];
  const goods = [...deals, ...rivals.map(({ lot }) => lot), ...Object.values(rivalSales)].map(
    (trade) => trade?.good ?? 0,
  );
  return Math.max(...ports) < setup.world.ports.length && Math.max(...goods) < setup.world.goods.length;
}

const state = v.pipe(
  v.object({
    ...extrasFields,
    setup,
    ticks: count,
    ending,
    ship: point,
    course: v.nullable(v.object({ goal, turns, aground: v.boolean() })),
    interrupted: v.nullable(goal),
    haste: v.nullable(listOf(label(40), 200)),
    port: maybePort,
    clearing: maybePort,
    lastPort: maybePort,
    dealings: v.array(v.object({ lowestPaid: v.nullable(count), highestGot: v.nullable(count) })),
    money: count,
    capacity: count,
    cargo: v.array(v.object({ units: count, cost: count })),
    market: v.object({
      stalls: v.array(v.array(stall)),
      news: v.array(v.object({ ...rumour, heard: v.boolean() })),
      appetites: listOf(within(0.1, 10), MAX_PORTS),
      depth: within(0.1, 10),
    }),
    ledger: v.array(v.nullable(v.object({ day: count, quotes: v.array(v.object(prices)) }))),
    clouds: v.array(
      v.object({ id: count, storm: v.boolean(), shape, ...position, exit: point, speed: within(0, 10) }),
    ),
    pirates: v.array(
      v.object({ ...position, lair: point, waypoint: point, chasing: v.boolean(), satedTicks: count }),
    ),
    dice,
    wealth: v.array(amount),
    portCalls: count,
    message: v.nullable(v.object({ ...message, tick: count })),
  }),
  v.check(({ setup: { world }, cargo, dealings, market, ledger, port, clearing }) => {
    const byGood = [cargo, dealings, ...market.stalls].every(({ length }) => length === world.goods.length);
    const byPort = [market.stalls, ledger].every(({ length }) => length === world.ports.length);
    return byGood && byPort && Math.max(port ?? 0, clearing ?? 0) < world.ports.length;
  }, "the cargo or the markets do not fit the ports and goods"),
  v.check((voyage) => extrasFit(voyage), "the contracts or the rivals do not fit the ports and goods"),
);

export const schemas: GameSchemas<Merchant> = {
  setup,
  state,
  command: v.variant("type", [
    v.object({ type: v.literal("sail"), goal }),
    v.object({ type: v.picklist(["borrow", "repay"]), amount: v.picklist(["some", "most"]) }),
    v.object({ type: v.picklist(["fit", "unfit"]), fitting }),
    v.object({ type: v.literal("accept"), offer: count }),
    v.object({ type: v.literal("give up"), contract: count }),
    v.object({ type: v.literal("choose"), choice: count }),
    v.object({ type: v.picklist(["buy", "sell"]), good: goodIndex, amount: v.picklist(["one", "most"]) }),
    v.object({
      type: v.picklist([
        "sail on",
        "heave to",
        "upgrade",
        "wait",
        "wait out",
        "leave",
        "hurry",
        "retire",
        "buy warehouse",
        "call vote",
      ]),
    }),
  ]),
  scene: v.object({
    day: whole(0, DAYS.max),
    money: count,
    held: count,
    capacity: count,
    wind: v.picklist(WINDS),
    ship: point,
    course: v.nullable(v.object({ turns, aground: v.boolean() })),
    clouds: listOf(v.object({ left: whole(-60, 140), top: whole(-60, 140), shape, storm: v.boolean() }), 64),
    pirates: listOf(v.object({ ...position, chasing: v.boolean() }), MAX_PORTS),
    port: maybePort,
    listings: listOf(v.object({ ...prices, held: count, paid: count, profit: amount }), MAX_GOODS),
    news: listOf(v.object(rumour), 16),
    message: v.nullable(v.object(message)),
    warning: v.nullable(label(200)),
    ending,
    isHurried: v.boolean(),
    affairs: v.nullable(extrasScene),
  }),
  minds: v.null(),
};
