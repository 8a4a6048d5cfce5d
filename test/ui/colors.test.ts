import { rgbOf } from "../../src/graphics/palette";

const culori: any = jest.requireActual("culori");

/** Ordinary sight, and each of the three kinds of colour blindness in full, as Machado and others (2009) model them. */
const SIGHTS = [
  (color: any) => color,
  ...["Prot", "Deuter", "Trit"].map((kind) => culori[`filterDeficiency${kind}`](1)),
];

describe.each(["default", "contrast"] as const)("in the %s theme", (theme) => {
  const colorOf = (tone: any) => {
    const [r, g, b] = rgbOf(tone, theme).map((level) => level / 255);
    return { mode: "rgb", r, g, b };
  };

  test("a dartboard's green has the hue of a green", () => {
    expect(Math.abs(culori.hsl(colorOf("green")).h - 120)).toBeLessThanOrEqual(20.5);
  });

  test.each(["red", "yellow", "gray", "backdrop"])("everybody can tell it from %s", (other) => {
    const gaps = SIGHTS.map((seen) =>
      culori.differenceCiede2000()(seen(colorOf("green")), seen(colorOf(other))),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(18);
  });
});
