import { sceneOf } from "../../src/games/merchant/rules/scene";
import type { Voyage } from "../../src/games/merchant/rules/voyage";
import { voyageEar } from "../../src/games/merchant/sound";
import { atPuzzle, bestClicks } from "../games/darts/playing";
import { cloudAt, deluxe } from "../games/merchant/ship";
import { atBooth, atSea } from "../support/player";
import { notingSpeaker } from "../support/speaker";

describe("darts", () => {
  test("each dart has its throw, its colour and its graying, and the result its stars", () => {
    const speaker = notingSpeaker();
    const player = atPuzzle(5, { speaker }).does("ctrl+n");
    const { table } = player.stage.top as any;
    const heard = bestClicks(table.setup).map((click) => (player.does(click), speaker.heard()));
    expect(heard.map((names) => names.slice(0, 2))).toEqual(
      table.state.throws.map(({ hit }: any) => ["throw", `hit ${hit.color.toLowerCase()}`]),
    );
    expect(heard.flat()).toContain("graying");
    expect(heard.flat().filter((name) => name.startsWith("stars"))).toEqual(["stars 3"]);
  });

  test("a miss has no note, and comes from where it fell", () => {
    const speaker = notingSpeaker();
    atBooth("Circle1.dat", {}, { rules: "deluxe", speaker }).does(
      `ctrl+n ${"left ".repeat(80)} space wait 1s`,
    );
    expect(speaker.cues.map(({ voice, pan = 0 }) => [voice.name, pan < -0.8])).toEqual([
      ["throw", false],
      ["hit nothing", true],
    ]);
  });
});

describe("the merchant", () => {
  const between = (before: Voyage, now: Voyage) => {
    const ear = voyageEar();
    return [before, now].flatMap((state) => ear.hear(sceneOf(state), 1));
  };

  test("thunder comes from the storm's side, grows as it nears, and is not heard before the screen warns", () => {
    const thunderAt = (east: number, storm = true) => {
      const state = deluxe({ port: null }, "Aden");
      const cloud = cloudAt(state.ship.x + east, state.ship.y, storm);
      return between(state, { ...state, clouds: [cloud] }).find(({ voice }) => voice.name === "thunder");
    };
    const [west, far, near] = [-6, 6, 4].map((east) => thunderAt(east)!);
    expect([west!.pan! < -0.8, far!.pan! > 0.8, near!.gain! > far!.gain!]).toEqual([true, true, true]);
    expect([thunderAt(30), thunderAt(4, false)]).toEqual([undefined, undefined]);
  });

  test("a voyage has coins in port, the sea between, and a harbour at the end, after which nothing loops", () => {
    const speaker = notingSpeaker();
    const player = atSea({ start: "Calicut" }, { speaker }).does("ctrl+n enter wait 5s");
    expect(speaker.heard()).toEqual([]);
    expect((player.does("b wait 1s"), speaker.heard())).toEqual(["coins"]);
    player.does("space tab enter").waitsFor(({ port }) => port === null);
    player.waitsFor(({ port }) => port !== null).does("wait 20s");
    const heard = speaker.heard();
    expect([heard[0], heard.includes("wind"), heard.at(-1)]).toEqual(["sea", true, "harbour"]);
  });

  test.each(["", "f"])("the swells come every two seconds, with fast time (%s) or without", (key) => {
    const speaker = notingSpeaker();
    const player = atSea({}, { rules: "deluxe", speaker }).does(`ctrl+n enter ${key} click 20 20 wait 4s`);
    expect([player.state.port, speaker.heard().filter((name) => name === "sea").length]).toEqual([null, 3]);
  });
});
