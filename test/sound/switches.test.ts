// When there is sound, and when there is none.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Fair } from "../support/arcade";
import { tempFolder } from "../support/folders";
import { atTable, begin, boutAt, ONE_GOAL } from "../support/hall";
import { joinedTable, passing } from "../support/hosted";
import { joinedBout, joinFair } from "../support/joiner";
import { atHockey, atMenu, type Person, type PlayerOptions } from "../support/player";
import { notingSpeaker } from "../support/speaker";

const CHAMPIONS = { goals: 2, level: "hard", computer: { top: "champion", bottom: "champion" } } as const;

function atMenuWith(options: PlayerOptions = {}) {
  const speaker = notingSpeaker();
  return { speaker, player: atMenu({ rules: "deluxe", hasPerson: true, speaker, ...options }) };
}

function hearing(person: Person) {
  const speaker = notingSpeaker();
  Object.assign(person.frontend, { speaker });
  person.does("ctrl+n");
  return speaker;
}

function inRally() {
  const speaker = notingSpeaker();
  return { speaker, player: atHockey(CHAMPIONS, { rules: "deluxe", speaker }).does("t wait 8s") };
}

test("it is off, with no player started, until one key turns it on, and that is kept", () => {
  const settings = tempFolder();
  const { speaker, player } = atMenuWith({ settings });
  player.does("r enter wait 8s");
  expect([speaker.isOpen, speaker.heard()]).toEqual([false, []]);
  expect(player.does("ctrl+n").screen).toContain("Sound is on.");
  expect([speaker.isOpen, atMenuWith({ settings }).speaker.isOpen]).toEqual([true, true]);
  player.does("ctrl+n");
  expect([speaker.isOpen, atMenuWith({ settings }).speaker.isOpen]).toEqual([false, false]);
});

test("the key works in a dialog, while typing and in too small a window, and the help has it", () => {
  const { speaker, player } = atMenuWith();
  expect(player.does("?").screen).toMatch(/ctrl\+n +sound on or off/i);
  const states = ["", "esc 1 n", "size 40 10"].map((keys) => (player.does(`${keys} ctrl+n`), speaker.isOpen));
  expect(states).toEqual([true, false, true]);
});

test("the menu offers it once, and not where there is no speaker", () => {
  const settings = tempFolder();
  const screens = [{ speaker: undefined }, {}, {}].map((more) => {
    const { player } = atMenuWith({ settings, ...more });
    player.stage.handle({ type: "detected" });
    return player.screen;
  });
  expect(screens.map((screen) => screen.includes("The games have sound"))).toEqual([false, true, false]);
});

test("nothing plays in the menu, however long", () => {
  const { speaker, player } = atMenuWith();
  player.does("ctrl+n down down up wait 120s");
  expect(speaker.heard()).toEqual([]);
});

test("the volume is set in Settings, with a chime to judge it by", () => {
  const settings = tempFolder();
  const { speaker, player } = atMenuWith({ settings });
  player.does(`6 s ${"+ wait 1s ".repeat(4)} ${"- wait 1s ".repeat(5)}`);
  expect(speaker.cues.map(({ gain }) => Math.round(100 * Math.sqrt(gain!)))).toEqual([
    80, 90, 100, 100, 90, 80, 70, 60, 50,
  ]);
  expect(atMenuWith({ settings }).player.does("6").screen).toMatch(/Sound: on.*Volume: 50%/);
});

test.each([101, -1, "loud", 0.5])("a volume of %s in the file is reported by name", (volume) => {
  const settings = tempFolder();
  writeFileSync(
    join(settings, "settings.json"),
    JSON.stringify({ format: "carnival settings", version: 3, volume }),
  );
  expect(atMenuWith({ settings }).player.stage.settings.problem).toContain("volume");
});

test("with no device it says so once, and plays on in silence", () => {
  const { speaker, player } = inRally();
  player.does("ctrl+n");
  speaker.fail("there is no sound device");
  expect(player.screen).toContain("No sound: there is no sound device.");
  player.waitsFor(({ over }) => over);
  expect([player.screen.includes("No sound"), speaker.heard()]).toEqual([false, []]);
});

test.each([
  ["a pause", (player: any) => player.does("p")],
  ["the help", (player: any) => player.does("?")],
  ["losing focus", (player: any) => player.stage.handle({ type: "blur" })],
  ["a suspend", (player: any) => player.stage.handle({ type: "suspended", isSuspended: true })],
])("%s hushes what is playing", (_, stop) => {
  const { speaker, player } = inRally();
  player.does("ctrl+n wait 3s");
  expect([speaker.heard().length > 0, speaker.hushes]).toEqual([true, 0]);
  stop(player);
  expect(speaker.hushes).toBeGreaterThan(0);
});

test("sound changes nothing of a match, and the last goal is heard", () => {
  const [loud, silent] = ["ctrl+n", ""].map((key) => {
    const speaker = notingSpeaker();
    const player = atHockey(CHAMPIONS, { rules: "deluxe", speaker })
      .does(`${key} t`)
      .waitsFor(({ over }) => over);
    return { state: player.does("wait 20s").state, heard: speaker.heard() };
  });
  const { score } = loud!.state;
  expect([loud!.state.score, loud!.state.results, silent!.heard]).toEqual([
    silent!.state.score,
    silent!.state.results,
    [],
  ]);
  expect(loud!.heard.filter((name) => name === "goal")).toHaveLength(score.top + score.bottom);
});

describe("in a replay", () => {
  const { folder } = atHockey(CHAMPIONS, { rules: "deluxe" })
    .does("t")
    .waitsFor(({ over }) => over);
  function heardAfter(keys: string) {
    const { speaker, player } = atMenuWith({ folder });
    player.does(`ctrl+n 5 enter ${keys}`);
    return speaker.heard();
  }

  test("play is heard", () => expect(heardAfter("wait 15s")).toContain("slider"));

  test.each(["space 9 1 5 right right left n n b . . .", "+ + wait 5s"])("%s makes no sound", (keys) => {
    expect(heardAfter(keys)).toEqual([]);
  });

  test("slowing down again plays none of the goals that went by", () => {
    expect(heardAfter("+ + + wait 4s - - wait 50ms")).not.toContain("goal");
  });

  test("a seek past goals plays none of them", () => {
    expect(heardAfter("wait 5s 9 wait 100ms")).not.toContain("goal");
  });
});

test("a joiner at a hosted table hears the match that the host does", async () => {
  const { host, joiner } = await joinedTable({ goals: 2, level: "easy" });
  const speakers = [host, joiner].map((person) => hearing(person));
  await passing(joiner.does("t"), 500);
  await passing(host.does("t"), 1000);
  while (!host.state.over) await passing(host, 1000);
  await passing(host, 1000);
  const [here, there] = speakers.map((speaker) => speaker.heard().filter((name) => /slider|goal/.test(name)));
  expect([here!.length > 3, here!.at(-1), there]).toEqual([true, "goal", here]);
});

describe("at an arcade", () => {
  test("a joiner hears the pages that the arcade draws, at their own volume, only while they want to", async () => {
    const speaker = notingSpeaker();
    const alice = await joinFair(new Fair(), "alice", { speaker });
    await alice.presses("q r enter", 5000);
    expect(speaker.heard()).toEqual([]);
    await alice.presses("ctrl+n up", 8000);
    expect(Math.max(...speaker.cues.map(({ gain }) => gain!))).toBeLessThanOrEqual(0.49);
    expect(speaker.heard()).toContain("slider");
    await alice.presses("p");
    expect(speaker.hushes).toBeGreaterThan(0);
    await alice.presses("ctrl+n p", 8000);
    expect(speaker.heard()).toEqual([]);
  });

  test("a joiner is told of their own sound, over the pages that the arcade draws", async () => {
    const [fair, speaker] = [new Fair(), notingSpeaker()];
    const alice = await joinFair(fair, "alice", { speaker });
    await alice.presses("ctrl+n");
    expect(await alice.screen()).toMatch(/Table mango[^]*Sound is on\./);
    speaker.fail("there is no {bold}device");
    expect(await alice.screen()).toContain("No sound: there is no {bold}device.");
    await fair.passes(10_000);
    expect(await alice.screen()).not.toContain("No sound");
  });

  test("a joiner hears a bout from their own machine, each sound once", async () => {
    const speaker = notingSpeaker();
    const told: string[] = [];
    const { alice } = await joinedBout({ speaker, hears: (message) => (told.push(message.type), message) });
    await alice.presses("ctrl+n", 12_000);
    expect([speaker.heard().includes("slider"), told.includes("cue")]).toEqual([true, false]);
  });

  async function hearingBout(settings: string) {
    const { fair, people } = await atTable(["alice", "bob", "carol"]);
    const speakers = people.map((person) => hearing(person));
    await people[0].plays(settings);
    await begin(people[0], people[1]);
    return { fair, people, speakers };
  }

  test("a watcher hears a bout, to its last goal and their own turn, and a time-out hushes it", async () => {
    const { fair, people, speakers } = await hearingBout(ONE_GOAL);
    const { hushes } = speakers[2]!;
    await people[0].plays("p");
    expect(speakers[2]!.hushes).toBe(hushes + 1);
    await people[0].plays("p");
    while (boutAt(fair)) await fair.passes(1000);
    expect(speakers[2]!.heard().slice(-3)).toEqual(["goal", "crowd", "called"]);
  });

  test("both players hear a duel's darts", async () => {
    const { people, speakers } = await hearingBout("right");
    for (const person of people.slice(0, 2)) await person.plays("tab space wait 1s");
    for (const speaker of speakers) expect(speaker.heard()).toContain("throw");
  });

  test("an opponent is announced once", async () => {
    const [fair, speaker] = [new Fair(), notingSpeaker()];
    const alice = await joinFair(fair, "alice", { speaker });
    await alice.presses("ctrl+n");
    await fair.enter("bob", { word: "mango" });
    await fair.passes(10_000);
    expect(speaker.heard()).toEqual(["called"]);
  });
});
