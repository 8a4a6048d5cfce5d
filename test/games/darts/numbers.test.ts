import { makeNumber, parseNumber } from "../../../src/games/darts/rules/parsing/number-text";

test.each([
  ["12", 12],
  ["+12.75", 12.75],
  ["12.", 12],
  [".75", 0.75],
  ["-1.5", -1.5],
  ["\u22121.5", -1.5],
  ["\u20131.5", -1.5],
  ["15e-1", 1.5],
  ["1E+12", 1e12],
])("%j is the number %d", (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each(["", " 1", "1 ", ".", "-", "--1", "1e", "e1", "0x10", "0b1", "1_000", "Infinity", "1e999"])(
  "%j is not a number",
  (text) => {
    expect(parseNumber(text)).toBeNull();
  },
);

test.each([
  [-0, "-0"],
  [999_999, "999999"],
  [0.00012345678, "0.000123457"],
  [0.000099999, "9.9999e-05"],
])("%d prints as C++ would print it, %s", (value, text) => {
  expect(makeNumber(value)).toBe(text);
});

test.each([
  [100_002.5, "100002"],
  [100_003.5, "100004"],
  [100_002.5000001, "100003"],
  [1_000_025_000_000, "1.00002e+12"],
])("only an exact half is rounded to the even digit: %d prints as %s", (value, text) => {
  expect(makeNumber(value)).toBe(text);
});
