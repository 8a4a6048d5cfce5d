import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";

const read = (...lines: string[]) => parseBoard(lines.join("\n"), "b");
const CIRCLE = { x: 1, y: 2, radius: 3, color: "Red" };

describe("the first line", () => {
  test.each([
    ["a date", ["2026-12-25", "25.12.2026", "5/1/2026"]],
    ["a time", ["9:30", "10:30:15", "2026-12-25 10:30"]],
    ["words that end in a colour", ["Mostly red", "A board that is mostly RED!!", "Red 2026-12-25"]],
    ["words with one number", ["Version 1.5", "Worth 1,000.50 now", "2 players", "-- 2 players --"]],
    ["words that end in a count", ["Board 1 of 3", "Round 1, board 2 of 30", "10:30 Board 1 of 3"]],
    ["words that end in a year", ["Fair 25 12 2026", "Été 1 7 2026"]],
    ["a sentence with two numbers", ["For 2 players, 3 darts"]],
    ["the names of two columns", ["color x", "y,x"]],
    ["a header that is commented out", ["# color x y r", "  #color,x,y,r"]],
  ])("is a title if it is %s", (_, titles) => {
    for (const title of titles) expect([title, read(title, "1 2 3 Red")]).toEqual([title, [CIRCLE]]);
  });

  test.each([
    ["nearly a date", ["12026-12-25", "2026-12-255", "125.12.2026", "25.12.20261", "1.2.3"]],
    ["nearly a time", ["100:30", "10:300", "10:30:1", "10:30:15:20"]],
    ["four words that end in a colour", ["one two three red", "one two three red!!"]],
    ["a number and then a colour", ["Only 1 red", "Only 1 red, 50%"]],
    ["two numbers, one of them first", ["3 darts 2 players", "-- 3 darts for 2 players"]],
    ["four words, two of them numbers", ["Ring 1 r 5", "Ring 1 2 Blue"]],
    ["three numbers with no count or year last", ["Ring 10 20 300", "Ring 10 20 2026 Blue", "Ring 1 of 3 4"]],
    ["a letter and then numbers", ["x 1 2 2026", "(at 1 2 2026"]],
  ])("may be a circle with mistakes if it is %s, and is refused", (_, lines) => {
    for (const line of lines) expect(() => read(line, "1 2 3 Red")).toThrow(/^b:1: /);
  });
});

describe("a header", () => {
  const AXIS_NAMES = ["x", "cx", "Center X", "centre_x", "PosX", "position.x"];
  const AXIS_FIRST = ["X center", "xCentre", "x-pos", "X Position", "xcoord", "x coordinate"];

  test.each([...AXIS_NAMES, ...AXIS_FIRST])("may call a coordinate %j", (x) => {
    expect(read(`color,${x.replace(/x/i, "y")},${x},r`, "Red,2,1,3")).toEqual([CIRCLE]);
  });

  test.each(["r", "Rad", "RADIUS", "radius (mm)", "r[half blocks]"])("may call the radius %j", (radius) => {
    expect(read(`${radius},Colour,x,y`, "3,Red,1,2")).toEqual([CIRCLE]);
  });

  test.each(["max", "xray", "x2", "day", "year", "rank", "bar", "colors", "bgcolor"])(
    "does not take a column called %j for one of the four",
    (other) => {
      expect(read(`${other},color,x,y,r`, "9,Red,1,2,3")).toEqual([CIRCLE]);
    },
  );

  test("may give units where spaces part the columns", () => {
    expect(read("color r (mm) y [in mm] x(mm)", "Red 3 2 1")).toEqual([CIRCLE]);
  });

  test.each(["\t", ";", "|", ","])("may part names of several words with %j", (mark) => {
    const lines = [
      ["my note", "center y", "center x", "r", "color"],
      ["a b", 2, 1, 3, "Red"],
    ];
    expect(read(...lines.map((cells) => cells.join(mark)))).toEqual([CIRCLE]);
  });

  test("may part some names with commas and others with spaces", () => {
    expect(read("color, x y, r", "Red 1 2 3")).toEqual([CIRCLE]);
  });

  test("is read at every column, even if only the last two have changed places", () => {
    expect(read("x y color r", "1 2 Red 3")).toEqual([CIRCLE]);
    expect(read("y x r color", "2 1 3 Red")).toEqual([CIRCLE]);
  });

  test.each(["x y r", "x x y r color", "x y r color x"])(
    "%j, in the usual order, is only a title",
    (header) => {
      expect(read(header, "1 2 3 Red")).toEqual([CIRCLE]);
    },
  );

  test.each([
    ["x,y,d,color", "gives diameters"],
    ["x,y,Diam,color", "gives diameters"],
    ["center x,center y,diameter (mm),color", "gives diameters"],
    ["color,x,y,id", "does not name all four columns"],
    ["color,x,y,depth", "does not name all four columns"],
    ["color,center x,center y,r,rad", "names a column twice"],
  ])("%j is refused because it %s", (header, fault) => {
    expect(() => read(header, "1,2,3,Red")).toThrow(`b:1: the header ${fault}`);
  });

  test("is looked through for 200 columns", () => {
    const after = (others: number) => () =>
      read(`${"n,".repeat(others)}color,x,y,r`, `${"0,".repeat(others)}Red,1,2,3`);
    expect(after(196)()).toEqual([CIRCLE]);
    expect(after(197)).toThrow("does not name all four columns");
  });

  test("is looked through for 10,000 characters, and a longer line is a title", () => {
    const header = (length: number) => "color,x,y,r,".padEnd(length, "n");
    expect(read(header(10_000), "Red,1,2,3")).toEqual([CIRCLE]);
    expect(read(header(10_001), "1 2 3 Red")).toEqual([CIRCLE]);
  });
});
