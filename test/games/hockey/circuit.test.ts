import { starsFor } from "../../../src/games/hockey/progress/circuit";
import { styleOf } from "../../../src/games/hockey/rules/rivals";
import { RIVALS } from "../../../src/games/hockey/rules/setup";
import { Coach } from "../../../src/games/hockey/screens/circuit/coach";
import { FACES } from "../../../src/games/hockey/screens/circuit/portrait-art";
import { carnival } from "../../support/command";
import { listReplays, listSaves } from "../../support/on-disk";
import { atHockey, resuming } from "../../support/player";
import { beaten, playsWell } from "./playing";
import { deluxe } from "./rink";

const atCircuit = (options = {}) => atHockey({}, { rules: "deluxe", ...options }).does("r");
const opponentOf = ({ state }: any) => state.settings.computer.top;

test("--circuit is deluxe even in a pipe, and takes no settings", () => {
  expect(carnival("hockey --circuit --json", "enter left wait 2s").json()[0]).toMatchObject({
    rules: "deluxe",
    phase: "play",
    settings: { computer: { top: "pip" } },
  });
  for (const flag of ["--rules classic", "--goals 1", "--host"])
    expect(carnival(`hockey --circuit ${flag}`).code).toBe(2);
});

test("a rival is hidden, and cannot be played, until the one before is beaten", () => {
  expect(atCircuit().screen).not.toContain("Bobo");
  expect(
    ["down enter", "2 enter", "click 8 12 enter"].map((keys) => opponentOf(atCircuit().does(keys))),
  ).toEqual(Array(3).fill("pip"));
  expect(atCircuit({ folder: beaten(2) }).screen).toMatch(/Bobo[^]*> ?3 Otto[^]*4 \?/);
});

test("Esc goes back to free play, and classic has no way in", () => {
  expect(atCircuit().does("esc").state.settings).toMatchObject({ level: null, computer: { top: null } });
  expect(opponentOf(atHockey().does("r"))).toBeNull();
});

test("stars are for winning, by three, and by six", () => {
  expect([-1, 0, 1, 2, 3, 5, 6, 7].map(starsFor)).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
});

test("a win is kept, verifies, and leads straight to the next rival", () => {
  const player = playsWell(atCircuit().does("enter")).does("space");
  expect(player.screen).toMatch(/\*\*\* +A clean win![^]*Next[^]*Bobo the clown/);
  expect(opponentOf(player.does("enter"))).toBe("bobo");
  expect(carnival(`profile --json --saves ${player.folder}`).json()[0].hockey.circuit).toMatchObject({
    next: "bobo",
    stars: 3,
  });
  expect(carnival(`replay --verify ${listReplays(player.folder)[0]}`).code).toBe(0);
});

test("a loss gives the tip and another try", () => {
  const player = atCircuit()
    .does("enter press left")
    .waitsFor(({ over }) => over)
    .does("space");
  expect(player.screen).toMatch(/Tip[^]*Pip waits on the right/);
  expect(player.does("enter").state).toMatchObject({ over: false, settings: { computer: { top: "pip" } } });
});

test("a match against a rival is saved, and goes on exactly as the unbroken one", () => {
  const unbroken = atCircuit({ folder: beaten(7) }).does("enter wait 9s ctrl+s");
  const resumed = resuming(listSaves(unbroken.folder)[0]!);
  expect(resumed.does("p wait 1s wait 15s").state).toEqual(unbroken.does("wait 15s").state);
});

test("beating the last brings on every rival for a bow, then the cup, and then rests", () => {
  const player = playsWell(atCircuit({ folder: beaten(7) }).does("enter")).does("space enter");
  const bows = RIVALS.map(() => [player.screen, player.does("wait 3500ms")][0]);
  RIVALS.forEach((rival, index) => expect(bows[index]).toMatch(new RegExp(rival, "i")));
  expect([player.screen, player.frontend.clock.idle]).toEqual([
    expect.stringContaining("The cup is yours"),
    true,
  ]);
  expect(player.does("enter").screen).toContain("The circuit .");
});

test("a rival's face and words change with a goal", () => {
  const player = atCircuit({ folder: beaten(1) }).does("enter press left");
  const corner = () =>
    player.stage
      .text()
      .slice(2, 10)
      .map((line) => line.slice(58))
      .join("\n");
  const calm = corner();
  expect(player.screen).toContain("THE BANANA");
  player.waitsFor(({ phase, score }) => phase === "goal" && score.top === 1);
  expect([corner() === calm, player.screen]).toEqual([false, expect.stringContaining("Honk!")]);
});

test("every portrait is 16 dots square", () => {
  for (const face of Object.values(FACES))
    expect(
      face
        .trim()
        .split(/\s+/)
        .map(({ length }) => length),
    ).toEqual(Array(16).fill(16));
});

test("no rival sees the puck sooner than 150 ms", () => {
  for (const rival of RIVALS) expect(styleOf(rival).lagTicks).toBeGreaterThanOrEqual(9);
});

describe("the first rival", () => {
  const hit = (lastTouch: any) => ({
    ...deluxe({}),
    rally: { ...deluxe({}).rally, lastStriker: "bottom" as const, lastTouch },
  });
  const taught = (coach: Coach, seconds: number, touch?: string) => {
    if (touch) coach.watch(hit(touch));
    for (let tick = 0; tick < 60 * seconds; tick++) coach.watch(deluxe({}));
    return coach.lesson;
  };

  test("teaches with the player's own keys, and nobody else teaches", () => {
    expect(atCircuit().does("enter").screen).toContain("TAP < > to move");
    const player = atCircuit();
    Object.assign(player.frontend, { reportsReleases: true });
    expect(player.does("enter").screen).toContain("MOVE with < >");
    expect(atCircuit({ folder: beaten(1) }).does("enter").screen).not.toMatch(/MOVE|TAP/);
  });

  test("waits, at rest, for the first move, and in deluxe-2 does not", () => {
    const player = atCircuit().does("enter wait 60s");
    expect([player.state.phase, player.state.seconds, player.frontend.clock.idle]).toEqual([
      "ready",
      0,
      true,
    ]);
    expect(player.screen).toMatch(/Move to begin[^]*TAP/);
    for (const move of ["left", "hover 40 18", "enter"])
      expect(atCircuit().does(`enter wait 5s ${move} wait 2s`).state.phase).toBe("play");
    expect(atCircuit({ rules: "deluxe-2" }).does("enter wait 2s").state.phase).toBe("play");
  });

  test("moves on when the stroke is played, or after a while, and not for another stroke", () => {
    const coach = new Coach({ up: "i", down: "k", left: "j", right: "l" }, () => true);
    expect(taught(coach, 4, "block")).toMatch(/^Good! AIM/);
    expect(taught(coach, 5, "drive")).toMatch(/AIM/);
    expect(taught(coach, 11)).toMatch(/^DRIVE: tap i/);
    expect(taught(coach, 4, "drive")).toMatch(/^Good! CUSHION: tap k/);
    expect([taught(coach, 4, "cushion"), taught(coach, 4, "aimed")]).toEqual([
      expect.stringContaining("strike with i"),
      "",
    ]);
  });
});

test("a match that was left is offered beside its rival, and no other", () => {
  const player = atCircuit({ folder: beaten(1) }).does("enter wait 20s q esc");
  const [, mine, theirs] = /c continue at (\d)-(\d)/.exec(player.screen)!;
  expect(player.does("up").screen).not.toContain("continue");
  expect(player.does("down c").state).toMatchObject({
    paused: true,
    goals: { bottom: Number(mine), top: Number(theirs) },
  });
  expect(mine).not.toBe(theirs);
});
