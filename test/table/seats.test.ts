import { InstantClock } from "../../src/engine/clock";
import { DEFAULT_SETUP } from "../../src/games/hockey/rules/setup";
import { tableHockey } from "../../src/games/hockey/seats";
import { Table } from "../../src/table/table";
import { servicesFor } from "../support/services";

test.each([
  ["host", "bottom", true],
  ["host", "top", false],
  ["guest", "top", true],
  ["guest", "bottom", false],
  ["watcher", "top", false],
] as const)("a command from the %s for the %s slider moves it: %s", (role, side, moves) => {
  const clock = new InstantClock();
  const services = servicesFor(clock);
  const table = new Table(tableHockey, services, DEFAULT_SETUP);
  const listener = { changed: () => undefined };
  const seats = {
    host: table.sit("host", listener),
    guest: table.sit("watcher", listener),
    watcher: table.sit("watcher", listener),
  };
  table.keepGuestSeat(true);
  table.takeGuestSeat(seats.guest);
  table.takeGuestSeat(seats.watcher);
  table.start();
  table.send(seats[role], { type: "tap", side, direction: "left" });
  clock.advance(100);
  expect(table.state.sliders[side].x < 16).toBe(moves);
});
