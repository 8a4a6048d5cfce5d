import { copyFileSync, existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { GAMES } from "../../src/cli/games";
import { makeCast } from "../../src/ui/replay/cast";
import { Emulator } from "../../tools/terminals/emulator";
import { tempFolder } from "../support/folders";
import { listReplays, openReplay } from "../support/on-disk";
import { atBooth, atHockey, atSea, catalogAt, Player } from "../support/player";

const match = atHockey({ goals: 3, level: "easy" })
  .does("t left wait 1s d")
  .waitsFor(({ over }) => over);
const MATCH = listReplays(match.folder)[0]!;
const open = (path: string) => openReplay(path, GAMES);
const watch = (path: string) => new Player((context) => catalogAt(context).watch(path));

function edited(edit: (fields: any) => unknown, original = MATCH): string {
  const fields = JSON.parse(readFileSync(original, "utf8"));
  edit(fields);
  return join(tempFolder({ "edited.json": JSON.stringify(fields) }), "edited.json");
}

describe("verifying", () => {
  test("reaches the recorded result", () => {
    const { gameModule, replay } = open(MATCH);
    const { goals, winner, seconds } = match.state;
    expect(gameModule.report(replay.verify())).toMatchObject({ over: true, goals, winner, seconds });
  });

  test.each([
    [
      "result",
      (file: any) => (file.result.goals.top += 1),
      /at the end, result.goals.top is recorded as \d but playing it again gives \d/,
    ],
    [
      "command",
      (file: any) => (file.commands[1].direction = "left"),
      /at 0:01 \(frame 31\), scene.sliders.top.x/,
    ],
    ["seed", (file: any) => (file.seed += 1), /at 0:01 .*scene.puck/],
    ["length", (file: any) => (file.ticks -= 50), /is recorded as .* but playing it again gives nothing/],
    ["landmark", (file: any) => (file.landmarks[0].label = "!"), /at the end, landmarks.0.label/],
    ["timeline", (file: any) => (file.timeline[1] = 99), /names a command that is not there/],
  ])("an edited %s fails, and says where", (_, edit, message) => {
    expect(() => open(edited(edit)).replay.verify()).toThrow(message);
  });

  test("a win cannot be claimed against a champion that never played", () => {
    expect(() => open(edited((file) => (file.setup.computer.top = "champion"))).replay.verify()).toThrow(
      "scene.sliders.top",
    );
  });

  test("an edited command of the computer's is found", () => {
    const { folder } = atHockey({ goals: 1, level: "easy", computer: { top: "pro", bottom: null } }).does(
      "t wait 125s",
    );
    const forged = edited((file) => (file.commands[0].x += 1), listReplays(folder)[0]);
    expect(() => open(forged).replay.verify()).toThrow(/at 0:00 \(tick \d+\), commands.0.x/);
  });

  test("a replay from other rules cannot be verified, but is shown as it was", () => {
    const old = edited((file) =>
      Object.assign(file, { rulesVersion: 7, commands: file.commands.map(() => "unknown") }),
    );
    expect(() => open(old).replay.verify()).toThrow("other rules");
    expect(watch(old).does("wait 4s").screen).toBe(watch(MATCH).does("wait 4s").screen);
  });
});

describe("watching", () => {
  test("pauses, steps, changes speed and seeks", () => {
    const viewer = watch(MATCH);
    const frameAfter = (script: string) => viewer.does(script).state.frame;
    expect(
      [
        "wait 1s",
        "space wait 1s",
        ". . ,",
        "- - - space wait 2s",
        "+ + + + + + wait 100ms",
        "0 right",
        "left",
      ].map(frameAfter),
    ).toEqual([30, 30, 31, 46, 70, 150, 0]);
    expect(viewer.does("end wait 1s").state.over).toBe(true);
    expect(viewer.frontend.clock.idle).toBe(true);
  });

  test("jumps to just before each goal", () => {
    const viewer = watch(MATCH);
    const goals = () => viewer.state.scene.score.top + viewer.state.scene.score.bottom;
    viewer.does("n n");
    expect(goals()).toBe(1);
    viewer.does("wait 1100ms");
    expect(goals()).toBe(2);
  });

  test.each([
    ["darts", () => atBooth().does("wait 1s space wait 1s space space"), "Out of darts!"],
    ["a voyage", () => atSea({ days: 5 }).does("enter tab enter wait 4s P P q wait 9s"), "you retire"],
  ])("%s is recorded, verified and shown to its end", (_, play, ending) => {
    const path = listReplays(play().folder)[0]!;
    const { gameModule, replay } = open(path);
    expect(gameModule.report(replay.verify()).over).toBe(true);
    expect(watch(path).does("wait 60s").screen).toContain(ending);
  });

  test("a cast plays back to the final score", async () => {
    const look = { theme: "default", colors: 256, unicode: true, graphics: "blocks" } as const;
    const [header, ...events] = makeCast(open(MATCH), { look, calm: false })
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
    expect(events.map(([time]) => time)).toEqual(events.map(([time]) => time).sort((a, b) => a - b));
    const emulator = new Emulator();
    await emulator.show(
      events
        .slice(0, -1)
        .map(([, , output]) => output)
        .join(""),
    );
    expect(emulator.lines[0]).toContain(`Top ${match.state.goals.top} - ${match.state.goals.bottom} Bottom`);
  });
});

describe("a stranger's replay", () => {
  test("has its names shown as text", () => {
    const darts = listReplays(atBooth().does("space space space").folder)[0]!;
    const viewer = watch(edited((file) => (file.setup.board.name = "\x1b]0;x\x07{bold,foo}"), darts));
    expect(viewer.screen).toContain("]0;x{bold,foo}");
    expect(viewer.stage.frame()).not.toContain("\x1b]");
  });

  test.each([
    ["endless", (file: any) => (file.ticks = 1e12), "ticks"],
    [
      "a bomb",
      (file: any) => (file.film.reels[0] = deflateRawSync(Buffer.alloc(50e6)).toString("base64")),
      "damaged or too large",
    ],
    ["nonsense", (file: any) => (file.film.reels[0] = deflateRawSync("[[5]]").toString("base64")), "frame 0"],
  ])("that is %s is refused", (_, edit, cause) => {
    expect(() => watch(edited(edit))).toThrow(cause);
  });
});

test("the latest 20 replays are kept, with those in a top ten, renamed, or unreadable", () => {
  const { folder } = atBooth().does("space space space");
  const ranked = listReplays(folder)[0]!;
  const [renamed, newer] = ["mine.json", "darts-20200101-000000-aaaaa.json"].map((name) =>
    join(folder, "replays", name),
  );
  copyFileSync(ranked, renamed!);
  writeFileSync(newer!, readFileSync(ranked, "utf8").replace(/"version": \d+/, '"version": 99'));
  for (const path of [ranked, renamed!, newer!]) utimesSync(path, 1, 1);
  for (let game = 0; game < 23; game++)
    atBooth("Circle1.dat", { hand: "steady", darts: 1 }, { folder }).does("space");
  expect([ranked, renamed!, newer!].map((path) => existsSync(path))).toEqual([true, true, true]);
  expect(listReplays(folder)).toHaveLength(23);
});

test("a match of three full rounds between champions is under 300 KB", () => {
  const { folder } = atHockey({ goals: 99, computer: { top: "champion", bottom: "champion" } }).does(
    "t wait 380s",
  );
  expect(statSync(listReplays(folder)[0]!).size).toBeLessThan(300_000);
});
