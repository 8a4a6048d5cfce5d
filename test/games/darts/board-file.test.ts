import { join } from "node:path";
import { loadBoard } from "../../../src/games/darts/boards";
import { tempFolder } from "../../support/folders";

const load = (content: string | Buffer) => loadBoard(join(tempFolder({ "b.dat": content }), "b.dat")).circles;

const CLEAN = [
  { x: 1.5, y: -2, radius: 3.25, color: "Red" },
  { x: 4, y: 5, radius: 6, color: "Gray" },
];

test.each([
  ["on one line", "1.5 -2 3.25 Red 4 5 6 Gray"],
  ["on one line with commas", "1.5,-2,3.25,Red,4,5,6,Gray"],
  ["across lines", "1.5 -2\n3.25 Red 4\n5 6\nGray"],
  ["with CRLF and a byte-order mark", "\ufeff1.5 -2 3.25 Red\r\n4 5 6 Gray\r\n"],
  ["with bare CR", "1.5 -2 3.25 Red\r4 5 6 Gray"],
  ["with tabs", "1.5\t-2\t3.25\tRed\n4\t5\t6\tGray"],
  ["with commas and spaces", "1.5, -2, 3.25, Red\n4, 5, 6, Gray,,\n,,,"],
  ["with semicolons and decimal commas", "1,5;-2;3,25;Red\n4;5;6;Gray"],
  ["with spaces and decimal commas", "1,5 -2 3,25 Red\n4 5 6 Gray"],
  ["with quotes", '"1.5","-2","3.25","Red"\n4 5 6 \'Gray\''],
  ["with quoted decimal commas", '"1,5",-2,"3,25",Red\n4,5,6,Gray'],
  ["with whole lines quoted", '"1.5 -2 3.25 Red"\n"4,5,6,Gray"'],
  ["in any case, and Grey", "1.5 -2 3.25 RED\n4 5 6 grey"],
  ["with blank lines and comments", "# mine\n\n1.5 -2 3.25 Red # 1 2 3 Green\n  \n4 5 6 Gray#end"],
  [
    "under a title and a header",
    "Ann's big red board, 2nd try\nBoard 1 of 3\ncenterX,centerY,radius,color\n1.5,-2,3.25,Red\n4,5,6,Gray",
  ],
  [
    "under dated titles",
    "Fair board 25 12 2026\n2026 edition\nSaved 2026-12-25 10:30\n=====\n1.5 -2 3.25 Red 4 5 6 Gray",
  ],
  ["with its columns in another order", "color,x,y,radius\nRed,1.5,-2,3.25\n\n# two\nGray,4,5,6 # last"],
  ["reordered, with spaces", "My board\nRadius Colour Y X\n3.25 Red -2 1,5\n6 Gray 5 4"],
  ["reordered, with units", "r (mm);Center Y (mm);Center X (mm);Colour\n3,25;-2;1,5;Red\n;;;\n6;5;4;Gray"],
  [
    "with further columns",
    'id,x,y,radius,color,note\n7,1.5,-2,3.25,Red,"big, and\nred"\n,4,5,6,Gray,#804000',
  ],
  ["with a note on some rows", "x,y,radius,color,note\n1.5,-2,3.25,Red\n4,5,6,Gray,9 9 9 Green"],
  ["with a note after spaces", "color x y r note\nRed 1.5 -2 3.25 the big one\nGray 4 5 6"],
  ["with radii and diameters", "x\ty\td\tr\tcolor\n1.5\t-2\t6.5\t3.25\tRed\n4\t5\t\t6\tGray"],
  [
    "as a Markdown table",
    "| color | x | y | r |\n|---|---|---|---|\n| Red | 1.5 | -2 | 3.25 |\n| Gray | 4 | 5 | 6 |",
  ],
  ["under a title that names the columns", "Columns: x y radius color (in mm)\n1.5 -2 3.25 Red 4 5 6 Gray"],
  ["with a comment where a colour could be", "1.5 -2 3.25 #abc\nRed 4 5 6 Gray #804000"],
  ["with exponents and a typographic minus", "15e-1 \u22122 +3.25 Red\n4. 5 .6E1 Gray"],
])("a board %s reads as the clean one", (_, text) => {
  expect(load(text)).toEqual(CLEAN);
});

test.each([
  ["1 2 3 Red\n4 5 6 Blue", 'b.dat:2: unknown color "Blue"'],
  ["1 2 3 Blue\n4 5 6 Red", 'b.dat:1: unknown color "Blue"'],
  ["x 2 3 Red\n4 5 6 Red", 'b.dat:1: centerX "x" is not a finite number'],
  ["NaN NaN NaN Red\n4 5 6 Red", "b.dat:1: centerX"],
  ["1 2 1e999 Red", "b.dat:1: radius"],
  ["#N/A,2,3,Red\n4,5,6,Red", 'b.dat:1: centerX "#N/A"'],
  ["4,5,6,Red\n#DIV/0!,2,3,Red", 'b.dat:2: centerX "#DIV/0!"'],
  ["1 2 0 Red", "b.dat:1: the radius must be positive"],
  ["1 2 3 Red\n\n1 2 -3 Red", "b.dat:3: the radius must be positive"],
  ["1 2 Red\n4 5 6 Red", "b.dat:1: a field is missing"],
  ["1,,3,Red", "b.dat:1: a field is missing"],
  ["1,5 2 Red", "b.dat:1: a field is missing"],
  ["1 2 3\n4 5 6 Red", "b.dat:1: the color is missing"],
  ["1 2 3 Red\n4 5", "b.dat:2: radius is missing"],
  ["1,5,2,5,3,Red", "b.dat:1: the color is missing, or there is a number too many"],
  ["1 2 3 Red\nthe end", 'b.dat:2: centerX "the"'],
  ["radius x y\n1 2 3 Red", "b.dat:1: the header does not name all four columns"],
  ["x y diameter color\n1 2 3 Red", "b.dat:1: the header gives diameters"],
  ["color x y r x\nRed 1 2 3 4", "b.dat:1: the header names a column twice"],
  ["id,x,y,radius,color\n7,1,,3,Red", "b.dat:2: centerY is missing"],
  ["color,x,y,radius\nRed,1,5,2,3", "b.dat:2: this row has more values than the header's 4 columns"],
  ["color,x,y,radius\nRed,1,two,3", 'b.dat:2: centerY "two" is not a finite number'],
  ["color,x,y,radius\n1,2,3,Red", 'b.dat:2: unknown color "1"'],
  ['color,x,y,radius\nRed,"1,2,3', "b.dat:2: a quote is not closed"],
  ["id,color,x,y,radius\n#1,Red,1,2,3", "b.dat:2: this could be a comment or a numbered row"],
  ["color,x,y,radius", "b.dat:1: no circles"],
  ["1 2 3 #804000", 'b.dat:1: unknown color "#804000"'],
  ['1,2,3,Red\n1,2,3,"#F00"\n4,5,6,Red', 'b.dat:2: unknown color "#F00"'],
  ["color,x,y,radius\n#804000,1,2,3\nRed,4,5,6", 'b.dat:2: unknown color "#804000"'],
  ["r color x y\n3 #804000 1 2", 'b.dat:2: unknown color "#804000"'],
  ["{\\rtf1\\ansi\n\\f0 1 2 3 Red\\\n}", "b.dat:1: a rich-text (RTF) file"],
  ["1,234 2.5 3 Red", 'b.dat:1: "1,234" could be a decimal or thousands'],
  ["1e101 0 1 Red", "b.dat:1: a number is past the limit"],
  ["", "b.dat:1: no circles"],
  ["A title\n# and a comment", "no circles"],
  ["1 2 3 Red\n\0\x01\x02", "b.dat:2: binary"],
  [Buffer.from("1 2 3 Red", "utf16le"), "b.dat:1: binary data, or UTF-16 with no byte-order mark"],
  ["1 2 3 Red\n1 2 3 \x1b[31mX", 'unknown color "[31mX"'],
])("%j is refused with %s", (content, message) => {
  expect(() => load(content)).toThrow(message);
});

test.each([
  "1O 1O 5 Blue",
  '[0, 0, 5, "Red"]',
  "(0, 0) 5 Blue",
  "0:0:5:Red",
  "x=0 y=0 r=5 color=Red",
  "0mm 0mm 5mm Blue",
  "10.5.1 10 Blue",
  "x 2 3 Blue",
  "7",
])("the first line %s is refused, and not taken for a title", (line) => {
  expect(() => load(`${line}\n4 5 6 Red`)).toThrow("b.dat:1: ");
});

test("100,000 circles are read, and one more is refused", () => {
  const text = "1 2 3 Red\n".repeat(100_000);
  expect(load(text)).toHaveLength(100_000);
  expect(() => load(`${text}1 2 3 Red`)).toThrow("b.dat:100001: more than the limit of 100,000 circles");
});

test("a file past 10 MB is refused, and so is an endless one", () => {
  expect(() => load(" ".repeat(10_000_001))).toThrow("larger than the limit of 10 MB");
  expect(() => loadBoard("/dev/zero")).toThrow("larger than the limit of 10 MB");
});
