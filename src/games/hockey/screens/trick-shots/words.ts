import type { Route, TrickShots } from "../../rules/trick-shots/trick";

export const ROUTE_WORDS: Record<Route, { name: string; hint: string }> = {
  direct: { name: "Direct", hint: "Aim at the goal. Strike so that the keeper is away when it arrives." },
  wall: { name: "Bank", hint: "It must come off a side wall." },
  gap: { name: "Gap", hint: "Off a side wall, and through the gap." },
  rail: { name: "Rail", hint: "It must come off the long rail." },
  double: { name: "Double", hint: "Off both the rail and a side wall." },
};

export const VERDICT_WORDS: Record<
  Exclude<TrickShots["verdict"], "goal" | null>,
  { call: string; advice: string }
> = {
  caught: { call: "Caught", advice: "Try another moment" },
  missed: { call: "Missed", advice: "Try another aim" },
};

export const HOW_TRICKS_WORK = [
  "Each tap across turns the dots one step, and forward strikes. The mouse aims, and a click strikes. There is no clock.",
  "Each shot has three tries: the first earns three stars, the second two, the third one. Every one can be made by taps.",
];
