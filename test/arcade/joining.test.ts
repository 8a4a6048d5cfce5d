// carnival join, at an arcade.
import { tenths } from "../../src/engine/numbers";
import { commandsByTick } from "../../src/engine/record";
import { Refusal } from "../../src/engine/refusal";
import { parseArcadeAddress } from "../../src/net/arcade-address";
import { looksLikeInvitation } from "../../src/net/invitation";
import { playAtArcade } from "../../tools/arcade/simulated-match";
import { PRACTISED, withMouse } from "../../tools/hockey/players";
import { Fair } from "../support/arcade";
import { boutAt, matchesIn } from "../support/hall";
import { joinedBout, joinFair } from "../support/joiner";

const ownSliderOf = ({ app }: any) => tenths(app.bout.state.sliders.bottom.x);
const refereesSlider = (fair: Fair) => tenths(boutAt(fair).referee.playthrough.state.sliders.bottom.x);

test("the hall is the arcade's own pages, at the joiner's size", async () => {
  const fair = new Fair();
  const alice = await joinFair(fair, "alice");
  expect(await alice.screen()).toContain("ssh -t -p 2222 127.0.0.1 table mango");
  await alice.presses("y q o");
  expect([await alice.screen(), alice.copied]).toEqual([expect.stringContaining("Here now: 1"), []]);
  await alice.presses("t y");
  expect(alice.copied).toEqual([expect.stringMatching(/^ssh -t .* table \w+-\w+$/)]);
  alice.app.handle({ type: "resize", size: { columns: 60, rows: 24 } });
  await fair.passes(500);
  expect(await alice.screen()).toContain("this window is 60x24");
  await alice.presses("q");
  expect([alice.frontend.ending, fair.venue.present.size]).toEqual(["left", 0]);
});

test("their own slider moves in the next tick, and the referee's follows", async () => {
  const { fair, alice } = await joinedBout({ roundTrip: 150 });
  await alice.presses("left", 17);
  expect([ownSliderOf(alice) < 16, refereesSlider(fair)]).toEqual([true, 16]);
  await fair.passes(500);
  expect([ownSliderOf(alice), refereesSlider(fair)]).toEqual([12, 12]);
});

test("time-outs, talk and giving up work from their own screen, and the result is the arcade's page", async () => {
  const { fair, alice, bob } = await joinedBout();
  await alice.presses("p 3");
  expect(bob.screen).toMatch(/TIME-OUT for alice[^]*alice: Nice shot!/);
  await bob.plays("4");
  expect(await alice.screen()).toMatch(/ping 60 ms v 20 ms[^]*TIME-OUT for alice[^]*bob: Oops/);
  await alice.presses("q y", 3500);
  expect(await alice.screen()).toMatch(/bob wins: alice gave up[^]*Press Enter/);
  expect(matchesIn(fair)).toEqual(["alice 0 resigned 1338", "bob 1 resigned 1662"]);
});

test("a key that was on its way as the bout began does not take them from it", async () => {
  const fair = new Fair();
  const alice = await joinFair(fair, "alice");
  await (await fair.enter("bob", { word: "mango" })).plays("enter");
  await alice.presses("enter q", 4000);
  expect([alice.app.bout?.own, boutAt(fair).referee.isRunning]).toEqual(["host", true]);
});

test("with other rules than the arcade's, they play on its screen", async () => {
  const { alice } = await joinedBout({
    says: (message) => (message.rules ? { ...message, rules: { hockey: 99 } } : message),
  });
  expect([alice.app.bout, await alice.screen()]).toEqual([null, expect.stringContaining("bob 0 - 0 alice")]);
});

test("another version of the protocol is refused with the cause", async () => {
  const joining = joinFair(new Fair(), "alice", {
    says: (message) => (message.version ? { type: "hello", version: 2 } : message),
  });
  await expect(joining).rejects.toEqual(
    new Refusal("This arcade has another version of Carnival. Use the same one, or plain ssh."),
  );
});

describe("the referee", () => {
  test("plays on through a silence, and only after three seconds waits for them", async () => {
    const { fair, alice, bob } = await joinedBout();
    const { referee } = boutAt(fair);
    const { tick } = referee;
    alice.network.path.stall(10_000);
    await fair.passes(2000);
    expect(referee.tick - tick).toBe(120);
    await fair.passes(2000);
    expect([bob.screen, await alice.screen()]).toEqual([
      expect.stringContaining("Waiting for alice"),
      expect.stringContaining("The link is down"),
    ]);
    await fair.passes(15_000);
    expect([referee.isRunning, await alice.screen()]).toEqual([true, expect.stringContaining("time-out")]);
  });

  test("does not stop for a link that is closed and opened again, and the joiner takes up play in the middle", async () => {
    const { fair, alice, bob } = await joinedBout();
    const { referee } = boutAt(fair);
    const { run, tick } = referee;
    alice.network.drop("with a reset");
    await fair.passes(1000);
    await bob.plays("left");
    await alice.presses("left", 750);
    expect([referee.run, referee.tick - tick, tenths(referee.playthrough.state.sliders.top.x)]).toEqual([
      run,
      105,
      20,
    ]);
    const placesIn = ({ sliders }: any) => [sliders.top.x, sliders.bottom.x];
    expect([placesIn(alice.app.bout!.state), refereesSlider(fair)]).toEqual([
      placesIn(referee.playthrough.state),
      12,
    ]);
  });

  test("plays a move that claims the past in the present, and the joiner's picture follows", async () => {
    const { fair, alice } = await joinedBout({
      says: (message) => (message.codes ? { ...message, tick: 0 } : message),
    });
    await alice.presses("left", 600);
    const commands = [...commandsByTick(boutAt(fair).referee.playthrough.snapshot().record)];
    expect(commands.findIndex((each: any) => each[0]?.type === "tap")).toBeGreaterThan(20);
    expect(ownSliderOf(alice)).toBe(12);
  });

  test.each([
    ["steers the other's slider", { codes: [0] }],
    ["sends a move that there is not", { codes: [1e9] }],
    ["sends nine moves for a tick", { codes: Array(9).fill(20) }],
  ])("sends away a joiner that %s, whose minute then runs", async (_, lie) => {
    const { fair, alice, bob } = await joinedBout({
      says: (message) => (message.codes ? { ...message, ...lie } : message),
    });
    await alice.presses("left", 4000);
    expect(alice.app.parting.join()).toContain("could not follow this program");
    expect([bob.screen, fair.troubles]).toEqual([expect.stringContaining("Waiting for alice"), []]);
  });
});

test.each(["\x1b]52;c;eA==\x07", "\x1b[?1049l", "\x1b[6n", "\x9b2J", "\r"])(
  "an arcade cannot send %j to the terminal",
  async (text) => {
    const joining = joinFair(new Fair(), "alice", {
      hears: (message) => (message.text ? { ...message, text } : message),
    });
    await expect(joining).rejects.toThrow("does not fit the game");
  },
);

test("a closing arcade is waited for only by someone in a bout", async () => {
  const { fair, alice } = await joinedBout();
  const carol = await joinFair(fair, "carol");
  await fair.restart("closed", 5000);
  await fair.passes(2000);
  expect([carol.app.parting, await alice.screen()]).toEqual([
    ["The arcade is closing."],
    expect.stringContaining("Waiting for bob"),
  ]);
});

test.each([3, 4])(
  "match %d, with stalls, drops and restarts, is the same at both ends and stored once",
  async (seed) => {
    const entrants: any = [30, 150].map((roundTrip) => ({
      by: "join",
      conditions: { roundTrip, jitter: 20 },
    }));
    const result = await playAtArcade({ entrants, player: withMouse(PRACTISED), seed, hasMishaps: true });
    expect(result).toMatchObject({
      how: "played",
      isRated: true,
      isStoredOnce: true,
      states: { disagreed: 0 },
    });
    expect([result.mishaps > 1, result.states.compared > 100]).toEqual([true, true]);
  },
);

test.each([
  ["example.org", { address: "example.org", port: 2222 }],
  [" Example.ORG:22 ", { address: "example.org", port: 22 }],
  ["ssh://ann+lemon-tart@10.0.0.1:99", { user: "ann+lemon-tart", address: "10.0.0.1", port: 99 }],
  ["ann@::1", { user: "ann", address: "::1", port: 2222 }],
  ["[2001:db8::7]:23", { address: "2001:db8::7", port: 23 }],
])("%s is an arcade's address", (text, address) => {
  expect([looksLikeInvitation(text), parseArcadeAddress(text)]).toEqual([false, address]);
});

test.each(["", "host:0", "host:70000", "a b", "-x", "[nonsense]:22"])("%j is not", (text) => {
  expect(() => parseArcadeAddress(text)).toThrow(Refusal);
});
