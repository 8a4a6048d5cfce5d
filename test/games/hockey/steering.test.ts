import { atHockey, type Player } from "../../support/player";

const started = (setup = {}) => atHockey({ slider: 4, ...setup }).does("t");
const repeat = (key: string, times: number) => `${key} wait 33ms `.repeat(times);
const bottomX = (player: Player) => player.state.sliders.bottom.x;

describe("where releases are reported", () => {
  test("each slider moves exactly while its key is held", () => {
    const player = started().does("press left press d wait 100ms release left");
    const { top, bottom } = player.state.sliders;
    player.does("wait 100ms");
    expect(bottom.x).toBeLessThan(12);
    expect(bottomX(player)).toBe(bottom.x);
    expect(player.state.sliders.top.x).toBeGreaterThan(top.x + 4);
  });

  test("two keys make a diagonal", () => {
    const { x, y } = started().does("press up press right wait 100ms").state.sliders.bottom;
    expect(x - 16).toBeGreaterThan(4);
    expect(36 - y).toBeCloseTo(x - 16);
  });

  test("a press shorter than a tick is not lost", () => {
    expect(bottomX(started().does("press left release left wait 1s"))).toBeCloseTo(15);
  });

  test("the later of two opposite keys wins, until it is let go", () => {
    const player = started().does("press left wait 100ms press right wait 100ms");
    const turned = bottomX(player);
    expect(turned).toBeGreaterThan(15);
    expect(bottomX(player.does("release right wait 100ms"))).toBeLessThan(turned - 4);
  });

  test.each(["press left p p", "p press left p", "press left q c wait 1s", "press left ? esc p"])(
    "a key that is still down after %s moves its slider",
    (keys) => {
      expect(bottomX(started().does(`${keys} wait 500ms`))).toBe(2);
    },
  );

  test("a key that is let go in a pause does not stay held", () => {
    const player = started().does("press left wait 50ms p release left p");
    const before = bottomX(player);
    expect(bottomX(player.does("wait 200ms"))).toBe(before);
  });
});

describe("where they are not", () => {
  test.each([
    ["left", "bottom", -4, 0],
    ["up", "bottom", 0, -4],
    ["d", "top", 4, 0],
    ["S", "top", 0, 4],
  ])("a tap of %s moves the %s slider four units", (key, side, dx, dy) => {
    const player = started();
    const before = player.state.sliders[side];
    const { x, y } = player.does(`${key} wait 500ms`).state.sliders[side];
    expect(x - before.x).toBeCloseTo(dx);
    expect(y - before.y).toBeCloseTo(dy);
  });

  test("a tap eases out", () => {
    const player = started().does("left");
    const places = [16, ...Array.from({ length: 4 }, () => bottomX(player.does("wait 50ms")))];
    const strides = places.slice(1).map((x, index) => places[index]! - x);
    expect(strides).toEqual(strides.toSorted((a, b) => b - a));
    expect(strides[2]).toBeGreaterThan(0);
  });

  test("taps that arrive together all count, for both players", () => {
    const { top, bottom } = started().does("left d left d left d wait 1s").state.sliders;
    expect([top.x, bottom.x].map(Math.round)).toEqual([28, 4]);
  });

  test("a repeating key moves steadily, and stops within 100 ms of the last repeat", () => {
    const player = started().does(`left left left left wait 700ms ${repeat("right", 3)}`);
    const from = bottomX(player);
    expect(bottomX(player.does(repeat("right", 6))) - from).toBeCloseTo(9, 0);
    const stopped = bottomX(player.does("right wait 100ms"));
    expect(bottomX(player.does("wait 200ms"))).toBe(stopped);
    expect(stopped).toBeLessThan(29);
  });

  test("a repeat that the other player cuts off carries on to the wall", () => {
    expect(bottomX(started().does(`${repeat("left", 3)} d wait 600ms`))).toBe(2);
  });

  test("or until its owner's next key", () => {
    const player = started().does(`${repeat("left", 2)} d wait 50ms up`);
    const stopped = bottomX(player);
    expect(bottomX(player.does("wait 300ms"))).toBe(stopped);
    expect(stopped).toBeGreaterThan(5);
  });

  test("the opposite key turns it at once", () => {
    const player = started().does(repeat("left", 4));
    const before = bottomX(player);
    expect(bottomX(player.does("right wait 17ms"))).toBeGreaterThan(before);
  });

  test("two keys held together go on diagonally, though only one repeats", () => {
    const { x, y } = started().does(`left up wait 300ms ${repeat("up", 5)}`).state.sliders.bottom;
    expect(Math.min(16 - x, 36 - y)).toBeGreaterThan(10);
  });
});

test("against the computer both sets of keys move the human's slider", () => {
  expect(
    bottomX(started({ computer: { top: "rookie", bottom: null } }).does("a wait 400ms left wait 400ms")),
  ).toBeCloseTo(8);
});

test("the bottom slider follows the mouse at its normal speed, and keeps to its half", () => {
  const player = started().does("hover 50 3 wait 100ms");
  expect(bottomX(player) - 16).toBeLessThanOrEqual(45 * (7 / 60));
  expect(player.does("wait 1s").state.sliders.bottom).toMatchObject({ x: expect.closeTo(25.5), y: 22 });
});
