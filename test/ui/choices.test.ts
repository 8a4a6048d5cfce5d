// What a flag can choose, a screen can too.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dateOfDay, dayNumberOf, utcDate } from "../../src/engine/calendar";
import { tempFolder } from "../support/folders";
import { atHockey, atMenu, atSea, WORLD } from "../support/player";

const deluxe = { rules: "deluxe" } as const;

describe("--watch", () => {
  test("w puts each computer in your place in turn, and then you again", () => {
    const player = atHockey({}, deluxe).does("w w");
    expect(player.screen).toContain("w another player");
    expect(player.does("w w").screen).toContain("w watch");
  });

  test("two computers then play with no key pressed", () => {
    const { state } = atHockey({ level: "easy" }, deluxe).does("o w t wait 130s");
    expect(state).toMatchObject({ over: true, settings: { computer: { top: "rookie", bottom: "rookie" } } });
  });

  test("two of a kind have names that differ, and fit", () => {
    const { screen } = atHockey({}, deluxe).does("o o o w w w t");
    expect(screen).toContain("Champion 2 0 - 0 Champion ");
  });

  test("classic has no such key", () => {
    expect(atHockey().does("w").screen).toEqual(atHockey().screen);
  });
});

describe("--port", () => {
  function portAfter(keys: string) {
    const openServer = jest.fn(() => new Promise<never>(() => undefined));
    atHockey({}, { ...deluxe, network: { openServer } }).does(keys);
    return (openServer.mock.calls as any)[0][0].port;
  }

  test("is typed in the dialog that opens a table", () => {
    expect(portAfter("h p 4 0 2 2 enter m")).toBe(4022);
    expect(portAfter("h p 4 esc m")).toBe(2222);
  });

  test.each(["6 5 5 3 6", "x", "- 1"])("%s is refused", (typed) => {
    expect(atHockey({}, deluxe).does(`h p ${typed} enter`).screen).toContain("0-65535");
    expect(portAfter(`h p ${typed} enter enter m`)).toBe(2222);
  });
});

describe("a board file", () => {
  function naming(text: string) {
    const path = join(tempFolder(), `${"long-".repeat(20)}mine.dat`);
    writeFileSync(path, text);
    const player = atMenu(deluxe).does("2 4 f");
    player.stage.handle({ type: "paste", text: path });
    return player;
  }

  test("joins the list, and is played", () => {
    const player = naming("0 0 5 Red\n20 0 5 Green\n");
    expect(player.screen).toContain("mine.dat_");
    expect(player.does("enter").screen).toMatch(/long-.* 2 circles/);
    expect(player.does("enter tab space wait 1s").state.throws).toHaveLength(1);
    expect(player.screen).toContain("long-long");
  });

  test("that is wrong says why", () => {
    expect(naming("0 0 5 Purple\n").does("enter").screen).toContain("Purple");
  });
});

test("a daily from before yesterday is practice, and no later one can be chosen", () => {
  const date = dateOfDay(dayNumberOf(utcDate(new Date())) - 2);
  expect(atMenu(deluxe).does("2 down right left left enter").state.puzzle).toEqual({
    type: "daily",
    date,
    isFirstTry: false,
  });
});

describe("--days, --money and --start", () => {
  test("are set on the practice page", () => {
    const player = atSea({}, deluxe).does("p left down right right down right enter");
    expect(player.screen).toMatch(/20,000 dinars.*365 days[^]*practice/);
    expect(player.does("enter").state).toMatchObject({ money: 20_000, port: WORLD.ports[0]!.name });
  });

  test("a scenario keeps its length, which its top ten compares", () => {
    const player = atSea({}, deluxe).does("down p");
    expect(player.screen).toContain("Begin in");
    expect(player.screen).not.toMatch(/Days +</);
    expect(atSea({}, deluxe).does("p").screen).toMatch(/Days +</);
  });

  test("are not offered for today's voyage, nor in classic", () => {
    for (const player of [atSea({}, deluxe).does("up"), atSea()])
      expect(player.does("p").screen).not.toContain("Begin in");
  });
});
