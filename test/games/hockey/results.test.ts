import { CHARACTERS } from "../../../src/games/hockey/screens/circuit/characters";
import { RIVALS } from "../../../src/games/hockey/rules/setup";
import { wrap } from "../../../src/ui/render/text";
import { signatureText } from "../../../src/games/hockey/screens/circuit/signature-words";
import { SIGNATURES } from "../../../src/games/hockey/rules/signatures/signature";
import { atHockey, type Player } from "../../support/player";
import { beaten, playsWell } from "./playing";

const toTheEnd = (player: Player) => player.waitsFor(({ over }) => over).does("wait 9s");
const friends = (rules: any = "deluxe") =>
  atHockey({ goals: 3, level: "easy" }, { rules }).does("t left press a");
const againstBobo = () => atHockey({}, { rules: "deluxe", folder: beaten(1) }).does("r enter enter");

/** The rows of the goal map that have counts, from the top. */
const mapOf = ({ stage }: Player) =>
  stage
    .text()
    .flatMap((line) => /\| ([.\d]{8}) \|$/.exec(line)?.[1] ?? [])
    .map((row) => [...row].map((mark) => Number(mark) || 0));

test.each([
  ["a classic match", () => toTheEnd(friends("classic"))],
  ["a match between friends", () => toTheEnd(friends())],
  ["a match given up", () => friends().does("wait 7s q")],
  ["a loss to a rival", () => toTheEnd(againstBobo().does("press left"))],
  ["giving up to a rival", () => againstBobo().does("press left wait 15s q")],
])("%s shows its time, its statistics and where the goals went in, at any size", (_, ended) => {
  const player = ended();
  const { seconds, stats, goals } = player.state;
  expect(mapOf(player)).toEqual([stats.goalMap.bottom, stats.goalMap.top]);
  expect(
    mapOf(player)
      .flat()
      .reduce((total, count) => total + count),
  ).toBe(goals.top + goals.bottom);
  const time = `Time 0:${seconds.toFixed(1).padStart(4, "0")}`;
  for (const size of ["80 24", "76 20", "160 48"])
    expect(player.does(`size ${size}`).screen).toMatch(
      new RegExp(`(Map|Goal map)[^]*${time}[^]*Saves[^]*Longest rally`),
    );
});

test("two people see their rivalry, and Tab the top ten", () => {
  const player = toTheEnd(toTheEnd(friends()).does("r left release a press a"));
  expect(player.screen).toMatch(/Your rivalry[^]*Orange 0 - 2 Blue[^]*Blue leads by 2 after 2 matches/);
  expect(player.screen).not.toContain("Top ten");
  expect(player.does("tab").screen).toContain("Top ten");
});

test("giving up shows the rival, and what leaving would cost", () => {
  const { screen } = againstBobo().does("press left wait 15s q");
  expect(screen).toMatch(/Was it the shoes[^]*counts as lost[^]*THE BANANA[^]*c continue/);
  expect(screen).not.toContain("Top ten");
});

test("a prize stands in the heading of the match that won it, and of no later one", () => {
  const hasPrize = ({ stage }: Player) => /[%o",]/.test(stage.text().slice(2, 7).join(""));
  const player = toTheEnd(playsWell(againstBobo()));
  expect(hasPrize(player)).toBe(true);
  expect(hasPrize(toTheEnd(player.does("r press left")))).toBe(false);
});

test("a win in practice shows no stars, and leads to no next rival", () => {
  const player = againstBobo();
  for (let pause = 0; pause < 3; pause++)
    player.waitsFor(({ phase, possession }) => phase === "play" && !possession).does("p p wait 1100ms");
  const { screen } = toTheEnd(playsWell(player));
  expect(screen).toContain("Not ranked: 3 pauses made it practice");
  expect(screen).not.toMatch(/\*\*\*|Otto|This tear/);
  expect(player.does("enter").state.settings.computer.top).toBe("bobo");
});

test("every tip fits its box in the smallest window", () => {
  const tips = [...RIVALS.map((rival) => CHARACTERS[rival].tip), ...SIGNATURES.map(signatureText)];
  expect(tips.filter((tip) => wrap(tip, 25).length > 5)).toEqual([]);
});
