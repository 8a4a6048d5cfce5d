import { itemAt } from "../../../engine/numbers";
import { checkAim, retire } from "./aims";
import { choose } from "./cards/cards";
import type { Fitting } from "./cards/tales";
import { offerVote } from "./guild/vote";
import { buyWarehouse } from "./guild/warehouses";
import { accept, forfeit } from "./port/contracts";
import { borrow, INSTALMENT, repay } from "./port/lender";
import { AGENT_RANGE, fit, unfit, upgrade } from "./port/shipyard";
import { buy, learnPrices, sell, takeStock } from "./port/trade";
import { waitADay, waitOut } from "./port/waiting";
import { optionsOf } from "./rule-sets";
import { plot, plotSafely, type Course, type Goal } from "./sea/course";
import { alarmsOf, mayHurry } from "./sea/haste";
import { weatherTheSky } from "./sea/passage";
import { has } from "./ship";
import { isOpen, say, type Voyage, type VoyageEvent } from "./voyage";

export type Command =
  | { type: "sail"; goal: Goal }
  /** Takes up the course that a port interrupted, leaving port if need be. */
  | { type: "sail on" }
  | { type: "heave to" }
  | { type: "buy" | "sell"; good: number; amount: "one" | "most" }
  | { type: "upgrade" }
  | { type: "buy warehouse" }
  | { type: "call vote" }
  | { type: "wait" }
  /** For a storm to pass. */
  | { type: "wait out" }
  | { type: "leave" }
  /** Makes time fast, or slow again. */
  | { type: "hurry" }
  | { type: "retire" }
  | { type: "borrow" | "repay"; amount: "some" | "most" }
  | { type: "fit" | "unfit"; fitting: Fitting }
  | { type: "accept"; offer: number }
  | { type: "give up"; contract: number }
  /** Answers the card that is being asked. Until then, no other order counts. */
  | { type: "choose"; choice: number };

/** Carries out an order, in place. One that makes no sense where the ship is does nothing. */
export function obey(voyage: Voyage, command: Command, events: VoyageEvent[]): void {
  const { port, setup, interrupted } = voyage;
  const { fairHelm, ownPace } = optionsOf(setup);
  if (voyage.cards.length > 0) {
    if (command.type === "choose") answer(voyage, command.choice, events);
  } else if (command.type === "sail on") {
    if (!interrupted) return;
    if (port !== null) leave(voyage, port);
    // The port has moved the ship off its old line, so the pilot sees to the new one, unless it was for the land.
    if (!voyage.ending)
      setCourse(voyage, plotSafely(setup, voyage.ship, interrupted) ?? plot(setup, voyage.ship, interrupted));
  } else if (command.type === "sail" && (port === null || fairHelm)) {
    if (port !== null) leave(voyage, port);
    if (!voyage.ending) setCourse(voyage, plot(setup, voyage.ship, command.goal));
  } else if (port !== null) {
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

function obeyInPort(voyage: Voyage, port: number, command: Command, events: VoyageEvent[]): void {
  const { ownPace, fairContracts } = optionsOf(voyage.setup);
  switch (command.type) {
    case "buy":
    case "sell":
      if (command.good >= voyage.cargo.length) return;
      if (itemAt(voyage.setup.world.ports, port).isClosed)
        return say(voyage, "The port is closed to trade.", true);
      (command.type === "buy" ? buy : sell)(
        voyage,
        port,
        command.good,
        command.amount === "one" ? 1 : Infinity,
      );
      break;
    case "upgrade":
      return upgrade(voyage);
    case "buy warehouse":
      return buyWarehouse(voyage, port);
    case "call vote":
      return offerVote(voyage);
    case "wait":
      say(voyage, "A day passes.");
      waitADay(voyage, events);
      break;
    case "wait out":
      if (ownPace) waitOut(voyage, port, events);
      break;
    case "retire":
      if (ownPace) retire(voyage);
      return;
    case "borrow":
    case "repay":
      if (isOpen(voyage, "lender"))
        (command.type === "borrow" ? borrow : repay)(
          voyage,
          command.amount === "some" ? INSTALMENT : Infinity,
        );
      break;
    case "fit":
    case "unfit":
      if (isOpen(voyage, "shipyard")) (command.type === "fit" ? fit : unfit)(voyage, command.fitting);
      if (has(voyage, "agent")) learnPrices(voyage, AGENT_RANGE);
      break;
    case "accept":
      if (isOpen(voyage, "contracts")) accept(voyage, port, command.offer);
      break;
    case "give up":
      if (fairContracts)
        forfeit(voyage, voyage.contracts.slice(command.contract, command.contract + 1), "given up");
      break;
    case "leave":
      return leave(voyage, port);
    default:
      return;
  }
  takeStock(voyage, port);
  checkAim(voyage, port);
}

function answer(voyage: Voyage, choice: number, events: VoyageEvent[]): void {
  for (let days = choose(voyage, choice); days > 0; days--) waitADay(voyage, events);
  if (voyage.port !== null) takeStock(voyage, voyage.port);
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
