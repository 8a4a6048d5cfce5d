// Recorded from release 2. These see a change to a released rule sooner than test/releases, and name whose play it is.
import { firstSnapshot, Playthrough } from "../../../src/engine/playthrough";
import { hockey } from "../../../src/games/hockey/rules/game";
import { setupAgainst } from "../../../src/games/hockey/rules/rivals";
import { DEFAULT_SETUP, type Setup } from "../../../src/games/hockey/rules/setup";
import { fingerprintOf } from "../../support/fingerprint";

/** Where everything is, twice a second for 40 seconds. */
function playOf(setup: Setup): string {
  const playthrough = new Playthrough(hockey, firstSnapshot(hockey, setup, 1));
  const places = [];
  for (let tick = 0; tick < 2400 && !playthrough.outcome; tick++) {
    playthrough.tick();
    const { puck, sliders } = playthrough.state;
    if (tick % 30 === 0) places.push([puck, sliders.top, sliders.bottom].map(({ x, y }) => [x, y]));
  }
  return fingerprintOf(places.join());
}

test.each([
  ["pip", "15efc1d327df4efd"],
  ["bobo", "d94a0f35cc7ea549"],
  ["otto", "d6729b0cd991dd6a"],
  ["vera", "80920ca62f45cfa3"],
  ["jinx", "d71aa7d75a4610c9"],
  ["rex", "34aad540d1fea2cc"],
  ["zora", "5b9735ddb97e197e"],
  ["mirando", "d0f9e296bc782d04"],
] as const)("%s plays the champion in deluxe-2 as ever", (top, play) => {
  expect(playOf({ ...setupAgainst(top, "deluxe-2"), computer: { top, bottom: "champion" } })).toBe(play);
});

test.each([
  ["rookie", "classic", "easy", "c4174e2faa2a0d86"],
  ["pro", "classic", "medium", "be8b7adad9d00cff"],
  ["champion", "classic", "hard", "8a6d3056e557ef31"],
  ["rookie", "deluxe-2", "easy", "5cffe2eacbea1165"],
  ["pro", "deluxe-2", "medium", "3701b18c5262b404"],
  ["champion", "deluxe-2", "hard", "d88487a2eed3c4f5"],
] as const)("the %s plays the pro in %s, on %s, as ever", (top, rules, level, play) => {
  expect(playOf({ ...DEFAULT_SETUP, rules, level, goalWidth: 20, computer: { top, bottom: "pro" } })).toBe(
    play,
  );
});
