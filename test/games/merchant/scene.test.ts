import { extrasSceneOf } from "../../../src/games/merchant/rules/extras-scene";
import type { Voyage } from "../../../src/games/merchant/rules/voyage";
import { portNamed } from "../../support/player";
import { cloudAt, contract, deluxe, voyage } from "./ship";

const seen = (changes: Partial<Voyage>, port?: string) => extrasSceneOf(deluxe(changes, port))!;
const owing = (owed: number) => ({ loan: { owed, dueDay: 90, isOverdue: false, trustedFrom: 0 } });

test("a classic voyage shows none of this", () => {
  expect(extrasSceneOf(voyage())).toBeNull();
});

test("a debt is shown in whole dinars, with its day, and counts against the fortune", () => {
  expect(seen(owing(300.2), "Aden")).toMatchObject({ debt: { owed: 301, dueDay: 90 }, fortune: 699 });
  expect(seen(owing(0), "Aden").debt).toBeNull();
});

test("a newcomer sees the debt only from the second port, where the moneylender is met", () => {
  const debtAfter = (portCalls: number) => seen({ ...owing(500), portCalls }).debt;
  expect([debtAfter(1), debtAfter(2)]).toEqual([null, { owed: 500, dueDay: 90 }]);
});

test("each contract shows where it is due, and when", () => {
  expect(seen({ contracts: [contract("Aden", 30)] }).contracts).toEqual([
    { to: portNamed("Aden"), dueDay: 30 },
  ]);
});

test("rivals are shown to half a square, unless they are lost", () => {
  const [first, second] = deluxe().rivals;
  const rivals = [
    { ...first!, x: 10.7, y: 20.9 },
    { ...second!, isLost: true },
  ];
  expect(seen({ rivals }).rivals).toEqual([{ name: first!.name, x: 10.5, y: 20.5 }]);
});

test("only a lookout shows where clouds are going, from ten days to thirty ahead, and only for storms", () => {
  // Both go east, at half a square a day.
  const clouds = [cloudAt(10.2, 20, true), cloudAt(10.2, 30, false)];
  expect(seen({ clouds }).stormTracks).toEqual([]);
  expect(seen({ clouds, fittings: ["lookout"] }).stormTracks).toEqual(
    [15.5, 17.5, 19.5, 21.5, 23.5, 25.5].map((x) => ({ x, y: 20.5 })),
  );
});

test("the first card is shown, with the odds of each choice and whether it can be paid for", () => {
  const outcome = (chance: number, money?: number) => ({ chance, money, text: "" });
  const choices = [
    { label: "Bet", outcomes: [outcome(30, 200), outcome(70)] },
    { label: "Pay", outcomes: [outcome(100, -1001)] },
    { label: "Leave", outcomes: [outcome(100)] },
  ];
  const cards = ["Dice", "Later"].map((title) => ({ title, text: "A game.", choices }));
  expect(seen({}).card).toBeNull();
  expect(seen({ cards }).card).toEqual({
    title: "Dice",
    text: "A game.",
    choices: [
      { label: "Bet", odds: ["30%: +200 dinars", "70%: no gain, no loss"], canAfford: true },
      { label: "Pay", odds: ["-1,001 dinars"], canAfford: false },
      { label: "Leave", odds: ["no cost"], canAfford: true },
    ],
  });
});
