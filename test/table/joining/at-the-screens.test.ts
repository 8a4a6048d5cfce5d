import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { PROGRESS } from "../../../src/games/hockey/progress/chapter";
import { tallyText } from "../../../src/games/hockey/progress/tallies";
import { GIVE_UP_MS } from "../../../src/table/joining/host-line";
import { Path, TYPICAL } from "../../../tools/network/path";
import { SimulatedNetwork } from "../../../tools/network/simulated";
import { carnival } from "../../support/command";
import { hostedTable, joinedTable, joining, passing } from "../../support/hosted";
import { listReplays, listSaves } from "../../support/on-disk";
import { resuming, type Player } from "../../support/player";
import { dishonest } from "../../support/tampering";

const SHORT = { rounds: 1, goals: 2, level: "easy" };
const ENDLESS = { goals: 99 };
const tallies = ({ context }: Player) => context.profile.read(PROGRESS).tallies.map(tallyText);

async function inPlay(setup: object = ENDLESS, conditions = TYPICAL) {
  const table = await joinedTable(setup, conditions);
  table.joiner.does("t");
  table.host.does("t wait 2s");
  return table;
}

test("the host shows both lines, and both ends show the ping", async () => {
  const { host, joiner } = await joinedTable({}, { roundTrip: 80, jitter: 0 });
  expect(host.screen).toMatch(/ping 80 ms[^]*ssh the-code@here\n +carnival join the-word/);
  expect(joiner.screen).toContain("ping 80 ms");
});

test("a match waits until both are ready, and new settings ask again", async () => {
  const { host, joiner } = await joinedTable();
  joiner.does("t wait 200ms");
  expect([joiner.screen, host.screen]).toEqual([
    expect.stringContaining("Waiting for Host"),
    expect.stringContaining("Guest is ready"),
  ]);
  expect(host.does("right t wait 200ms").state.phase).toBe("welcome");
  expect(joiner.screen).toMatch(/Rounds a level +2[^]*Host is ready/);
  joiner.does("t wait 200ms");
  expect([host.state.phase, joiner.state.phase]).toEqual(["countdown", "countdown"]);
});

test("the joiner's slider answers before the host has heard, and ends in the same place at both ends", async () => {
  const { host, joiner } = await inPlay(ENDLESS, { roundTrip: 200, jitter: 0 });
  joiner.does("left wait 20ms");
  expect(joiner.state.sliders.top.x).toBeGreaterThan(16);
  expect(host.state.sliders.top.x).toBe(16);
  joiner.does("wait 150ms");
  expect(host.state.sliders.top.x).toBeLessThan(joiner.state.sliders.top.x);
  joiner.does("wait 500ms");
  expect(host.state.sliders).toEqual(joiner.state.sliders);
  expect(host.state.sliders.top.x).toBeCloseTo(20);
});

test("both keep the same replay and the tally, under their own names, and the joiner keeps nothing else", async () => {
  const { host, joiner } = await joinedTable(SHORT);
  host.does("n A n n enter t");
  joiner.does("n B o enter t wait 2s press left").waitsFor(({ over }) => over);
  const [theirs, ours] = [host, joiner].map(({ folder }) => listReplays(folder)[0]!);
  expect(readFileSync(ours!, "utf8")).toBe(readFileSync(theirs!, "utf8"));
  expect(carnival(`replay ${ours} --verify`).code).toBe(0);
  expect(tallies(joiner)).toEqual([expect.stringMatching(/^Bo [01] - [01] Ann$/)]);
  expect(tallies(host)).toEqual(tallies(joiner));
  expect(readdirSync(joiner.folder).toSorted()).toEqual(["profile.json", "replays"]);

  joiner.does("wait 10s r");
  host.does("r wait 200ms");
  expect([host.state.phase, joiner.state.phase]).toEqual(["countdown", "countdown"]);
});

test("giving up counts in both tallies, once it is left at that", async () => {
  const { host, joiner } = await inPlay();
  joiner.does("q wait 200ms q wait 200ms");
  expect([tallies(host), tallies(joiner)]).toEqual([["Guest 0 - 1 Host"], ["Guest 0 - 1 Host"]]);
});

test("a stall pauses both ends within a second, and play goes on after it", async () => {
  const { host, joiner, network } = await inPlay();
  network.path.stall(2000);
  await passing(host, 1000);
  for (const { screen } of [host, joiner]) expect(screen).toMatch(/PAUSED[^]*out of touch/);
  await passing(host, 1500);
  expect(host.state).toEqual(joiner.state);
  joiner.does("p wait 4s");
  expect([host.state.paused, joiner.state.paused]).toEqual([false, false]);
});

test.each(["with a reset", "silently"] as const)(
  "after a link dies %s, the joiner gets its seat back",
  async (how) => {
    const { host, joiner, network } = await inPlay();
    network.drop(how);
    await passing(host, how === "silently" ? 4000 : 500);
    expect(host.state).toEqual({ ...joiner.state, paused: true });
    host.does("p wait 4s");
    expect([host.state.paused, joiner.state.paused]).toEqual([false, false]);
  },
);

describe("a joiner whose link is cut", () => {
  /** Nothing of the last moments reaches the joiner. */
  async function missing(ending: string, then: string) {
    const { host, joiner, network } = await inPlay(SHORT);
    if (ending === "won") host.does("until over = true");
    network.drop("silently");
    host.does(then);
    expect([joiner.state.over, tallies(joiner)]).toEqual([false, []]);
    await passing(host, 5000);
    return { host, joiner };
  }

  test("at the winning goal gets the result, the replay and the tally, though the host has moved on", async () => {
    const { host, joiner } = await missing("won", "space esc expect page = welcome");
    expect([tallies(joiner), tallies(host).length]).toEqual([tallies(host), 1]);
    expect(joiner.screen).toMatch(/Host is here[^]*wins in/);
    expect(listReplays(joiner.folder).map((path) => basename(path))).toEqual(
      listReplays(host.folder).map((path) => basename(path)),
    );
    joiner.does("t");
    expect(host.does("t wait 3s").state.phase).toBe(joiner.state.phase);
  });

  test("as the host gives up gets the win", async () => {
    const { joiner } = await missing("given up", "q esc expect page = welcome");
    expect([tallies(joiner), joiner.screen]).toEqual([
      ["Guest 1 - 0 Host"],
      expect.stringContaining("Host gave up"),
    ]);
  });
});

test("a hello that an abandoned link delivers late does not cost the seat", async () => {
  let hello = "";
  const { host, joiner, network } = await dishonest("joiner", (message) => {
    if (message.type === "hello") hello = `${JSON.stringify(message)}\n`;
    return message;
  });
  const abandoned = await network.dial();
  abandoned.write(hello);
  abandoned.close();
  await passing(host, 2000);
  expect(joiner.screen).toContain("Host is here");
});

test("a joiner who is out of touch can leave at once, and gives up after a minute", async () => {
  for (const keys of ["q", ""]) {
    const { joiner, network } = await inPlay();
    network.path.stall(10 * GIVE_UP_MS);
    await passing(joiner, keys ? 1000 : GIVE_UP_MS + 4000);
    expect(joiner.does(keys).state.phase).toBe("welcome");
    expect(joiner.screen.includes("out of touch for a minute")).toBe(!keys);
  }
});

test("someone who starts the program again takes the seat of their silent link", async () => {
  const { host, network, answer } = await inPlay();
  network.path.stall(GIVE_UP_MS);
  await passing(host, 1000);
  const again = new SimulatedNetwork(new Path(host.frontend.clock, TYPICAL), answer);
  expect((await joining(host, again.dial)).state).toEqual(host.state);
});

test("a second joiner is told that the seat is taken, and plain ssh still watches", async () => {
  const { host, join, answer } = await inPlay();
  const other = new SimulatedNetwork(new Path(host.frontend.clock, TYPICAL), answer);
  expect((await joining(host, other.dial)).screen).toContain("seat is taken");
  expect(join().state).toEqual(host.state);
  expect(host.state.paused).toBe(false);
});

test("the joiner is told when the table closes, and no timer is left", async () => {
  const { host, joiner } = await joinedTable();
  host.does("h y wait 200ms");
  expect(joiner.screen).toContain("The host has closed the table.");
  expect(host.does("wait 10s").frontend.clock.idle).toBe(true);
});

test("a saved match goes on with a joiner, who is sent all that came before", async () => {
  const first = await inPlay();
  first.joiner.does("left wait 5s");
  first.host.stage.rescue();
  const { host, answer } = await hostedTable({}, { rules: "deluxe", folder: first.host.folder });
  const network = new SimulatedNetwork(new Path(host.frontend.clock, TYPICAL), answer);
  const joiner = await joining(host.does("c"), network.dial);
  expect(joiner.state).toEqual(resuming(listSaves(host.folder)[0]!).state);
});
