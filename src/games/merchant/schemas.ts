import * as v from "valibot";
import {
  dice,
  label,
  listOf,
  pointOf,
  ruleSet,
  whole,
  wholeIn,
  within,
  word,
  type GameSchemas,
  type Schema,
} from "../../storage/schema";
import type { Merchant } from "./rules/game";
import { WINDS } from "./rules/monsoon";
import { DAYS, MONEY } from "./rules/setup";
import { ENDINGS } from "./rules/voyage";
import { CHART, isSea, type Good } from "./rules/world";

const MAX_GOODS = 10;
const MAX_PORTS = 40;
/** The port screen's own keys. */
const RESERVED_LETTERS = "ablqu";

const count = whole(0);
const amount = whole(-Number.MAX_SAFE_INTEGER);
const goodIndex = whole(0, MAX_GOODS - 1);
const portIndex = whole(0, MAX_PORTS - 1);
const coordinate = within(-40, CHART.width + 40);
const position = { x: coordinate, y: coordinate };
const point = pointOf(coordinate);
const goal = v.union([
  v.object({ port: portIndex }),
  v.object({ x: within(0, CHART.width), y: within(0, CHART.height) }),
]);
const isUnique = (values: string[]): boolean => new Set(values).size === values.length;

const good = v.pipe(
  v.strictObject(
    {
      name: v.pipe(word, v.regex(/^[a-z][a-z ]{0,11}$/, "a good's name is up to 12 letters")),
      letter: v.pipe(
        word,
        v.regex(
          new RegExp(`^(?![${RESERVED_LETTERS}])[a-z]$`),
          `must be a letter, and not one of ${RESERVED_LETTERS}`,
        ),
      ),
      price: whole(10, 10_000),
      depth: whole(1, 10_000),
    },
    "is not a field of a good",
  ),
  v.check(({ name, letter }) => name.includes(letter), "the letter must be in the name"),
);

export const goodsSchema: Schema<Good[]> = v.pipe(
  listOf(good, MAX_GOODS),
  v.minLength(1),
  v.check((goods) => isUnique(goods.map(({ name }) => name)), "two goods have one name"),
  v.check((goods) => isUnique(goods.map(({ letter }) => letter)), "two goods have one letter"),
);

export const portFields = {
  name: v.pipe(
    v.string(),
    v.trim(),
    v.regex(/^[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ' -]{0,11}$/, "a port's name is up to 12 Latin letters"),
  ),
  x: whole(0, CHART.width - 1),
  y: whole(0, CHART.height - 1),
};

export function somePorts<Input, Port>(port: v.GenericSchema<Input, Port>): v.GenericSchema<Input[], Port[]> {
  return v.pipe(v.array(port), v.minLength(2), v.maxLength(MAX_PORTS));
}

const goodList = listOf(goodIndex, MAX_GOODS);
const world = v.object({
  chart: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[#.]*$/), v.length(CHART.width))),
    v.length(CHART.height),
  ),
  ports: somePorts(
    v.object({ ...portFields, exports: goodList, wants: goodList, home: v.boolean(), pirates: v.boolean() }),
  ),
  goods: goodsSchema,
});

const setup = v.pipe(
  v.object({
    rules: ruleSet,
    world,
    days: wholeIn(DAYS),
    money: v.nullable(wholeIn(MONEY)),
    startPort: v.nullable(portIndex),
  }),
  v.check(
    ({ world: { chart, ports, goods }, startPort }) =>
      (startPort ?? 0) < ports.length &&
      ports.every(
        (port) => isSea(chart, port.x, port.y) && Math.max(...port.exports, ...port.wants) < goods.length,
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

const state = v.pipe(
  v.object({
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
      stalls: v.array(v.array(v.object({ drift: within(-1, 2), pressure: within(-1e9, 1e9) }))),
      news: v.array(v.object({ ...rumour, heard: v.boolean() })),
    }),
    ledger: v.array(v.nullable(v.object({ day: count, quotes: v.array(v.object(prices)) }))),
    clouds: v.array(
      v.object({ id: count, storm: v.boolean(), shape, ...position, exit: point, speed: within(0, 10) }),
    ),
    pirates: v.array(
      v.object({ ...position, lair: point, waypoint: point, chasing: v.boolean(), satedTicks: count }),
    ),
    dice,
    wealth: v.array(count),
    portCalls: count,
    message: v.nullable(v.object({ ...message, tick: count })),
  }),
  v.check(({ setup: { world }, cargo, dealings, market, ledger, port, clearing }) => {
    const byGood = [cargo, dealings, ...market.stalls].every(({ length }) => length === world.goods.length);
    const byPort = [market.stalls, ledger].every(({ length }) => length === world.ports.length);
    return byGood && byPort && Math.max(port ?? 0, clearing ?? 0) < world.ports.length;
  }, "the cargo or the markets do not fit the ports and goods"),
);

export const schemas: GameSchemas<Merchant> = {
  setup,
  state,
  command: v.variant("type", [
    v.object({ type: v.literal("sail"), goal }),
    v.object({ type: v.picklist(["buy", "sell"]), good: goodIndex, amount: v.picklist(["one", "most"]) }),
    v.object({
      type: v.picklist(["sail on", "heave to", "upgrade", "wait", "wait out", "leave", "hurry", "retire"]),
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
  }),
  minds: v.null(),
};
