// Deals who exports and wants what, and where the pirates are.
import { type Dice, pick } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import { squaresBetween } from "../sea/ways";
import type { Port, World } from "../world";
import type { Effects } from "./twists";

/** In squares. A buyer this near to home gives the voyage a first move. */
const FIRST_LEG = 25;
/** Edited ports may allow no such deal. */
const MOST_DEALS = 50;
/** A twist closes one of so many, from the nearest to home. */
const CLOSABLE = 3;

export function dealWorld(world: World, home: number, effects: Effects, dice: Dice): World {
  const abroad = [...world.ports.keys()].filter((port) => port !== home);
  const nearest = abroad.toSorted((a, b) => squaresBetween(world, home, a) - squaresBetween(world, home, b));
  const closed = effects.closesPort && abroad.length > 1 ? pick(dice, nearest.slice(0, CLOSABLE)) : null;
  const coasts = someOf(
    dice,
    abroad,
    effects.pirateCoasts ?? world.ports.filter(({ pirates }) => pirates).length,
  );
  const craze = world.goods.findIndex(({ name }) => name === effects.craze);

  for (let deals = 1; ; deals++) {
    const ports = world.ports.map((port, index): Port => ({
      ...port,
      ...(index === closed ? { exports: [], wants: [], isClosed: true } : dealTrade(port, craze, dice)),
      pirates: coasts.includes(index),
    }));
    const { exports: cargoes } = itemAt(ports, home);
    const hasFirstMove = abroad.some(
      (port) =>
        squaresBetween(world, home, port) <= FIRST_LEG &&
        itemAt(ports, port).wants.some((good) => cargoes.includes(good)),
    );
    const isCrazeMet = craze < 0 || ports.some((port) => port.exports.includes(craze));
    if ((hasFirstMove && isCrazeMet) || deals === MOST_DEALS)
      return { ...world, ports, monsoonLead: effects.monsoonLead ?? 0 };
  }
}

/** As many of each as the port has in history. */
function dealTrade(port: Port, craze: number, dice: Dice): Pick<Port, "exports" | "wants"> {
  const exported = someOf(dice, [...port.exports, ...port.mayExport], port.exports.length);
  const others = [...port.wants, ...port.mayWant].filter((good) => !exported.includes(good));
  const wants = someOf(dice, others, port.wants.length);
  const isSeized = craze >= 0 && !exported.includes(craze) && !wants.includes(craze);
  return { exports: exported, wants: isSeized ? [craze, ...wants] : wants };
}

function someOf(dice: Dice, items: readonly number[], count: number): number[] {
  const left = new Set(items);
  const taken: number[] = [];
  while (taken.length < count && left.size > 0) {
    const item = pick(dice, [...left]);
    left.delete(item);
    taken.push(item);
  }
  return taken;
}
