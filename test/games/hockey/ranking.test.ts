import { cpSync } from "node:fs";
import { carnival } from "../../support/command";
import { tempFolder } from "../../support/folders";
import { listReplays, listSaves } from "../../support/on-disk";
import { atHockey, resuming, type Player } from "../../support/player";
import { beaten, playsWell } from "./playing";

const IN_FLIGHT = ({ phase, possession, paused }: any) => phase === "play" && !possession && !paused;
const againstBobo = (rules: any = "deluxe") => atHockey({}, { rules, folder: beaten(1) }).does("r enter");
const times = (count: number, steps: string, player: Player) => {
  for (let time = 0; time < count; time++) player.waitsFor(IN_FLIGHT).does(steps);
  return player;
};
const profileOf = ({ folder }: Player) => carnival(`profile --json --saves ${folder}`).json()[0];
const boboIn = (player: Player) => profileOf(player).hockey.circuit.rivals[1];
const topTenOf = ({ folder }: Player) => carnival(`scores hockey --json --saves ${folder}`).json()[0].scores;

describe("pauses against the computer", () => {
  test("are counted down, and the third makes it practice at once", () => {
    const player = againstBobo();
    const seen = [1, 2, 3].map(() => {
      const { screen, state } = times(1, "p", player);
      player.does("p wait 1100ms");
      return [/2 more pauses|The next pause|practice now/.exec(screen)?.[0], state.ranked];
    });
    expect(seen).toEqual([
      ["2 more pauses", true],
      ["The next pause", true],
      ["practice now", false],
    ]);
    expect(player.does("wait 5s").state.ranked).toBe(false);
  });

  test.each(["q c", "esc p", "? esc p", "size 20 10 size 80 24 p"])("include %s", (steps) => {
    const player = times(2, `${steps} wait 1100ms`, againstBobo());
    expect([player.state.ranked, times(1, steps, player).state.ranked]).toEqual([true, false]);
  });

  test("include taking up a save, and leaving for it is the same pause", () => {
    const resumed = (player: Player) => resuming(listSaves(player.folder)[0]!, { folder: player.folder });
    const first = times(1, "ctrl+s", againstBobo());
    const second = times(1, "p q q", resumed(first).does("p wait 1100ms"));
    const third = resumed(second);
    expect([third.state.ranked, third.screen]).toEqual([true, expect.stringContaining("The next pause")]);
  });

  test("are free while the puck is not in flight, between people, and in deluxe-2", () => {
    const waiting = againstBobo();
    for (let time = 0; time < 4; time++) waiting.does("p p wait 1050ms");
    const others = [atHockey({}, { rules: "deluxe" }).does("t"), againstBobo("deluxe-2")];
    const players = [waiting, ...others.map((player) => times(4, "p p wait 1100ms", player))];
    expect(players.map(({ state }) => state.ranked)).toEqual([true, true, true]);
  });

  test("do not include a stall", () => {
    const player = againstBobo();
    for (let time = 0; time < 3; time++) {
      const { clock }: any = player.waitsFor(IN_FLIGHT).frontend;
      const now = clock.now.bind(clock);
      jest.spyOn(clock, "now").mockImplementation(() => now() + 3000);
      expect(player.does("wait 50ms").state.paused).toBe(true);
      jest.restoreAllMocks();
      player.does("p wait 1100ms");
    }
    expect(player.state.ranked).toBe(true);
  });
});

describe("practice", () => {
  const practice = () => times(3, "p p wait 1100ms", againstBobo());

  test("wins no star, record, prize or place, and its replay says so", () => {
    const player = playsWell(practice()).does("wait 10s");
    expect(player.state).toMatchObject({ winner: "bottom", ranked: false });
    expect(boboIn(player)).toMatchObject({ played: 0, won: 0, stars: 0 });
    expect([JSON.stringify(profileOf(player).prizes), topTenOf(player)]).toEqual([
      expect.not.stringContaining("20"),
      [],
    ]);
    expect(carnival(`replay --verify --json ${listReplays(player.folder)[0]}`).json()[0].ranked).toBe(false);
  });

  test("does not erase a loss", () => {
    expect(boboIn(practice().does("press left until over = true"))).toMatchObject({ played: 1, won: 0 });
  });
});

test.each([
  ["deluxe", "", false],
  ["deluxe", "left a", true],
  ["deluxe-2", "", true],
] as const)("in %s, a winner who pressed %j is ranked: %s", (rules, keys, isRanked) => {
  const player = atHockey({ goals: 1, level: "hard" }, { rules }).does(`t ${keys} until over = true`);
  expect(player.state.winner).not.toBeNull();
  expect([player.state.ranked, topTenOf(player).length]).toEqual([isRanked, Number(isRanked)]);
});

describe("a match against a rival that is left", () => {
  const behind = (rules?: string) => againstBobo(rules).does("press left until score.top = 1 release left");

  test.each(["q q", "q esc", "q r"])("by %s is a loss", (steps) => {
    expect(boboIn(behind().does(steps))).toMatchObject({ played: 1, won: 0 });
  });

  test("by closing the program is one too", () => {
    const player = behind();
    player.stage.close(player.stage.top);
    expect(boboIn(player).played).toBe(1);
  });

  test("is none before the first goal, nor in deluxe-2", () => {
    expect([againstBobo(), behind("deluxe-2")].map((player) => boboIn(player.does("q q")).played)).toEqual([
      0, 0,
    ]);
  });

  test("counts once, as its result, if it is finished after all", () => {
    const player = playsWell(behind().does("q esc c q esc c p"));
    expect(boboIn(player)).toMatchObject({ played: 1, won: 1 });
  });
});

test("a copied save wins nothing once the original is lost", () => {
  const [player, spare] = [againstBobo().does("ctrl+s"), tempFolder()];
  cpSync(listSaves(player.folder)[0]!, `${spare}/copy.json`);
  player.does("press left until over = true");
  const again = playsWell(resuming(`${spare}/copy.json`, { folder: player.folder }).does("p")).does(
    "wait 10s",
  );
  expect(again.state.winner).toBe("bottom");
  expect(boboIn(player)).toMatchObject({ played: 1, won: 0, stars: 0 });
  expect(JSON.stringify(profileOf(player).prizes)).not.toContain("20");
});
