import { itemAt, type Point } from "../../../../engine/numbers";
import { middleOf, type World } from "../world";
import { PLAIN_RIG } from "./monsoon";
import { daysToSail, pilot } from "./pilot";

const ways = new WeakMap<World, Map<string, Point[]>>();

/** The pilot's way from one port to another. */
export function wayBetween(world: World, from: number, to: number): Point[] {
  const { chart, ports } = world;
  const known = ways.get(world) ?? new Map<string, Point[]>();
  const key = `${from} ${to}`;
  const way = known.get(key) ?? pilot(chart, middleOf(itemAt(ports, from)), itemAt(ports, to), ports) ?? [];
  ways.set(world, known.set(key, way));
  return way;
}

export function daysBetween(world: World, from: number, to: number, day: number, rig = PLAIN_RIG): number {
  return daysToSail(middleOf(itemAt(world.ports, from)), wayBetween(world, from, to), Math.floor(day), rig);
}
