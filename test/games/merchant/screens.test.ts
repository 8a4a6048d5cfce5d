import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ChartViewport } from "../../../src/games/merchant/screens/chart/chart-viewport";
import { loadWorld } from "../../../src/games/merchant/world-files";
import { DATA_FOLDER } from "../../../src/storage/disk/files";
import { tempFolder } from "../../support/folders";
import { listSaves } from "../../support/on-disk";
import { atSea, catalogAt, Player, portNamed, WORLD } from "../../support/player";
import { voyage } from "./ship";

const click = (x: number, y: number) => `click ${x + 1} ${Math.floor(y / 2) + 2}`;
const inPort = (start = "Calicut", money = 20_000) => atSea({ start, money }).does("enter");

test("it opens with instructions, and Enter begins", () => {
  const player = atSea().does("wait 5s");
  expect(player.screen).toContain("Press Enter to begin");
  expect(player.state.day).toBe(0);
  expect(player.does("enter").screen.split("\n")[0]).toMatch(/1 Jan 1325 +Money 1,000 +Hold 0\/15 +Wind NE/);
});

test("a click sails there, and the course is drawn", () => {
  const player = atSea().does(`enter ${click(26, 18)}`);
  expect(player.stage.text()[10]).toMatch(/\+.?\*/);
  expect(player.waitsFor(({ course }) => !course).state.ship).toEqual({ x: 26.5, y: 18.5 });
});

test("the pointer shows where a course would run aground, and names ports", () => {
  expect(atSea().does("enter hover 43 5").screen).toContain("Runs AGROUND");
  expect(atSea().does("enter hover 11 10").screen).toMatch(
    /Aden \d+ days; wants pepper, spices; sells horses/,
  );
});

test("a wreck is shown on the chart with its message, and then the ending", () => {
  const player = atSea()
    .does(`enter ${click(42, 6)}`)
    .waitsFor(({ over }) => over);
  expect(player.state.ending).toBe("aground");
  expect(player.screen).toContain("run aground");
  expect(player.does("wait 3s").screen).toMatch(/Game Over[^]*Rank[^]*Nobody yet/);
});

test("a cell that is half sea means the sea half, and a harbour's cell its port, at any size", () => {
  const view = new ChartViewport(voyage().setup, { columns: 80, rows: 24 });
  expect(view.goalAt({ column: 9, row: 9 }, false)).toEqual({ x: 9.5, y: 17.5 });
  expect(view.goalAt({ column: 12, row: 10 }, false)).toEqual({ x: 12.5, y: 18.5 });
  for (const [columns, rows] of [
    [80, 24],
    [100, 31],
    [160, 48],
    [237, 63],
  ] as const) {
    const sized = new ChartViewport(voyage().setup, { columns, rows });
    const cells = WORLD.ports.map((_, port) => sized.cellOfGoal({ port }));
    expect(cells.map(({ column, row }) => sized.goalAt({ column, row }))).toEqual(
      WORLD.ports.map((_, port) => ({ port })),
    );
  }
});

test("it is playable by keys alone", () => {
  const player = atSea().does("enter left left left enter wait 500ms space");
  const { ship } = player.state;
  expect(ship.x).toBeLessThan(atSea().state.ship.x);
  expect(player.does("wait 1s").state.ship).toEqual(ship);
  expect(player.does("tab enter").waitsFor(({ port }) => port).state.port).toBe("Calicut");
  expect(listSaves(player.folder)).toHaveLength(1);
});

test("p pauses at sea", () => {
  const player = atSea().does("enter p wait 10s");
  expect([player.state.day, player.frontend.clock.idle]).toEqual([0, true]);
  expect(player.does("p wait 10s").state.day).toBeGreaterThan(5);
});

test("every good is listed with its letter, which buys in upper case and sells in lower", () => {
  const names =
    "(p)epper (c)otton p(o)rcelain (h)orses (i)vory (g)old (f)rankincense (s)pices (r)ice co(w)ries";
  const player = inPort();
  for (const bracketed of names.split(" ")) {
    const [letter, name] = [/\((.)\)/.exec(bracketed)![1]!, bracketed.replace(/[()]/g, "")];
    expect(player.screen).toContain(bracketed);
    expect(player.does(`${letter.toUpperCase()} ${letter.toUpperCase()} ${letter}`).state.cargo[name]).toBe(
      1,
    );
  }
});

test("b buys the most and a sells it all; u and U add hold; . waits", () => {
  const player = inPort();
  expect(player.does("down b").state.cargo.cotton).toBe(15);
  expect(player.does("a u U .").state).toMatchObject({ cargo: { cotton: 0 }, capacity: 25, day: 1 });
  expect(player.frontend.clock.idle).toBe(true);
});

test.each(["q", "space"])("%s leaves port", (key) => {
  expect(inPort().does(`${key} wait 2s`).state).toMatchObject({ port: null, prices: null, over: false });
});

test("leaving into a storm asks first", () => {
  const player = inPort("Aden");
  for (let day = 0; day < 700 && !player.screen.includes("STORM"); day++) player.does(".");
  expect(player.does("q").screen).toContain("Sail into the storm?");
  expect(player.does("n").state.port).toBe("Aden");
  expect(player.does("q y").state.port).toBeNull();
});

test.each(WORLD.ports.map(({ name }) => name))("in %s the ship and its weather stay in view", (name) => {
  expect(
    inPort(name)
      .stage.text()
      .some((line) => line.slice(0, 32).includes("@")),
  ).toBe(true);
});

test("the ledger has the prices that were seen, and when", () => {
  const player = inPort();
  const { sell } = player.state.prices.pepper;
  expect(player.does("q wait 3s l").screen).toMatch(new RegExp(`Calicut +1d +3d +v${sell} `));
});

test("q at sea asks, and a voyage that was quit resumes exactly", () => {
  const player = atSea().does(`enter ${click(20, 22)} wait 2s q wait 5s n`);
  expect(player.state).toMatchObject({ over: false, day: 2 });
  expect(player.does("q y").state).toMatchObject({ over: true, ending: "quit" });
  const resumed = new Player((context) => catalogAt(context).resume(listSaves(player.folder)[0]!));
  expect(resumed.does("p wait 8s").state).toEqual(player.does("c wait 8s").state);
});

test("a whole voyage is ranked, and a practice is not", () => {
  const player = atSea({ days: 2 }).does("enter wait 3s");
  expect(player.screen).toMatch(/Fortune +1,000 dinars[^]*Deckhand[^]*> 1 +1,000 +Captain/);
  expect(atSea({ days: 2, money: 9000 }).does("enter wait 3s").screen).toMatch(/not ranked[^]*Nobody yet/);
});

describe("the data files", () => {
  function loadWith(file: string, edit: (text: string) => string) {
    const read = (name: string) => readFileSync(join(DATA_FOLDER, name), "utf8");
    const files = Object.fromEntries(
      ["chart.txt", "ports.json", "goods.json", "encounters.json", "twists.json"].map((name) => [
        name,
        read(name),
      ]),
    );
    return loadWorld(tempFolder({ ...files, [file]: edit(read(file)) }));
  }

  test("take an accent that is stored apart from its letter", () => {
    const { ports } = loadWith("ports.json", (text) => text.replace('"Tuban"', '"Tuba\u0301n"'));
    expect(ports.at(portNamed("Tuban"))!.name).toBe("Tubán");
  });

  test("read the same with a title, CRLF, blank lines and another letter case", () => {
    expect(
      loadWith("chart.txt", (text) => `\ufeffThe Indian Ocean\n\n${text}\n`.replaceAll("\n", " \r\n")),
    ).toEqual(WORLD);
    expect(
      loadWith("ports.json", (text) => text.replaceAll('"gold"', '"Gold"')).ports[portNamed("Kilwa")],
    ).toEqual(WORLD.ports[0]);
  });

  test.each([
    ["chart.txt", "...", ".?.", 'chart.txt:3: "?" is neither land'],
    ["chart.txt", "...", "..", "chart.txt:3: a row has 80 squares, not 79"],
    ["ports.json", '"x": 5, "y": 36', '"x": 1, "y": 36', "Kilwa has its harbour on land"],
    ["ports.json", '"gold"', '"silk"', '"silk" is not in goods.json'],
    ["ports.json", '"Mombasa"', '"Kilwa"', "Kilwa is there twice"],
    ["ports.json", '"name"', "name", "ports.json:2: damaged"],
    ["encounters.json", '"chance": 60', '"chance": 50', "chances do not add up to 100"],
    ["encounters.json", '"later": "vow"', '"later": "oath"', '"later" names oath'],
    ["encounters.json", '"slowDays": 6', '"daysLost": 6', "days are lost only in port"],
    ["encounters.json", '"slowDays"', '"slowdays"', "slowdays: is not a field of an outcome"],
    ["goods.json", '"letter": "r"', '"letter": "c"', "two goods have one letter"],
    ["goods.json", '"price": 150', '"price": -1', "goods.json: 0.price"],
  ])("%s with %s changed to %s is refused", (file, from, to, message) => {
    expect(() => loadWith(file, (text) => text.replace(from, to))).toThrow(message);
  });
});
