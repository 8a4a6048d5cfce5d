import { countingSleep } from "../../src/terminal/system-clock";
import { hostedTable } from "../support/hosted";
import { atHockey } from "../support/player";

async function match() {
  const { host, join } = await hostedTable();
  const guest = join();
  host.does("t wait 2s");
  return { host, guest };
}

test.each(["host", "guest"] as const)(
  "nobody can un-pause while the %s's window is too small",
  async (role) => {
    const people = await match();
    const other = role === "host" ? people.guest : people.host;
    people[role].resizes(40, 10);
    expect(other.does("p wait 2s").state.paused).toBe(true);
    expect(other.screen).toMatch(new RegExp(`Waiting for the ${role}[^]*too small a window`));
    people[role].resizes(80, 24);
    expect(other.does("p").state.paused).toBe(false);
  },
);

test("a guest sees that the host is suspended, and cannot play on alone", async () => {
  const { host, guest } = await match();
  host.stage.handle({ type: "suspended", isSuspended: true });
  expect(guest.does("p").screen).toMatch(/PAUSED[^]*\(suspended\)/);
});

test("a match comes back from a long gap paused, with no tick played in it", () => {
  const player = atHockey().does("t wait 2s");
  const { clock } = player.frontend;
  const { puck } = player.state;
  const now = clock.now.bind(clock);
  clock.now = () => now() + 60_000;
  expect(player.does("wait 1s").state).toMatchObject({ paused: true, puck });
  expect(player.does("p wait 1s").state.seconds).toBeCloseTo(1.5);
});

test("the clock counts a sleep that the monotonic one leaves out, and never goes back", () => {
  let [monotonic, calendar] = [0, 5000];
  const now = countingSleep(
    () => monotonic,
    () => calendar,
  );
  const after = (awake: number, jump: number) => ((monotonic += awake), (calendar += awake + jump), now());
  expect([after(10, 0), after(10, 60_000), after(10, -3_600_000), after(10, 3)]).toEqual([
    10, 60_020, 60_030, 60_040,
  ]);
});

describe("the invitation", () => {
  test("leaves the mouse to the terminal until the friend is there, and y copies it", async () => {
    const { host, join } = await hostedTable();
    const copy = jest.fn();
    const wantsMouse = () => (host.stage.frame(), host.stage.wantsMouse);
    Object.assign(host.frontend, { copy });
    expect([wantsMouse(), host.does("y") && copy.mock.calls]).toEqual([false, [["ssh the-code@here"]]]);
    join();
    expect(wantsMouse()).toBe(true);
  });

  test("is for the address that the host chooses", () => {
    const openServer = jest.fn(() => new Promise<never>(() => undefined));
    const addresses = () => [
      { address: "192.168.1.20", adapter: "Wi-Fi" },
      { address: "10.8.0.2", adapter: "tun0" },
    ];
    const player = atHockey({}, { network: { addresses, openServer } }).does("h");
    expect(player.screen).toMatch(/n +The local network, as 192.168.1.20 \(Wi-Fi\)[^]*2 .*10.8.0.2 \(tun0\)/);
    player.does("2");
    expect(openServer).toHaveBeenCalledWith(expect.objectContaining({ address: "10.8.0.2" }));
  });
});
