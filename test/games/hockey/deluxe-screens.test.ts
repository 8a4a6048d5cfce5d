import { atHockey } from "../../support/player";

const DELUXE = { rules: "deluxe" } as const;
/** Two people who keep out of the way, so that each serve is a goal. */
const emptyRink = (setup = {}) => atHockey({ level: "easy", ...setup }, DELUXE).does("t press left press d");

describe("the rink", () => {
  test("shows whose serve it is, its line, and the keys that play it", () => {
    const player = emptyRink().waitsFor(({ possession }) => possession === "top");
    expect(player.screen).toMatch(/Serve in 3[^]*a d slide across to aim +s strike/);
    expect(player.screen.match(/\+/g)!.length).toBeGreaterThanOrEqual(5);
  });

  test("announces match point", () => {
    expect(emptyRink({ goals: 2 }).waitsFor(({ phase }) => phase === "match point").screen).toContain(
      "M A T C H",
    );
  });

  test("shows the heat of a long rally, and names a good touch", () => {
    const player = atHockey({ goals: 99, computer: { top: "champion", bottom: "champion" } }, DELUXE).does(
      "t",
    );
    expect(player.waitsFor(({ heat }) => heat === 3).screen).toContain("Heat ###.......");
    const { cushion } = player.state.stats.touches.top;
    expect(player.waitsFor(({ stats }) => stats.touches.top.cushion > cushion).screen).toContain("CUSHION");
  });

  test("marks the crease of a narrow goal", () => {
    const dashes = (goalWidth: number) =>
      atHockey({ goalWidth }, DELUXE)
        .does("t wait 1600ms")
        .screen.match(/--  --  --/g);
    expect([dashes(32), dashes(8)?.length]).toEqual([null, 4]);
  });
});
