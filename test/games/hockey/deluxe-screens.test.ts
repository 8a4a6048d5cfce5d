import { listReplays } from "../../support/on-disk";
import { atHockey } from "../../support/player";

const DELUXE = { rules: "deluxe" } as const;
/** Two people who keep out of the way, so that each serve is a goal. */
const emptyRink = (setup = {}) => atHockey({ level: "easy", ...setup }, DELUXE).does("t press left press d");

describe("the rink", () => {
  test("shows whose serve it is, its line, and the keys that play it", () => {
    const player = emptyRink().waitsFor(({ possession }) => possession === "top");
    expect(player.screen).toMatch(/Serve in 3[^]*a d slide across to aim +s strike/);
    expect(player.screen.match(/\*/g)!.length).toBeGreaterThanOrEqual(5);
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
        .screen.match(/-- {2}-- {2}--/g);
    expect([dashes(32), dashes(8)?.length]).toEqual([null, 4]);
  });
});

describe("the goal that wins the match", () => {
  const won = () => emptyRink({ goals: 1 }).waitsFor(({ over }) => over);

  test("is stored at once, celebrated, and shown again at a third of the speed", () => {
    const player = won();
    expect(listReplays(player.folder)).toHaveLength(1);
    expect(player.screen).not.toContain("Game Over");
    const row = () => player.stage.text().findIndex((line) => line.includes("@@"));
    const from = (player.does("wait 1s"), row());
    expect(player.does("wait 1s").screen).toContain("SLOW REPLAY");
    expect(Math.abs(row() - from)).toBeGreaterThanOrEqual(3);
    expect(Math.abs(row() - from)).toBeLessThanOrEqual(5);
    expect(player.does("wait 5s").screen).toContain("Game Over");
    expect(player.frontend.clock.idle).toBe(true);
  });

  test("is skipped by a key, but not by a hand that is still steering", () => {
    const player = won();
    expect(player.does("up w").screen).not.toContain("Game Over");
    expect(player.does("space").screen).toContain("Game Over");
    expect(player.frontend.clock.idle).toBe(true);
  });

  test("has no replay in classic", () => {
    expect(
      atHockey({ goals: 1, level: "easy" })
        .does("t press left press d")
        .waitsFor(({ over }) => over).screen,
    ).toContain("Game Over");
  });
});

describe("Game Over", () => {
  const over = () =>
    emptyRink({ goals: 2 })
      .waitsFor((state) => state.over)
      .does("space wait 1100ms");

  test("leads with the winner in big letters, and Tab gives their room to the top ten", () => {
    const player = over();
    expect(
      player.stage
        .text()
        .slice(2, 7)
        .every((line) => line.includes("##")),
    ).toBe(true);
    expect(player.stage.text()[8]).toMatch(/ wins in 0:/);
    expect(player.does("tab").stage.text()[1]).toMatch(/ wins in 0:/);
  });

  test("w watches the match, and q comes back", () => {
    const player = over().does("w wait 2s");
    expect(player.state).toMatchObject({ replay: true, seconds: 2 });
    expect(player.does("q").screen).toContain("Game Over");
  });

  test("gives speeds in km/h", () => {
    const player = emptyRink({ goals: 2 })
      .does("press up press s")
      .waitsFor((state) => state.over)
      .does("space");
    expect(player.screen).toMatch(/Fastest shot.* 76 km\/h/);
  });
});
