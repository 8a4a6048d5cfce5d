import { storedMerchant } from "../../src/games/merchant/stored";
import { Display } from "../../src/ui/render/display";
import { narrowTopTenPanel, topTenPanels } from "../../src/ui/widgets/top-ten";

const entries = [..."ABCDEFGHIJ"].map((name, index) => ({
  figures: [90 - index],
  name: name.repeat(3),
  date: "2026-12-01",
  settings: "short",
  replay: "",
}));

function shown(form: typeof topTenPanels | typeof narrowTopTenPanel, height: number, place: number) {
  const topTen = { ...storedMerchant, entries, marked: [entries[place - 1]!], isReadable: true };
  const panels = [form({ left: 0, top: 2, width: 76, height }, topTen)].flat();
  const look = { colors: 0, unicode: true, theme: "default", graphics: "blocks" } as const;
  const display = new Display({ columns: 80, rows: 30 }, look);
  const cursorRow = Number(/\[(\d+);\d+H$/.exec(display.frame({ panels }))![1]);
  const lines = display.text({ panels });
  const names = lines.map((line) => /([A-J])\1\1/.exec(line)?.[1] ?? "").join("");
  return { names, underCursor: lines[cursorRow - 1], text: lines.join("\n") };
}

describe.each([
  ["a top ten", topTenPanels, 7],
  ["a narrow top ten", narrowTopTenPanel, 6],
])("%s with room for four", (_, form, height) => {
  test.each([
    [1, "ABCD"],
    [4, "ABCD"],
    [5, "BCDE"],
    [10, "GHIJ"],
  ])("and a mark on place %d shows %s, with the cursor on the mark", (place, names) => {
    const { text, ...rest } = shown(form, height, place);
    expect(rest).toEqual({ names, underCursor: expect.stringMatching(`▸ ?${place} `) });
    expect(text).toContain("Top ten");
  });
});

test("the heading stays when the entries scroll, and a tall top ten has a blank line above each", () => {
  expect(shown(topTenPanels, 7, 10).text).toMatch(/# +Fortune +Name.*\n.*GGG/);
  expect(shown(topTenPanels, 24, 2).text).toMatch(/Name.*\n│ +│ *\n.*AAA.*\n│ +│ *\n.*▸.*BBB/);
});
