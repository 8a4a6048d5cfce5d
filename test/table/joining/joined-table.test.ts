// The test speaks for the host.
import { setImmediate } from "node:timers/promises";
import { InstantClock } from "../../../src/engine/clock";
import { joinableHockey } from "../../../src/games/hockey/joining";
import { PROGRESS } from "../../../src/games/hockey/progress/chapter";
import { JoinedTable } from "../../../src/table/joining/joined-table";
import { OUT_OF_TOUCH } from "../../../src/table/joining/link";
import { DELUXE } from "../../../tools/hockey/series";
import { listReplays } from "../../support/on-disk";
import { servicesFor } from "../../support/services";
import { heldWire } from "../../support/wire";

const SETUP = { ...DELUXE, goals: 1, level: "easy" } as const;
const rulesVersion = joinableHockey.game.rulesVersion(SETUP);
const ID = "hockey-20261225-120000-aaaaa";
const PRESENT = { isReady: false, away: [] };
const LEFT = { type: "hold", side: "top", direction: "left" } as const;

const news = (phase: string, more = {}) => ({
  ...{ type: "table", phase, setup: SETUP, rulesVersion, run: null, gettingReady: false, gaveUp: null },
  ...{ host: PRESENT, guest: PRESENT, league: [], ...more },
});
const game = (more = {}) => ({
  type: "game",
  gameNumber: 1,
  id: ID,
  seed: 1,
  setup: SETUP,
  rulesVersion,
  ...more,
});
const history = (...steps: number[]) => ({ type: "history", steps });

/** With the guest's slider out of the way. */
function wholeMatch(setup: object = SETUP) {
  const { game: rules } = joinableHockey;
  let [state, ticks] = [rules.step(rules.start(setup as any, 1), [LEFT]).state, 1];
  for (; !rules.outcome(state); ticks++) state = rules.step(state, []).state;
  return history(joinableHockey.encode(LEFT), -ticks);
}

async function seated(...first: object[]) {
  const clock = new InstantClock();
  const services = servicesFor(clock);
  const end = heldWire();
  const joining = JoinedTable.join(joinableHockey, services, async () => end.wire);
  await setImmediate();
  end.hears({ type: "pong", time: 0 }, news("setup"));
  const table = await joining;
  const listener = { changed: jest.fn(), ended: jest.fn(), ticked: jest.fn() };
  const seat = table.sit(listener);
  end.hears(...first);
  const said = (type: string) => end.sent.filter((message) => message.type === type);
  return {
    ...{ ...end, table, seat, listener, clock, said },
    asked: () => said("ask").map(({ request }) => request),
    replays: () => listReplays(services.folder).length,
    tallies: () => services.profile.read(PROGRESS).tallies,
  };
}

const playing = () => seated(game(), news("playing", { run: 1 }));

test("a peer says hello with no game, and until one begins has only the host's setup", async () => {
  const { table, seat, said } = await seated();
  expect(said("hello")).toMatchObject([{ version: 1, has: { gameNumber: 0, ticks: 0 }, rulesVersion }]);
  expect(said("seat")).toEqual([{ type: "seat", name: "", away: [] }]);
  expect(table).toMatchObject({ phase: "setup", setup: SETUP, gameNumber: 0, paused: true, gaveUp: null });
  expect(table.seating).toMatchObject({ hasGuestSeat: true, players: [{ role: "host" }, seat] });
  expect(() => table.state).toThrow("no game has begun");
});

test("with no game, the keys of play do nothing", async () => {
  const { table, seat, asked } = await seated();
  table.send(seat, LEFT);
  table.hurry();
  table.pause();
  expect(asked()).toEqual([]);
});

describe("while the clock runs", () => {
  test("it plays on by itself, and tells its page of each tick", async () => {
    const { table, clock, listener } = await playing();
    listener.changed.mockClear();
    clock.advance(100);
    expect([table.paused, table.outcome, table.record.ticks]).toEqual([false, null, 0]);
    expect([listener.ticked.mock.calls.length, listener.changed.mock.calls.length]).toEqual([6, 6]);
  });

  test("a press can bring the next tick forward", async () => {
    const { table, clock, listener } = await playing();
    clock.advance(20);
    table.hurry();
    clock.advance(1);
    expect(listener.ticked).toHaveBeenCalledTimes(2);
  });

  test("news of the same run does not start it again", async () => {
    const { table, seat, clock, hears } = await playing();
    table.send(seat, LEFT);
    clock.advance(100);
    const { state } = table;
    hears(news("playing", { run: 1 }));
    expect([table.paused, table.state]).toEqual([false, state]);
    expect(state.sliders.top.x).toBeLessThan(16);
  });

  test.each([
    ["pause", ["pause"], true],
    ["togglePause", ["pause"], true],
    ["giveUp", ["giveUp"], true],
    ["carryOn", ["carryOn"], false],
    ["sayReady", ["sayReady"], false],
  ] as const)("%s asks for %j, and stops play at once: %s", async (method, requests, stops) => {
    const { table, asked, listener } = await playing();
    listener.changed.mockClear();
    table[method]();
    expect([asked(), table.paused, listener.changed.mock.calls.length]).toEqual([requests, stops, 1]);
  });

  test.each<[string, (peer: Awaited<ReturnType<typeof playing>>) => void]>([
    ["the host pauses", ({ hears }) => hears(news("playing"))],
    ["another game is announced", ({ hears }) => hears(game({ gameNumber: 2 }))],
    ["the host says goodbye", ({ hears }) => hears({ type: "bye", reason: "closed" })],
    ["the host falls silent", ({ clock }) => clock.advance(750)],
    ["the player is away", ({ table, seat }) => table.setAway(seat, "suspended", true)],
    ["the player stands up", ({ table }) => table.stand()],
  ])("it stops when %s", async (_, happen) => {
    const peer = await playing();
    happen(peer);
    peer.listener.ticked.mockClear();
    peer.clock.advance(100);
    expect([peer.table.paused, peer.listener.ticked.mock.calls]).toEqual([true, []]);
  });

  test("a reason for being away that has passed does not stop it", async () => {
    const { table, seat } = await playing();
    table.setAway(seat, "suspended", false);
    expect(table.paused).toBe(false);
  });
});

test.each([
  [false, ["togglePause"]],
  [true, ["pause", "togglePause"]],
])(
  "in a pause, with getting ready %s, losing focus and the pause key ask for %j",
  async (gettingReady, requests) => {
    const { table, asked } = await seated(game(), news("playing", { gettingReady }));
    table.pause();
    table.togglePause();
    expect([table.gettingReady, asked()]).toEqual([gettingReady, requests]);
  },
);

test("the host is told each reason for being away, once", async () => {
  const { table, seat, said } = await seated();
  for (const reason of ["small", "suspended", "small"]) table.setAway(seat, reason, true);
  table.setAway(seat, "suspended", false);
  expect(said("seat").map(({ away }) => away.join())).toEqual([
    "",
    "small",
    "small,suspended",
    "suspended,small",
    "small",
  ]);
});

test("a silence shows on the host's seat, and the host is told of its start and its end", async () => {
  const { table, clock, said, hears } = await seated(
    news("setup", { host: { isReady: true, away: ["typing"] } }),
  );
  const host = () => table.seating.players[0];
  clock.advance(750);
  expect(host()).toMatchObject({ isReady: true, away: [OUT_OF_TOUCH] });
  hears({ type: "pong", time: 750 }, { type: "pong", time: 750 });
  expect(host()).toMatchObject({ away: ["typing"] });
  expect(said("seat").map(({ away }) => away)).toEqual([[], [OUT_OF_TOUCH], []]);
});

test("a name goes to the host, and is the peer's own in the profile", async () => {
  const { table, said } = await seated();
  table.giveName("friend", "Bo");
  expect([table.nameOf(), said("seat").at(-1).name]).toEqual(["Bo", "Bo"]);
});

test("after a dropped link it asks only for the ticks that it lacks, under the same ticket", async () => {
  const { table, clock, drops, hears, said } = await seated(game(), history(-30), news("playing"));
  drops();
  clock.advance(1);
  await setImmediate();
  expect(said("hello")[1]).toEqual({ ...said("hello")[0], has: { gameNumber: 1, ticks: 30 } });
  hears(game(), history(-5), news("playing"));
  expect(table.record.ticks).toBe(35);
});

test.each(["host", "guest"])("when the %s gives up, that seat has", async (gaveUp) => {
  const { table } = await seated(game(), news("given up", { gaveUp }));
  expect([table.gaveUp?.role, table.outcome]).toEqual([gaveUp, null]);
});

test("the top ten is the host's, and the new entries are this game's", async () => {
  const league = ["hockey-other", ID].map((replay) => ({
    figures: [1],
    name: "",
    date: "",
    settings: "",
    replay,
  }));
  const { table } = await seated(game(), wholeMatch(), news("finished", { league }));
  expect(table.outcome).toMatchObject({ winner: "bottom" });
  expect(table.storage).toEqual({
    isSaved: false,
    league,
    newEntries: [league[1]],
    problem: null,
    problems: [],
  });
});

describe("a finished match is kept", () => {
  const finished = (gameNumber: number) => [
    game({ gameNumber, id: `${ID.slice(0, -1)}${gameNumber}` }),
    wholeMatch(),
    news("finished"),
  ];

  test("once, if the player said ready for it, which does not count for the next", async () => {
    const { table, hears, replays, tallies } = await seated(...finished(1));
    table.sayReady();
    hears(news("setup"), ...finished(2));
    expect(replays()).toBe(1);
    hears(news("finished"), ...finished(3));
    table.stand();
    expect([replays(), tallies()]).toMatchObject([1, [{ friends: [{ wins: 0 }, { wins: 1 }] }]]);
  });

  test.each([
    [1, { run: 1 }],
    [0, {}],
  ])("%d times if the player pressed a key in %j", async (kept, run) => {
    const { table, seat, hears, replays } = await seated(game(), news("playing", run));
    table.send(seat, LEFT);
    hears(game(), wholeMatch(), news("finished"));
    expect(replays()).toBe(kept);
  });

  test("if the player leaves before the host has said that it is over", async () => {
    const { table, hears, replays } = await seated();
    table.sayReady();
    hears(game(), news("playing"), game(), wholeMatch());
    table.stand();
    expect(replays()).toBe(1);
  });

  test("as a replay alone in classic, which has no profile", async () => {
    const classic = { setup: { ...SETUP, rules: "classic" }, rulesVersion: 1 };
    const { table, hears, replays, tallies } = await seated();
    table.sayReady();
    hears(game(classic), wholeMatch(classic.setup), news("finished", classic));
    expect([replays(), tallies()]).toEqual([1, []]);
  });
});

test.each([
  ["sends history of no game", [history(-1)]],
  ["sends history while the clock runs", [game(), news("playing", { run: 1 }), history(-1)]],
  ["plays no game", [news("playing")]],
  ["goes on with a match that is over", [game(), wholeMatch(), news("playing")]],
  ["runs the clock with no game in play", [news("setup", { run: 1 })]],
  ["names someone who gave up a game in play", [game(), news("playing", { gaveUp: "host" })]],
  ["names nobody who gave up", [game(), news("given up")]],
  ["moves in a pause", [game(), news("playing"), ["moves", 1, 0, 0, []]]],
  ["moves in another run", [game(), news("playing", { run: 1 }), ["moves", 2, 0, 0, []]]],
])("a host that %s is left", async (_, messages) => {
  const { table, listener } = await seated(...messages);
  expect([table.farewell, listener.ended.mock.calls.length]).toEqual([
    expect.stringContaining("does not fit"),
    1,
  ]);
});
