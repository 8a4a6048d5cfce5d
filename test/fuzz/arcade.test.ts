import fc from "fast-check";
import { tableWord } from "../../src/arcade/hall/words";
import { makeDice, pick, wholeBetween } from "../../src/engine/dice";
import { Refusal, tolerate } from "../../src/engine/refusal";
import { parseArcadeAddress } from "../../src/net/arcade-address";
import { Synth } from "../../src/sound/synth";
import { keyEvent } from "../../src/terminal/events";
import { Fair } from "../support/arcade";
import { damage } from "../support/damage";
import { RUNS } from "../support/fuzzing";
import { joinFair } from "../support/joiner";
import { STEPS, stepAtRandom } from "../support/random-player";
import { notingSpeaker } from "../support/speaker";

const KINDS = {
  says: ["hello", "input", "play", "play", "time-out", "say", "resign", "redraw", "pong"],
  hears: ["frame", "run", "run", "ticks", "ticks", "news", "bout over", "pong"],
};

test.each(["says", "hears"] as const)(
  "no damage to what a joiner %s crashes either end, or reaches the opponent",
  (way) =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...KINDS[way]), fc.nat(2), damage, async (kind, nth, harm) => {
        let seen = 0;
        const isRare = ["hello", "say", "resign", "redraw", "bout over"].includes(kind);
        const tamper = (message: any) =>
          message.type === kind && seen++ === (isRare ? 0 : nth) ? harm(message) : message;
        const fair = new Fair();
        const bob = await fair.enter("bob", { word: "mango" });
        // One that is never answered gives up after a minute.
        const joining = joinFair(fair, "alice", { [way]: tamper }).catch((error) =>
          expect(error).toBeInstanceOf(Refusal),
        );
        const alice = await Promise.race([joining, fair.passes(3000)]);
        await bob.plays("enter");
        const steps = [
          ["enter", 3300],
          ["left 3", 250],
          ["up", 250],
          ["p", 250],
          ["p", 250],
          ["q y", 3000],
        ] as const;
        for (const [keys, milliseconds] of alice ? steps : []) {
          await alice!.presses(keys, milliseconds);
          await bob.plays("right");
          expect(typeof alice!.app.frame()).toBe("string");
        }
        expect([fair.troubles, bob.farewell]).toEqual([[], null]);
      }),
      { numRuns: RUNS / 20 },
    ),
);

test("no cue that an arcade sends is louder, or other, than the joiner's own sounds", () =>
  fc.assert(
    fc.asyncProperty(damage, async (harm) => {
      const [fair, speaker] = [new Fair(), notingSpeaker()];
      const hears = (message: any) => (message.type === "cue" ? harm(message) : message);
      const alice = await joinFair(fair, "alice", { speaker, hears });
      await alice.presses("ctrl+n");
      await fair.enter("bob", { word: "mango" });
      await fair.passes(500);
      for (const cue of speaker.cues)
        expect(new Synth(8000).render(cue)[0].every((sample) => Math.abs(sample) < 0.25)).toBe(true);
      expect(fair.troubles).toEqual([]);
    }),
    { numRuns: RUNS / 20 },
  ));

test("any text is an address or a table's word that is read back as itself, or is refused", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.stringMatching(/^[\w@:.[\] +-]{0,12}$/),
    fc.ipV6(),
    fc.domain(),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const [word, arcade] = [tolerate(() => tableWord(typed)), tolerate(() => parseArcadeAddress(typed))];
      if (word !== null) expect([tableWord(word), /[\s!-,./:-@[-`{-~]/.test(word)]).toEqual([word, false]);
      if (arcade) expect(parseArcadeAddress(arcade.address).address).toBe(arcade.address);
    }),
  );
});

test(`${STEPS / 2} random steps of a crowd in the hall meet no error, and leave nothing behind`, async () => {
  const dice = makeDice(Number(process.env.FUZZ_SEED ?? 1));
  const fair = new Fair();
  const names = ["alice", "alice", "bob", "carol", "dave", undefined];
  const enter = async (index: number) => {
    const word = wholeBetween(dice, 0, 2) > 0 ? "mango" : undefined;
    return (await fair.enter(names[index], { word })).plays(word ? "" : "o");
  };
  const crowd = await Promise.all(names.map((_, index) => enter(index)));
  const keys = "enter a u ctrl+g y y y q p x g i w tab right down 1 space".split(" ");
  for (let step = 0; step < STEPS / 2; step++) {
    const [index, kind] = [wholeBetween(dice, 0, names.length - 1), wholeBetween(dice, 0, 199)];
    const patron = crowd[index]!;
    if (kind < 3 || patron.farewell !== null) {
      await patron.drops();
      crowd[index] = await enter(index);
    } else if (kind === 3 && step % 4 === 0) {
      await fair.restart(pick(dice, ["closed", "killed"] as const));
      for (const each of names.keys()) crowd[each] = await enter(each);
    } else if (kind < 8) patron.pulse.quietMs = pick(dice, [0, 0, 5000]);
    else if (kind < 30) stepAtRandom(patron, dice);
    else if (kind < 60) for (const each of crowd) each.stage.handle(keyEvent("enter"));
    else patron.stage.handle(keyEvent(pick(dice, keys)));
    await fair.passes(kind < 20 ? 500 : 0);
    if (step % 10 === 0) expect(patron.screen).not.toMatch(/undefined|NaN|\[object/);
  }
  for (const patron of crowd) await patron.drops();
  // Long enough for a cup of walkovers, and for the timers of a server that was killed.
  await fair.passes(16 * 60_000);
  const left = [
    fair.venue.hall.tables.size,
    await fair.venue.ask("listBouts"),
    await fair.venue.ask("listCups"),
  ];
  expect([fair.troubles.filter(({ event }) => event !== "slow work"), left, fair.clock.idle]).toEqual([
    [],
    [0, [], []],
    true,
  ]);
  expect(fair.events.filter(({ event }) => event === "match").length).toBeGreaterThan(3);
}, 3_600_000);
