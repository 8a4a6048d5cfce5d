import type { Key } from "../../../terminal/events";
import type { Stage } from "../../../ui/stage/stage";
import { bindingsFrom, steeringOf } from "./bindings";

const STILL_STEERING_MS = 1000;

/** Hands go on steering for a moment after the last goal, and such a key must not skip or start anything. */
export function lateSteering({ clock, settings }: Stage): (key: Key) => boolean {
  const [bindings, since] = [bindingsFrom(settings.current.keys), clock.now()];
  return ({ name }) => steeringOf(bindings, name) !== null && clock.now() - since < STILL_STEERING_MS;
}
