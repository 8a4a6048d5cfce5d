import { startMatch } from "../../../src/games/hockey/rules/opening";
import { speedOf } from "../../../src/games/hockey/rules/physics/puck";
import { giveServe } from "../../../src/games/hockey/rules/possession";
import { setupAgainst } from "../../../src/games/hockey/rules/rivals";
import { sceneOf } from "../../../src/games/hockey/rules/scene";
import { RIVALS, type Rival } from "../../../src/games/hockey/rules/setup";
import { signatureOf } from "../../../src/games/hockey/rules/signatures/signature";
import { bumpersAt } from "../../../src/games/hockey/rules/signatures/tables";
import { soak } from "../../../tools/hockey/soak";
import { atHockey } from "../../support/player";
import { beaten } from "./playing";
import { after, deluxe, steer, until } from "./rink";

const against = (rival: Rival, puck: object, changes = {}) => {
  const { layout } = startMatch(setupAgainst(rival), 1);
  return { ...deluxe(puck, { ...setupAgainst(rival), ...changes }), layout };
};

/** The rival has lined up a shot, from so far to the left of the puck. */
function linedUp(rival: Rival, offset = 0, bottom = { x: 29 }) {
  const match = against(rival, {}, { bottom });
  giveServe(match, "top");
  match.sliders.top.x -= offset;
  return match;
}
const struck = (match: any) => until(({ possession }) => !possession, match, steer("tap", "down", "top"));
const reaching = (y: number, match: any) => until(({ puck }) => puck.y >= y, match);
const show = (rival: Rival) =>
  atHockey({}, { rules: "deluxe", folder: beaten(RIVALS.indexOf(rival)) }).does("r enter");

test("each rival after Pip has a signature of their own, and in deluxe-2 none has", () => {
  const inSet = (rules: any) => RIVALS.map((rival) => signatureOf({ ...setupAgainst(rival), rules }));
  expect(inSet("deluxe")).toEqual([null, "banana", "smash", "knife", "bumpers", "hoop", "doors", "vanish"]);
  expect(inSet("deluxe-2")).toEqual(Array(8).fill(null));
});

test("a banana sets out to one side, and bends back to where a straight shot would go", () => {
  const shot = struck(linedUp("bobo", 0.5));
  expect(reaching(20, shot).puck.x).toBeLessThan(15);
  expect(reaching(34, shot).puck.x).toBeCloseTo(reaching(34, struck(linedUp("pip", 0.5))).puck.x, -0.3);
});

describe("a smash", () => {
  const coming = () => reaching(28, struck(linedUp("otto", 0, { x: 16 })));
  const met = (...commands: any[]) =>
    until(({ rally }) => rally.lastStriker === "bottom", coming(), ...commands);
  const runOf = (match: any) =>
    after(10, match, steer("hold", "left")).sliders.bottom.x - match.sliders.bottom.x;

  test("drives back a slider that only blocks it, and slows it for a while", () => {
    const reeling = after(10, met());
    expect([reeling.sliders.bottom.y, sceneOf(reeling).isReeling]).toEqual([39, true]);
    expect(runOf(reeling) / runOf(coming())).toBeCloseTo(0.55);
    expect(after(140, reeling).sliders.bottom.reeling).toBe(0);
  });

  test.each([
    ["up", "drive"],
    ["down", "cushion"],
  ])("is answered by a tap %s", (direction, touch) => {
    expect(met(steer("tap", direction))).toMatchObject({
      rally: { lastTouch: touch },
      sliders: { bottom: { reeling: 0 } },
    });
  });
});

test.each([-1, 1.5, 2.5])(
  "a knife thrown from %d lands on its target, faster than any aimed shot",
  (offset) => {
    const match = linedUp("vera", offset, { x: offset > 0 ? 2.5 : 29 });
    const shot = struck(match);
    expect(reaching(36, shot).puck.x).toBeCloseTo(sceneOf(match).aim!.target!.x, -0.3);
    expect(speedOf(shot.puck) / speedOf(struck(linedUp("jinx")).puck)).toBeGreaterThan(1.05);
  },
);

test("the clubs sweep to and fro together, clear of the walls and of the sliders", () => {
  const places = [0, 60, 120, 180, 240].map((ticks) => bumpersAt(ticks).map(({ x }) => x));
  expect(places).toEqual([
    [10, 22],
    [15, 27],
    [10, 22],
    [5, 17],
    [10, 22],
  ]);
  expect(after(60, against("jinx", { y: 10 }), steer("hold", "up")).sliders.bottom.y).toBe(25.5);
});

test.each([
  [16, 30, true],
  [16, -30, true],
  [3, 30, false],
])("a puck at x = %d, going %d, catches fire: %s", (x, vy, catches) => {
  const { puck } = after(6, against("rex", { x, y: 20 - vy / 15, vy }));
  expect(speedOf(puck) > 50).toBe(catches);
});

test("a puck that is struck from beside the hoop does not", () => {
  const match = against("rex", { x: 16, y: 20.5, vy: 34 }, { bottom: { y: 24 } });
  expect(after(8, match).rally).toMatchObject({ lastStriker: "bottom", signature: null });
});

test.each([
  [20, 1, 20],
  [8, 29, -20],
])("a puck that meets Zora's wall at y = %d goes on from x = %d", (y, x, vx) => {
  const { puck } = after(6, against("zora", { x: 30.5, y, vx: 20, vy: 20 }));
  expect([Math.abs(puck.x - x) < 2, puck.vx]).toEqual([true, vx]);
});

test("Mirando's puck, and its trail, are off the screen until the centre line", () => {
  const rink = (player: any) =>
    player.stage
      .text()
      .slice(2, 22)
      .map((line: string) => line.slice(24, 56))
      .join("\n");
  const player = show("mirando").waitsFor(({ puck }) => puck.y > 12);
  expect(rink(player)).not.toMatch(/[@:]/);
  expect(rink(player.waitsFor(({ puck }) => puck.y > 20))).toContain("@");
});

describe("before it counts", () => {
  test.each([
    ["bobo", /THE BANANA/, /o[^]*o[^]*o/],
    ["otto", /THE SMASH/, /![^]*![^]*!/],
    ["vera", /THE KNIFE/, /\(\+\)/],
    ["jinx", /THE FLYING CLUBS/, /%%%/],
    ["rex", /THE HOOP OF FIRE/, /&&&/],
    ["zora", /THE SPIRIT DOORS/, /< .* >/],
    ["mirando", /THE VANISHING PUCK/, /\?[^]*\?[^]*\?/],
  ] as const)("%s's is named, and its tell reads in ASCII", (rival, name, tell) => {
    const player = show(rival).does("wait 1s");
    expect(player.screen).toMatch(name);
    expect(
      player.stage
        .text()
        .slice(2, 22)
        .map((line) => line.slice(23, 57))
        .join("\n"),
    ).toMatch(tell);
    expect(player.waitsFor(({ phase }) => phase === "countdown").state).toMatchObject({
      seconds: 0,
      score: { top: 0, bottom: 0 },
      stats: { shots: { top: 0, bottom: 0 } },
    });
  });

  test.each([
    ["otto", (_: any, is: any) => is.sliders.bottom.reeling > 0],
    [
      "jinx",
      (was: any, is: any) =>
        was.puck.vx !== 0 && Math.abs(is.puck.y - 20) < 4 && Math.abs(is.puck.vx - was.puck.vx) > 5,
    ],
    ["rex", (_: any, is: any) => is.rally.signature === "hoop"],
    ["zora", (was: any, is: any) => was.puck.x - is.puck.x > 20],
  ] as const)("%s's is seen at work", (rival, isAtWork) => {
    let [match, isSeen] = [startMatch(setupAgainst(rival), 1), false];
    while (match.phase.type === "show") isSeen = isAtWork(match, (match = after(1, match))) || isSeen;
    expect(isSeen).toBe(true);
  });

  test("Enter skips it", () => {
    expect(show("vera").does("enter wait 50ms").state.phase).toBe("countdown");
  });
});

test.each(RIVALS.slice(1))("the physics holds at %s's table", (rival) => {
  for (const seed of [1, 2]) expect(soak(seed, { ...setupAgainst(rival), goals: 3 }).fault).toBeNull();
});

test.each([
  ["deluxe", "medium", 24],
  ["deluxe-2", "hard", 32],
])("under %s, Rex's table is %s with goals of %d", (rules: any, level, goalWidth) => {
  const { state } = atHockey({}, { rules, folder: beaten(5) }).does("r enter");
  expect(state).toMatchObject({ level, settings: { goalWidth } });
});
