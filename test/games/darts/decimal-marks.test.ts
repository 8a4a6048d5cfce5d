import { DecimalMarks } from "../../../src/games/darts/rules/parsing/decimal-marks";

function doubtfulIn(numbers: string, commasSeparate = false) {
  const marks = new DecimalMarks();
  numbers.split(" ").forEach((text, index) => marks.note({ text } as any, commasSeparate && index === 0));
  return marks.doubtful()?.text;
}

test.each([
  "1 2 3",
  "1.234 5.678",
  "1,234 5,678",
  "1,234 2,5",
  "1,234 2,5 3.5",
  "1.234 2.5 3,5",
  "0,234 2.5",
  "1234,567 2.5",
  "1,2345 2.5",
])("%s leaves no doubt", (numbers) => {
  expect(doubtfulIn(numbers)).toBeUndefined();
});

test.each([
  ["1,234 2.5", "1,234"],
  ["7 2.5 -123,456 9,999", "-123,456"],
  ["1,234 5.678", "1,234"],
  ["2,5 12.345", "12.345"],
])("in %s, %s may be thousands", (numbers, doubtful) => {
  expect(doubtfulIn(numbers)).toBe(doubtful);
});

test("a comma may be thousands if commas also part the fields anywhere", () => {
  expect(doubtfulIn("1,234 5,678", true)).toBe("1,234");
});
