import { shareLine } from "../../../src/games/merchant/screens/result/share-line";
import { sum } from "../../../src/engine/numbers";
import { grouped } from "../../../src/engine/words";
import { TICKS_PER_DAY } from "../../../src/games/merchant/rules/calendar";
import { merchant } from "../../../src/games/merchant/rules/game";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import { termsOf } from "../../../src/games/merchant/rules/setup";
import { ChartViewport } from "../../../src/games/merchant/screens/chart/chart-viewport";
import { PortNames } from "../../../src/games/merchant/screens/chart/port-names";
import { SHIP_REACH } from "../../../src/games/merchant/screens/chart/sprites";
import { scriptClock } from "../../../src/terminal/system-clock";
import { atMenu, atSea, portNamed, WORLD } from "../../support/player";
import { aboard, deluxe } from "./ship";

// Each screen should answer the question that a player has there.
const DELUXE = { rules: "deluxe" } as const;
const inPort = (name: string, changes = {}) => aboard(deluxe({ money: 20_000, ...changes }, name));

describe("the clock", () => {
  test("waits for a person's first order, and is not shown as paused", () => {
    const player = atSea({}, { ...DELUXE, hasPerson: true }).does("enter wait 5s l q wait 5s");
    expect([player.state.day, player.screen]).toEqual([
      0,
      expect.stringContaining("The clock waits for you"),
    ]);
    expect(player.screen).not.toContain("PAUSED");
    expect(player.does("click 20 15 wait 2s").state.day).toBe(2);
    expect(player.does("p click 22 15 wait 2s").state.day).toBe(2);
  });

  test.each([
    ["a script", DELUXE],
    ["release 2's rules", { rules: "deluxe-2", hasPerson: true } as const],
  ])("does not wait for %s", (_, options) => {
    expect(atSea({}, options).does("enter wait 2s").state.day).toBe(2);
  });
});

test("the header has the fortune and the place, and fits the smallest window with a great one", () => {
  expect(inPort("Aden").stage.text()[0]).toMatch(
    /Fortune 19,500, 1st +Money 20,000 +Hold 0.15 +730 days left/,
  );
  const rich = inPort("Aden", { money: 412_000, capacity: 60, ticks: 700 * TICKS_PER_DAY }).resizes(76, 20);
  expect(rich.stage.text()[0]).toMatch(/Fortune 434,000, 1st +Money 412,000 +Hold 0.60 +30 days left/);
});

test("the market names a good's buyers, best first, with the days at sea", () => {
  expect(inPort("Galle").does("S").stage.text()[21]).toMatch(/spices: wanted in Calicut ~\d+, [3-6]d/);
});

test("the market says which case buys", () => {
  expect(inPort("Galle").does("down").screen).toContain("C buys, c sells");
  expect(inPort("Galle").resizes(120, 36).screen).toContain("UPPER CASE buys, lower sells");
});

test("the ledger says what is a guess, and no row reads as a sentence", () => {
  const { screen } = inPort("Galle").does("l");
  expect(screen).toMatch(/what each port should pay[^]*Calicut +\dd +- +v~\d+ [^]*Galle +here +now +\d+ /);
  expect(screen).not.toMatch(/never|paid you/);
});

describe("contracts", () => {
  test("are rows of hold, days at sea, days allowed and fee", () => {
    const player = inPort("Calicut").does("3");
    const { to, units, days, fee } = player.state.offers[0];
    expect(player.screen).toMatch(
      new RegExp(`To +Hold Sail +Due +Fee.*\n.*>${to} +${units} +\\d+d +${days}d +${grouped(fee)} `),
    );
  });

  test.each([
    [80, 24],
    [120, 36],
  ])("never cover the chosen one's destination at %dx%d", (columns, rows) => {
    for (const { name } of WORLD.ports) {
      const player = inPort(name, { clouds: [] }).resizes(columns, rows).does("3");
      const viewport = new ChartViewport(deluxe().setup, { columns, rows });
      for (const { to } of player.state.offers) {
        const { column, row } = viewport.cellOfGoal({ port: portNamed(to) });
        expect([name, to, player.stage.text()[row]![column]]).toEqual([name, to, "+"]);
        player.does("down");
      }
    }
  });

  test("take no more room than they need", () => {
    const lines = inPort("Calicut").resizes(120, 36).does("3").stage.text();
    const [top, foot] = ["Contracts", "3 Jobs"].map((text) => lines.findIndex((line) => line.includes(text)));
    expect(foot! - top!).toBeLessThan(10);
  });
});

describe("a port's name", () => {
  test.each([
    [80, 24],
    [120, 36],
    [200, 60],
  ])("is on its own coast at %dx%d", (columns, rows) => {
    const viewport = new ChartViewport(deluxe().setup, { columns, rows });
    const endsOf = (name: string) => {
      const { left, top, width } = viewport.labels.find(({ port }) => port === portNamed(name))!;
      return [left, left + width - 1].map((column) => viewport.squareAt(column, 2 * top).x);
    };
    // India lies between squares 36 and 41 there.
    expect(viewport.labels).toHaveLength(18);
    expect(endsOf("Calicut")[1]).toBeLessThanOrEqual(39);
    expect(endsOf("Motupalli")[0]).toBeGreaterThanOrEqual(38);
  });

  test("steps aside from the whole of a ship that is drawn in pixels", () => {
    const viewport = new ChartViewport(deluxe().setup, { columns: 160, rows: 48, hasPixels: true });
    const state = deluxe({ rivals: [] }, "Galle");
    const { cell } = new PortNames(WORLD, viewport)
      .of(sceneOf(state), [], null)
      .find(({ sprite }) => sprite.text!.text === "Galle")!;
    const middle = viewport.toWorld({ x: cell!.column + "Galle".length / 2, y: 0 }).x;
    expect(Math.abs(middle - state.ship.x)).toBeGreaterThanOrEqual(
      SHIP_REACH + "Galle".length / 2 / viewport.scale,
    );
  });
});

test("a daily's first screen has its twists, its first buyers and its pirates, and the ledger of that voyage", () => {
  const player = atMenu({ ...DELUXE, clock: scriptClock(new Date("2027-01-05")) }).does("m");
  const { twists, ports } = player.state;
  for (const name of twists) expect(player.screen).toContain(`${name}.`);
  expect(player.screen).toMatch(/wanted in \w+ ~\d+, \d+d[^]*Pirates +(off|none)/);
  expect(player.does("l").screen.match(/v[~*]/g)).toHaveLength(
    sum(ports.map((port: any) => port.exports.length)),
  );
  expect(player.does("q enter").state.ports).toEqual(ports);
});

test("each short voyage is the one that its first screen showed", () => {
  const player = atSea(termsOf("short"), DELUXE);
  const first = player.state.ports;
  player
    .does("enter tab enter")
    .waitsFor(({ port }) => port)
    .does("wait 1s 5 down enter y s");
  const second = player.state.ports;
  expect(second).not.toEqual(first);
  expect(player.does("enter").state.ports).toEqual(second);
});

describe("an ending", () => {
  const deal = (profit: number) => ({ good: 0, units: 1, profit, port: 4, day: 1 });
  const ended = () => {
    const start = merchant.start({ ...termsOf("short"), rules: "deluxe", world: WORLD }, 4);
    const state = {
      ...start,
      port: 8,
      money: 31_000,
      wealth: [0, 0, 10_000, 20_000],
      ticks: 9 * TICKS_PER_DAY,
    };
    const par = { fortune: 60_000, wealth: [3000, 60_000] };
    return aboard({ ...state, par, bestDeal: deal(900), worstDeal: deal(-70) }).does("5 down enter y");
  };

  test("has the graph with the rivals and the par, and the best and worst deal", () => {
    const { screen } = ended();
    expect(screen).toMatch(
      /30,000 dinars, 50% of par[^]*Best deal +\+900 on pepper at Aden[^]*Worst deal -70 on pepper/,
    );
    expect(screen).toMatch(
      /Fortunes, up to 60,000[^]*-{10}[^]*- Par +60,000[^]*# You +30,000[^]*w Wang +3,000/,
    );
  });

  test("has a line to share, which y copies", () => {
    const player = ended();
    const copy = jest.spyOn(player.stage, "copy");
    player.does("y");
    expect(copy).toHaveBeenCalledWith("Carnival short #4 ▁▁▁▂▂▂▃▃▅▅ 30,000, 50% of par");
  });

  test("the line has the place only of a voyage that was sailed to its end", () => {
    const start = deluxe({ ending: "retired", money: 99_000 });
    const lastDay = { ...start, ticks: start.setup.days * TICKS_PER_DAY };
    expect([start, lastDay].map((voyage) => shareLine(voyage).endsWith(", 1st"))).toEqual([false, true]);
  });
});

test("the town sells the warehouse, and the chart and the goals show whose it is", () => {
  const contest = {
    adversary: "Wang",
    seat: null,
    warehouses: [{ port: 7, owner: "adversary", cost: 2, emptyFrom: 999 }],
  };
  const player = inPort("Aden", { contest, ticks: 400 * TICKS_PER_DAY, loan: { ...deluxe().loan, owed: 0 } })
    .resizes(76, 20)
    .does("5 down down");
  expect(player.screen).toMatch(/>Buy the warehouse +20,000[^]*pepper[^]*spices/);
  expect(player.does("enter").state.contest.warehouses).toContainEqual({
    port: "Aden",
    owner: "you",
    stock: 45,
  });
  expect(player.resizes(80, 24).does("q tab").screen).toMatch(/Stocked: you 1, Wang 1[^]*hCambay/);
});
