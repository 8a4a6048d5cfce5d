import * as v from "valibot";
import { InstantClock } from "../../../src/engine/clock";
import { Link } from "../../../src/table/joining/link";
import { heldWire } from "../../support/wire";

const LIMITS = { bytesALine: 40, linesASecond: 10, burst: 8 };
const NOTE = v.object({ type: v.literal("note"), text: v.string() });
const note = (text: string) => `${JSON.stringify({ type: "note", text })}\n`;
const noteOf = (bytes: number) => note("x".repeat(bytes + 1 - note("").length));

/** A link whose other end is the test. `told` is what its listener has been told, in order. */
function linked(onNote: (text: string) => void = () => undefined) {
  const clock = new InstantClock();
  const told: string[] = [];
  const end = heldWire();
  const link = new Link(end.wire, clock, NOTE, LIMITS, {
    heard: ({ text }) => void (told.push(text), onNote(text)),
    changed: () => void told.push("changed"),
    faulted: () => void told.push("faulted"),
    closed: () => void told.push("closed"),
  });
  return { ...end, link, clock, told };
}

describe("lines", () => {
  test("are heard whole and in order, however they are cut into reads", () => {
    const { told, gets } = linked();
    gets(note("a") + note("b"), ...[...Buffer.from(note("龍"))].map((byte) => Buffer.of(byte)));
    expect(told).toEqual(["a", "b", "龍"]);
  });

  test.each([
    ["is not JSON", "{\n"],
    ["is empty", "\n"],
    ["is not a known message", '{"type":"note","text":7}\n'],
    ["is a ping with no time", '{"type":"ping"}\n'],
    ["is a byte too long", noteOf(41)],
  ])("end the link at one that %s", (_, line) => {
    const { told, gets, wire } = linked();
    gets(note("before") + line + note("after"), note("later"));
    expect(told).toEqual(["before", "faulted"]);
    expect(wire.close).toHaveBeenCalledTimes(1);
  });

  test("may be as long as the limit, and one that is longer is refused before it ends", () => {
    const { told, gets } = linked();
    gets(noteOf(40).trimEnd(), "\n");
    expect(told).toEqual([expect.stringMatching(/^x+$/)]);
    gets("x".repeat(41));
    expect(told.at(-1)).toBe("faulted");
  });

  test("may come in a burst, and then only at the steady rate", () => {
    const { told, gets, clock } = linked();
    gets(note("burst").repeat(8));
    clock.advance(200);
    gets(note("steady").repeat(3));
    expect(told).toEqual([...Array(8).fill("burst"), "steady", "steady", "faulted"]);
  });

  test("do not hide a mistake of this program's own as the other end's fault", () => {
    const { told, gets } = linked(() => {
      throw new RangeError("a bug");
    });
    expect(() => gets(note("a"))).toThrow("a bug");
    expect(told).toEqual(["a"]);
  });
});

describe("pings", () => {
  const pong = (time: number) => `${JSON.stringify({ type: "pong", time })}\n`;

  test("go at once, and then twice a second", () => {
    const { sent, clock } = linked();
    clock.advance(1499);
    expect(sent).toEqual([0, 500, 1000].map((time) => ({ type: "ping", time })));
  });

  test("are answered with their own time, and the listener is not troubled", () => {
    const { sent, told, gets } = linked();
    gets('{"type":"ping","time":77}\n');
    expect([sent.at(-1), told]).toEqual([{ type: "pong", time: 77 }, []]);
  });

  test.each([
    [[], null],
    [[80], 80],
    [[80, 900], 80],
    [[900, 80, 100], 100],
    [[100, 9, 80, 900, 70], 80],
    [[10, 10, 10, 10, 300, 300, 300], 300],
    [[-50], 0],
    [[15_000], 9999],
  ])("after round trips of %j show the median of the last five, %j", (trips, ping) => {
    const { link, clock, gets, told } = linked();
    clock.advance(20_000);
    gets(note("awake"));
    clock.advance(100);
    told.length = 0;
    gets(...trips.map((trip) => pong(clock.now() - trip)));
    expect([link.ping, told]).toEqual([ping, trips.map(() => "changed")]);
  });
});

describe("silence", () => {
  test("is noticed after 750 ms, and ends with the next line", () => {
    const { link, clock, told, gets } = linked();
    clock.advance(749);
    expect([link.isSilent, told]).toEqual([false, []]);
    clock.advance(1);
    expect([link.isSilent, told]).toEqual([true, ["changed"]]);
    gets(note("a"));
    expect([link.isSilent, told]).toEqual([false, ["changed", "a", "changed"]]);
  });

  test("is counted from the last whole line", () => {
    const { link, clock, gets } = linked();
    clock.advance(700);
    gets(note("a"));
    clock.advance(749);
    gets("{");
    expect(link.isSilent).toBe(false);
    clock.advance(1);
    expect(link.isSilent).toBe(true);
  });
});

describe("the end", () => {
  test.each([
    ["is closed", ({ link }: ReturnType<typeof linked>) => link.close(), []],
    ["is dropped", ({ drops }: ReturnType<typeof linked>) => drops(), ["closed"]],
  ])("a link that %s frees its wire and its timers once, and says and hears no more", (_, end, told) => {
    const ends = linked();
    end(ends);
    ends.link.close();
    ends.drops();
    ends.link.send({ type: "note" });
    ends.gets(note("late"));
    expect([ends.told, ends.sent.length, ends.clock.idle]).toEqual([told, 1, true]);
    expect(ends.wire.close).toHaveBeenCalledTimes(1);
  });

  test("a message that closes the link is the last, whatever came with it", () => {
    const { link, told, gets, clock } = linked(() => link.close());
    gets(note("bye") + note("more").repeat(5));
    expect([told, clock.idle]).toEqual([["bye"], true]);
  });
});
