import { counted } from "../../../engine/words";
import { TICKS_PER_DAY } from "./calendar";
import { coverOf, nearestStorm, STORM_WARNING } from "./clouds";
import { plot, plotSafely, type Course, type Goal } from "./course";
import { alarmsOf, mayHurry } from "./haste";
import { end, passTime, weatherTheSky } from "./passage";
import { RULES } from "./rule-sets";
import { buy, sell, takeStock, upgrade } from "./trade";
import { say, type Voyage, type VoyageEvent } from "./voyage";

export type Command =
  | { type: "sail"; goal: Goal }
  /** Takes up the course that a port interrupted, leaving port if need be. */
  | { type: "sail on" }
  | { type: "heave to" }
  | { type: "buy" | "sell"; good: number; amount: "one" | "most" }
  | { type: "upgrade" }
  | { type: "wait" }
  /** Until no storm is near. */
  | { type: "wait out" }
  | { type: "leave" }
  /** Makes time fast, or slow again. */
  | { type: "hurry" }
  | { type: "retire" };

/** In days. */
const LONGEST_WAIT = 45;

/** Carries out an order, in place. One that makes no sense where the ship is does nothing. */
export function obey(voyage: Voyage, command: Command, events: VoyageEvent[]): void {
  const { port, setup, interrupted } = voyage;
  const { fairHelm, ownPace } = RULES[setup.rules];
  if (command.type === "sail on") {
    if (!interrupted) return;
    if (port !== null) leave(voyage, port);
    // The port has moved the ship off its old line, so the pilot sees to the new one, unless it was for the land.
    if (!voyage.ending)
      setCourse(voyage, plotSafely(setup, voyage.ship, interrupted) ?? plot(setup, voyage.ship, interrupted));
  } else if (command.type === "sail" && (port === null || fairHelm)) {
    if (port !== null) leave(voyage, port);
    if (!voyage.ending) setCourse(voyage, plot(setup, voyage.ship, command.goal));
  } else if (port !== null) {
    if (ownPace || (command.type !== "wait out" && command.type !== "retire"))
      obeyInPort(voyage, port, command, events);
  } else if (command.type === "heave to") {
    voyage.course = voyage.haste = null;
  } else if (command.type === "hurry" && ownPace) {
    hurry(voyage);
  }
}

function hurry(voyage: Voyage): void {
  if (voyage.haste) voyage.haste = null;
  else if (mayHurry(voyage)) voyage.haste = alarmsOf(voyage);
  else say(voyage, voyage.course ? "This is no time to hurry." : "Set a course first.", true);
}

function waitADay(voyage: Voyage, events: VoyageEvent[]): void {
  for (let tick = 0; tick < TICKS_PER_DAY && !voyage.ending; tick++) passTime(voyage, events);
}

function waitOut(voyage: Voyage, events: VoyageEvent[]): void {
  const isStormy = (): boolean =>
    nearestStorm(voyage.clouds.map(coverOf), voyage.ship, STORM_WARNING) !== null;
  let days = 0;
  for (; days < LONGEST_WAIT && isStormy() && !voyage.ending; days++) waitADay(voyage, events);
  if (voyage.ending) return;
  if (days === 0) say(voyage, "There is no storm near to wait for.");
  else
    say(voyage, `After ${counted(days, "day")} the storm ${isStormy() ? "is still there" : "has passed"}.`);
}

function obeyInPort(voyage: Voyage, port: number, command: Command, events: VoyageEvent[]): void {
  switch (command.type) {
    case "buy":
    case "sell":
      if (command.good >= voyage.cargo.length) return;
      (command.type === "buy" ? buy : sell)(
        voyage,
        port,
        command.good,
        command.amount === "one" ? 1 : Infinity,
      );
      break;
    case "upgrade":
      return upgrade(voyage);
    case "wait":
      say(voyage, "A day passes.");
      waitADay(voyage, events);
      break;
    case "wait out":
      waitOut(voyage, events);
      break;
    case "retire":
      return end(voyage, "retired");
    case "leave":
      return leave(voyage, port);
    default:
      return;
  }
  takeStock(voyage, port);
}

function leave(voyage: Voyage, port: number): void {
  voyage.port = null;
  voyage.clearing = port;
  voyage.message = null;
  weatherTheSky(voyage);
}

function setCourse(voyage: Voyage, course: Course | null): void {
  voyage.interrupted = voyage.haste = null;
  if (!course) return say(voyage, "The pilot knows no way there by sea.", true);
  voyage.course = course;
  if ("port" in course.goal && course.goal.port === voyage.clearing) voyage.clearing = null;
}
