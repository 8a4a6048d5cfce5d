import { InstantClock } from "../../../src/engine/clock";
import { firstSnapshot } from "../../../src/engine/playthrough";
import { commandsByTick } from "../../../src/engine/record";
import { hockeyModule } from "../../../src/games/hockey/module";
import { versusHockey } from "../../../src/games/hockey/versus";
import { newScorecard } from "../../../src/table/bouts/bout";
import { edgeOf, noticeFor } from "../../../src/table/bouts/lag";
import { Referee } from "../../../src/table/bouts/referee";
import { Fault } from "../../../src/table/joining/messages";
import { steer } from "../../games/hockey/rink";

function refereed(notice = { host: 0, guest: 0 }) {
  const [clock, names] = [new InstantClock(), { host: "Ann", guest: "Ben" }];
  const setup = versusHockey.setupFor({ ...versusHockey.standard, "Goals to win": 99 }, names, 1);
  const card = newScorecard({ id: "hockey", names, isRated: true, notice });
  const decided = jest.fn();
  const referee = new Referee(hockeyModule as any, clock, card, firstSnapshot(hockeyModule.game, setup, 1), {
    keep() {},
    decided,
  });
  referee.getReady();
  clock.advance(3000);
  const tapTicks = () =>
    [...commandsByTick(referee.playthrough.snapshot().record)].flatMap((commands: any[], tick) =>
      commands.filter(({ type }) => type === "tap").map(() => tick),
    );
  return { clock, referee, decided, tapTicks };
}

const tapAt = (tick: number, side = "bottom") => ({ tick, command: steer("tap", "left", side) });

describe("a joiner's move", () => {
  test.each([
    ["that is on time has its own tick", 0, [65], [65]],
    ["that is late is played late", 0, [20], [60]],
    ["must come as much earlier as the notice", 4, [62], [64]],
    ["cannot be booked far ahead", 0, [5000], [90]],
    ["never overtakes an earlier one", 0, [70, 62], [70, 70]],
    ["waits, when its tick is full", 0, Array(10).fill(60), [...Array(8).fill(60), 61, 61]],
  ])("%s", (_, notice, wanted, played) => {
    const { clock, referee, tapTicks } = refereed({ host: notice, guest: 0 });
    clock.advance(1000);
    referee.playStamped(
      "host",
      wanted.map((tick) => tapAt(tick)),
    );
    clock.advance(1000);
    expect(tapTicks()).toEqual(played);
  });

  test("of the other's slider, or past all reason in number, is a fault", () => {
    const { referee } = refereed();
    expect(() => referee.playStamped("host", [tapAt(0, "top")])).toThrow(Fault);
    referee.playStamped("host", Array(1000).fill(tapAt(0)));
    expect(() => referee.playStamped("host", [tapAt(0)])).toThrow(Fault);
  });
});

test("each has two time-outs of 30 seconds, which only they can cut short", () => {
  const { clock, referee } = refereed();
  referee.timeOut("host");
  referee.timeOut("guest");
  clock.advance(29_000);
  expect(referee.news).toMatchObject({
    hold: { why: "time-out", end: "host", seconds: 1 },
    timeOuts: { host: 1, guest: 2 },
  });
  clock.advance(1000);
  expect(referee.news.hold).toEqual({ why: "ready", end: null, seconds: 3 });
  clock.advance(3000);
  referee.timeOut("host");
  referee.timeOut("host");
  clock.advance(3000);
  referee.timeOut("host");
  expect([referee.isRunning, referee.card.timeOuts.host]).toEqual([true, 0]);
});

describe("whoever is away", () => {
  test("forfeits after a minute, even if the other has left since", () => {
    const { clock, referee, decided } = refereed();
    referee.setAway(["guest"], true);
    clock.advance(59_000);
    referee.setAway(["host"], true);
    expect(decided).not.toHaveBeenCalled();
    clock.advance(1000);
    expect([decided.mock.calls, clock.idle]).toEqual([[[{ winner: "host", how: "absent" }]], true]);
  });

  test("has a whole minute again, but two in all, and pays for each stop", () => {
    const { clock, referee } = refereed();
    const allowed = [50_000, 0, 0, 40_000, 0].map((milliseconds) => {
      referee.setAway(["guest"], true);
      const { seconds } = referee.news.hold!;
      clock.advance(milliseconds);
      referee.setAway(["guest"], false);
      return seconds;
    });
    expect(allowed).toEqual([60, 60, 60, 50, 10]);
  });

  test("loses nothing if both went at once, and neither comes back", () => {
    const { clock, referee, decided } = refereed();
    referee.setAway(["host", "guest"], true);
    clock.advance(60_000);
    expect(decided.mock.calls).toEqual([[{ winner: null, how: "abandoned" }]]);
  });
});

test.each([
  ["join 30", "join 150", 4, null],
  ["join 30", "join 400", 4, "host"],
  ["join 100", "join 100", 0, null],
  ["ssh 20", "ssh 45", 0, null],
  ["ssh 50", "ssh 20", 0, "guest"],
  ["join 150", "ssh 150", 0, "host"],
  ["join 30", "ssh 40", 0, null],
  ["join 150", "ssh 5", 0, "guest"],
])("%s against %s: the first gives %d ticks' notice, and the edge is %s", (host, guest, notice, edge) => {
  const reachOf = (text: string) => ({ predicts: text.startsWith("join"), ping: Number(text.split(" ")[1]) });
  const reaches = { host: reachOf(host), guest: reachOf(guest) };
  expect([noticeFor(reaches, 60), edgeOf(reaches, 60)]).toEqual([{ host: notice, guest: 0 }, edge]);
});
