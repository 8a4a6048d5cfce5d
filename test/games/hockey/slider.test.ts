import { sum } from "../../../src/engine/numbers";
import type { Box } from "../../../src/games/hockey/rules/physics/rink";
import {
  chaseTarget,
  obey,
  overlapWith,
  shift,
  startSlider,
  strideAwayFrom,
  takeStride,
  type Pen,
} from "../../../src/games/hockey/rules/physics/slider";
import type { Side } from "../../../src/games/hockey/rules/setup";
import { steer } from "./rink";

const close = (...values: number[]) => values.map((value) => expect.closeTo(value));

/** One slider on an empty table, told what to do in words such as "tap left". */
function alone(place = {}, changes: Partial<Pen> = {}) {
  const pen: Pen = { side: "bottom", size: 4, crease: 0, lane: 0, obstacles: [], ...changes };
  const slider = { ...startSlider(pen.side, pen.crease), ...place };
  const self = {
    slider,
    gets(...pushes: string[]) {
      for (const push of pushes) obey(slider, steer(...(push.split(" ") as [string, string])));
      return self;
    },
    chases(x: number, y: number) {
      obey(slider, { type: "chase", side: pen.side, x, y });
      return self;
    },
    /** How far it moves across the table in each of so many ticks. */
    strides(ticks: number, shareAcross?: number) {
      return Array.from({ length: ticks }, () => {
        const [from, { x, y }] = [slider.x, takeStride(slider, shareAcross)];
        shift(slider, x, y, pen);
        return slider.x - from;
      });
    },
    after(ticks: number, shareAcross?: number) {
      self.strides(ticks, shareAcross);
      return self;
    },
    get place() {
      return [slider.x, slider.y];
    },
  };
  return self;
}

test.each<[Side, number, number]>([
  ["top", 0, 4],
  ["top", 3, 7],
  ["bottom", 0, 36],
  ["bottom", 3, 33],
])("the %s slider starts at rest, four units before a crease of %d", (side, crease, y) => {
  expect(alone({}, { side, crease }).after(5).slider).toMatchObject({ x: 16, y, swing: { x: 0, y: 0 } });
});

describe("a key", () => {
  test("that is held moves one whole unit at once, and then 45 a second", () => {
    expect(alone().gets("hold right").strides(4)).toEqual([1, 0.75, 0.75, 0.75]);
  });

  test.each([
    ["left", 13.5, 30],
    ["right", 18.5, 30],
    ["up", 16, 27.5],
    ["down", 16, 32.5],
  ])("for %s moves only that way", (direction, x, y) => {
    expect(alone({ y: 30 }).gets(`hold ${direction}`).after(3).place).toEqual([x, y]);
  });

  test("that repeats drives for five ticks, and the next repeat goes on with no jump", () => {
    expect(alone().gets("repeat right").strides(6)).toEqual([1, 0.75, 0.75, 0.75, 0.75, 0]);
    expect(alone().gets("repeat right").after(2).gets("repeat right").strides(1)).toEqual([0.75]);
  });

  test("that is pressed again after a rest moves a whole unit again", () => {
    for (const push of ["repeat right", "tap right"])
      expect(alone().gets(push).after(30).gets(push).strides(1)).toEqual([1]);
  });

  test("that is tapped covers four units, at full speed and then ever more slowly", () => {
    const strides = alone().gets("tap right").strides(12);
    expect(strides.slice(0, 4)).toEqual(close(1, 0.75, 0.3 * 2.25, 0.3 * 1.575));
    expect([sum(strides), strides.at(-1)]).toEqual(close(4, 0));
  });

  test("that is tapped again adds four more, and the opposite one forgets what was left", () => {
    expect(alone().gets("tap right", "tap right").after(30).place).toEqual(close(24, 36));
    expect(alone().gets("tap right", "tap right", "tap left").after(30).place).toEqual(close(12, 36));
  });

  test("stores up no more taps than would cross the table", () => {
    const { slider } = alone().gets(...Array(20).fill("tap right"));
    expect(sum(Array.from({ length: 200 }, () => takeStride(slider).x))).toBeCloseTo(32);
  });

  test("that is let go stops the slider at once, but not before it has moved", () => {
    expect(alone().gets("hold right").after(2).gets("release right").strides(2)).toEqual([0, 0]);
    expect(alone().gets("hold right", "release right").strides(3)).toEqual([1, 0, 0]);
  });

  test("that is let go stops neither the opposite key, nor a tap", () => {
    expect(alone().gets("hold right").after(1).gets("release left").strides(2)).toEqual([0.75, 0.75]);
    expect(alone().gets("tap right").after(1).gets("release right").after(30).place).toEqual(close(20, 36));
  });
});

describe("the mouse", () => {
  test.each([
    [2, 22, 14.5, 28.5],
    [30, 39, 17.5, 31.5],
    [16.5, 29, 16.5, 29],
  ])("at %d, %d draws the slider at the speed of the keys, and no further", (x, y, ...place) => {
    expect(alone({ y: 30 }).chases(x, y).after(2).place).toEqual(place);
  });

  test("takes over from a held key, and a press takes over from it, but a release does not", () => {
    expect(alone().gets("hold left").chases(16, 36).gets("tap up").after(30).place).toEqual(close(16, 32));
    expect(alone().chases(20, 36).gets("release left").after(30).place).toEqual([20, 36]);
  });

  test.each([
    [10.3, 30.3, 10.5, 30],
    [10.2, 30.6, 10, 31],
    [-5, -5, 0, 0],
    [99, 99, 32, 40],
  ])("at %d, %d aims at %d, %d: on the table, to half a unit across", (x, y, ...aim) => {
    expect(Object.values(chaseTarget({ x, y }))).toEqual(aim);
  });
});

test("a slider that is slowed across the table keeps its speed along it, by key or by mouse", () => {
  expect(alone().gets("hold right", "hold up").after(3, 0.5).place).toEqual([17.25, 33.5]);
  expect(alone().chases(30, 22).after(2, 0.5).place).toEqual([16.75, 34.5]);
  expect(alone().chases(2, 22).after(2, 0.5).place).toEqual([15.25, 34.5]);
});

describe("the walls", () => {
  test.each<[Side, string, number, number]>([
    ["bottom", "left", 3.5, 33],
    ["bottom", "right", 28.5, 33],
    ["bottom", "up", 16, 22],
    ["bottom", "down", 16, 36],
    ["top", "down", 16, 18],
    ["top", "up", 16, 4],
  ])("stop a %s slider of 7, with a crease of 3, that goes %s, at %d, %d", (side, direction, x, y) => {
    expect(alone({}, { side, size: 7, crease: 3 }).gets(`hold ${direction}`).after(40).place).toEqual([x, y]);
  });

  test("end a coast, but not a hold, and not the other axis", () => {
    const pushedBack = (push: string) => {
      const one = alone({ x: 28 }).gets(`${push} right`, "coast up").after(5);
      Object.assign(one.slider, { x: 20, y: 36 });
      return one.after(2).place;
    };
    expect([pushedBack("coast"), pushedBack("hold")]).toEqual([
      [20, 34.5],
      [21.5, 34.5],
    ]);
  });
});

describe("a block", () => {
  const obstacles: Box[] = [{ x: 16, y: 30, width: 4, height: 6 }];

  test.each([
    ["right", 5, 30, 12, 30],
    ["left", 27, 30, 20, 30],
    ["up", 16, 38, 16, 34],
    ["down", 16, 22, 16, 26],
    ["up", 19.9, 38, 19.9, 34],
    ["right", 5, 33.9, 12, 33.9],
  ])("stops a slider that goes %s from %d, %d against its side", (direction, x, y, ...place) => {
    expect(alone({ x, y }, { obstacles }).gets(`hold ${direction}`).after(40).place).toEqual(place);
  });

  test("lets a slider that only touches it slide past", () => {
    expect(alone({ x: 12, y: 38 }, { obstacles }).gets("hold up").after(40).place).toEqual([12, 22]);
    expect(alone({ x: 5, y: 34 }, { obstacles }).gets("hold right").after(40).place).toEqual([30, 34]);
  });
});

describe("a diamond", () => {
  const diamond: Box = { x: 16, y: 30, width: 4, height: 6, shape: "diamond" };
  const obstacles = [diamond];

  test("is met by the slider's round end, or by its flat side", () => {
    const depthAt = (x: number, y: number) => overlapWith(diamond, { x, y }, 6);
    expect([depthAt(11, 30), depthAt(11.25, 30), depthAt(20.75, 30)]).toEqual(close(0, 0.25, 0.25));
    expect([depthAt(16, 34), depthAt(14.5, 33.5), depthAt(17.5, 33.5)]).toEqual(close(0, 0.5, 0.5));
  });

  test("stops a slider at its last step outside, which is nearer than a block would", () => {
    expect(alone({ x: 5, y: 30 }, { obstacles }).gets("hold right").after(40).place).toEqual([12, 30]);
    expect(alone({ x: 19, y: 38 }, { obstacles }).gets("hold up").after(40).slider.y).toBeLessThan(33);
  });

  test("lets go of a slider that is inside it", () => {
    expect(alone({ x: 13.5, y: 30 }, { obstacles }).gets("hold left").after(40).place).toEqual([2, 30]);
  });
});

test("a slider backs straight away from a point, at its usual speed", () => {
  const { x, y } = strideAwayFrom(alone({ x: 10, y: 30 }).slider, { x: 13, y: 26 });
  expect([x, y]).toEqual(close(-0.6 * 0.75, 0.8 * 0.75));
});
