import { RIVALS } from "../../src/games/hockey/rules/setup";
import { boardingCard } from "../../src/games/merchant/rules/cards/boarding";
import { SMALLEST_SIZE } from "../../src/terminal/events";
import { widthOf } from "../../src/ui/render/text";
import { atDaily, atPuzzle } from "../games/darts/playing";
import { beaten, playsWell } from "../games/hockey/playing";
import { aboard, contract, deluxe, told } from "../games/merchant/ship";
import { atBooth, atHockey, atMenu, atSea, WORLD, type Player } from "../support/player";

const DELUXE = { rules: "deluxe" } as const;
const widelyNamed = () =>
  atHockey({ goals: 1 }, DELUXE).does(`n type ${"龍".repeat(16)}\nenter type ${"W".repeat(16)}\nenter`);
const busy = () =>
  deluxe(
    { money: 9_999_999, contracts: ["Chittagong", "Motupalli", "Mogadishu"].map((to) => contract(to, 100)) },
    "Quanzhou",
  );
const regular = () =>
  atHockey({ goals: 1, level: "medium" }, { ...DELUXE, folder: beaten(7) }).does(
    `n type ${"龍".repeat(16)}\nenter enter t press left press a wait 60s r q q`,
  ).folder;
const SCREENS: [string, () => Player, string][] = [
  ["the menu", () => atMenu(DELUXE), ""],
  ["the menu of a regular", () => atMenu({ ...DELUXE, folder: regular() }), "right up up"],
  ["the saved games", () => atMenu({ ...DELUXE, folder: regular() }), "8"],
  ["an export", () => atMenu({ ...DELUXE, folder: regular() }), "5 enter e"],
  ["the last prize", () => atMenu(DELUXE), `p down down down ${"right ".repeat(6)}`],
  ["the scores", () => atMenu(DELUXE), "4"],
  ["the settings", () => atMenu(DELUXE), "6"],
  ["hockey's welcome", () => atHockey({}, DELUXE), ""],
  ["hockey's keys", () => atHockey({}, DELUXE), "k"],
  ["a pause", () => atHockey({ rounds: 9 }, DELUXE), "t wait 2s p"],
  [
    "Game Over",
    () => atHockey({ goals: 1, computer: { top: "champion", bottom: null } }, DELUXE),
    "t wait 400s",
  ],
  ...RIVALS.flatMap((rival, index): typeof SCREENS => {
    const open = () => atHockey({}, { ...DELUXE, folder: beaten(8) });
    return [
      [`${rival}'s card`, open, `r ${index + 1}`],
      [`a match with ${rival}`, open, `r ${index + 1} enter wait 2s`],
      [`a loss to ${rival}`, open, `r ${index + 1} enter press left wait 140s`],
    ];
  }),
  [
    "the bows",
    () => playsWell(atHockey({}, { ...DELUXE, folder: beaten(7) }).does("r enter")),
    "space enter",
  ],
  [
    "the cup",
    () => playsWell(atHockey({}, { ...DELUXE, folder: beaten(7) }).does("r enter")),
    "space enter wait 30s",
  ],
  ["the records", () => atHockey({ computer: { top: "champion", bottom: null } }, DELUXE), "t wait 400s"],
  ["a match of wide names", widelyNamed, "t wait 2s"],
  ["a banner with them", widelyNamed, "t press left press a wait 4s"],
  ["their Game Over", widelyNamed, "t press left press a wait 60s"],
  ["their forfeit", widelyNamed, "t press left press a wait 60s r wait 6s q"],
  ["their welcome", widelyNamed, "t press left press a wait 60s esc"],
  ["the booth", () => atBooth("Clown", { players: 4 }, DELUXE), "space wait 1s"],
  ["its result", () => atBooth("Clown", {}, DELUXE), "space wait 1s space wait 1s space wait 2s"],
  [
    "its result for four",
    () => atBooth("Clown", { players: 4, darts: 1 }, DELUXE),
    "space space space space wait 2s",
  ],
  ...[0, 1, 2, 3].map((row): (typeof SCREENS)[number] => [
    `row ${row} of the darts lobby`,
    () => atMenu(DELUXE),
    `2 ${"down ".repeat(row)}`,
  ]),
  ["the ladder", () => atMenu(DELUXE), "2 1"],
  ["the boards", () => atMenu(DELUXE), "2 4 down"],
  ["a lesson, played again", () => atPuzzle(7), "tab space tab space tab space wait 2s r h tab"],
  ["a puzzle's result", () => atPuzzle(7), "tab space tab space tab space wait 2s"],
  ["a daily's result", () => atDaily({}, "2026-12-21"), "tab space tab space tab space wait 2s"],
  ...[0, 1, 2, 3, 4].map((row): (typeof SCREENS)[number] => [
    `row ${row} of the voyages`,
    () => atSea({}, DELUXE),
    "down ".repeat(row),
  ]),
  ["the chart", () => atSea({}, DELUXE), "enter tab"],
  ["a port", () => atSea({ start: "Calicut" }, DELUXE), "enter b"],
  ...["2", "2 up", "3", "5", "5 down", ...[0, 1, 2, 3, 4, 5, 6].map((row) => `4 ${"down ".repeat(row)}`)].map(
    (keys): (typeof SCREENS)[number] => [`the office at ${keys}`, () => aboard(busy()), keys],
  ),
  ["pirates", () => aboard({ ...busy(), cards: [boardingCard(busy())] }), ""],
  ["a route", () => aboard(busy()), "5 down enter y"],
  ["the ledger", () => atSea({ start: "Calicut" }, DELUXE), "enter l"],
  ["a voyage's end", () => atSea({ start: "Aden", days: 30 }, DELUXE), `enter ${". ".repeat(30)} wait 3s`],
];

describe.each([
  [SMALLEST_SIZE.columns, SMALLEST_SIZE.rows],
  [80, 23],
  [160, 48],
])("at %dx%d", (columns, rows) => {
  test.each(SCREENS)("%s and its help fit the window, with no words cut", (_, open, script) => {
    const player = open().resizes(columns, rows).does(script);
    expect(player.screen).not.toContain("Enlarge it");
    for (const step of ["", "?"]) {
      const cut = player
        .does(step)
        .stage.picture()
        .panels.filter(({ left, top, width, height, lines, border, selected, scrolls, title = "" }) => {
          const inset = border ? 2 : 0;
          const isInWindow = left >= 0 && top >= 0 && left + width <= columns && top + height <= rows;
          const holdsLines =
            selected !== undefined || scrolls || lines.findLastIndex((line) => line !== "") < height - inset;
          const holdsTitle = title === "" || widthOf(title) + 6 <= width;
          return (
            !isInWindow ||
            !holdsTitle ||
            !holdsLines ||
            lines.some((line) => widthOf(line.trimEnd()) > width - inset)
          );
        });
      expect(cut).toEqual([]);
    }
  });
});

test.each(WORLD.tales.map(({ id }) => id))("the card of %s is whole in the smallest window", (id) => {
  const player = aboard(told(id, busy())).resizes(SMALLEST_SIZE.columns, SMALLEST_SIZE.rows);
  const { choices } = player.state.encounter;
  expect(player.screen).toContain(choices.at(-1).odds.at(-1).split(" ").at(-1));
  expect(player.screen).toContain(choices.at(-1).label);
});

test("in deluxe the same keys throw the same darts in any window, and in classic they snap to it", () => {
  const throws = (rules: "classic" | "deluxe", columns: number, rows: number) =>
    atBooth("Clown", {}, { rules })
      .resizes(columns, rows)
      .does("up up left wait 700ms space wait 1s + right wait 300ms space").state.throws;
  expect(throws("deluxe", 80, 24)).toHaveLength(2);
  expect(throws("deluxe", 173, 51)).toEqual(throws("deluxe", 80, 24));
  expect(throws("classic", 173, 51)).not.toEqual(throws("classic", 80, 24));
});

test("in deluxe the chart stays put on leaving port, and the market cuts no name in two", () => {
  const player = atSea({ start: "Calicut" }, DELUXE).does("enter");
  const placeOfKilwa = () =>
    player.screen
      .split("\n")
      .find((line) => line.includes("Kilwa"))!
      .indexOf("Kilwa");
  const inPort = placeOfKilwa();
  expect(player.screen).not.toMatch(/Cali(?!cut)/);
  player.does("q");
  expect([placeOfKilwa(), player.state.port]).toEqual([inPort, null]);
});

test("trails and sparks move on with the ticks, however often the screen is drawn", () => {
  const play = (frames: number) => {
    const player = atHockey({ computer: { top: "pro", bottom: "pro" } }).does("t wait 2s");
    for (let frame = 0; frame < frames; frame++) player.does(`wait ${1200 / frames}ms`).stage.frame();
    return player.screen;
  };
  expect(play(60)).toBe(play(1));
});

test("in the smallest window, hockey's calls leave the levels beside the rink whole", () => {
  const player = atHockey({}, DELUXE).resizes(SMALLEST_SIZE.columns, SMALLEST_SIZE.rows).does("t wait 200ms");
  expect(player.screen).toMatch(/Get ready[^]* Hard/);
  expect(player.does("p").screen).toMatch(/PAUSED.* Medium/);
});
