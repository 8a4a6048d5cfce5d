// The ways between ports, and how long they take.
import { distance, itemAt, type Point } from "../../../../engine/numbers";
import { type Chart, middleOf, seasonDay, type World } from "../world";
import { PLAIN_RIG, speedToward } from "./monsoon";
import { pilot, toward } from "./pilot";
import { keyOfHarbours, seaDistance } from "./survey";

/** In squares: the wind is taken afresh this often. */
const STRETCH = 3;

interface Way {
  squares?: number;
  turns?: Point[];
}

/** By port, and then by port. Worlds with one chart and the same harbours share it. */
type Atlas = Way[][];
const atlasOfWorld = new WeakMap<World, Atlas>();
const atlasOfChart = new WeakMap<Chart, { harbours: string; atlas: Atlas }>();

function atlasFor(world: World): Atlas {
  const { chart, ports } = world;
  const harbours = keyOfHarbours(ports);
  const known = atlasOfChart.get(chart);
  const atlas = known?.harbours === harbours ? known.atlas : ports.map(() => ports.map(() => ({})));
  atlasOfChart.set(chart, { harbours, atlas });
  atlasOfWorld.set(world, atlas);
  return atlas;
}

const wayOf = (world: World, from: number, to: number): Way =>
  itemAt(itemAt(atlasOfWorld.get(world) ?? atlasFor(world), from), to);

export function squaresBetween(world: World, from: number, to: number): number {
  const { chart, ports } = world;
  return (wayOf(world, from, to).squares ??= seaDistance(chart, itemAt(ports, from), itemAt(ports, to)));
}

/** The pilot's way from one port to another. */
export function wayBetween(world: World, from: number, to: number): Point[] {
  const { chart, ports } = world;
  return (wayOf(world, from, to).turns ??=
    pilot(chart, middleOf(itemAt(ports, from)), itemAt(ports, to), ports) ?? []);
}

/** How long a way takes in the winds that it will meet. */
export function daysToSail(from: Point, turns: readonly Point[], startDay: number, rig = PLAIN_RIG): number {
  let days = 0;
  let here = from;
  for (const turn of turns) {
    while (here !== turn) {
      const stretch = Math.min(STRETCH, distance(here, turn));
      days += stretch / speedToward(here, turn, startDay + Math.floor(days), rig);
      here = toward(here, turn, stretch);
    }
  }
  return days;
}

export function daysBetween(world: World, from: number, to: number, day: number, rig = PLAIN_RIG): number {
  return daysToSail(
    middleOf(itemAt(world.ports, from)),
    wayBetween(world, from, to),
    seasonDay(world, Math.floor(day)),
    rig,
  );
}
