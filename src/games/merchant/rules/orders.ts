import { TICKS_PER_DAY } from "./calendar";
import { plot, plotSafely, type Course, type Goal } from "./course";
import { passTime, weatherTheSky } from "./passage";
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
  | { type: "leave" };

/** Carries out an order, in place. One that makes no sense where the ship is does nothing. */
export function obey(voyage: Voyage, command: Command, events: VoyageEvent[]): void {
  const { port, setup, interrupted } = voyage;
  if (command.type === "sail on") {
    if (!interrupted) return;
    if (port !== null) leave(voyage, port);
    // The port has moved the ship off its old line, so the pilot sees to the new one, unless it was for the land.
    const { world } = setup;
    if (!voyage.ending)
      setCourse(voyage, plotSafely(world, voyage.ship, interrupted) ?? plot(world, voyage.ship, interrupted));
  } else if (port !== null) {
    obeyInPort(voyage, port, command, events);
  } else if (command.type === "sail") {
    setCourse(voyage, plot(setup.world, voyage.ship, command.goal));
  } else if (command.type === "heave to") {
    voyage.course = null;
  }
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
      for (let tick = 0; tick < TICKS_PER_DAY && !voyage.ending; tick++) passTime(voyage, events);
      break;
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
  voyage.interrupted = null;
  if (!course) return say(voyage, "The pilot knows no way there by sea.", true);
  voyage.course = course;
  if ("port" in course.goal && course.goal.port === voyage.clearing) voyage.clearing = null;
}
