import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { FilmWriter, FRAMES_PER_REEL, unpackReel } from "../../src/engine/film";
import { applyPatch, makePatch } from "../../src/engine/patch";

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));
const key = fc.constantFrom("a", "b", "c");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.integer().map((n) => n / 10),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.constantFrom(null, true, "text"),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(key, tie("value")),
  ),
}));

test("a patch turns any scene into any other, exactly", () => {
  fc.assert(
    fc.property(value.map(throughJson), value.map(throughJson), (before, after) => {
      expect(applyPatch(before, throughJson(makePatch(before, after)), () => undefined)).toEqual(after);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a film that was stopped and taken up again is the same as an unbroken one", () => {
  const blank = { framesPerSecond: 30, frames: 0, reels: [] };
  const scenes = Array.from({ length: 2 * FRAMES_PER_REEL + 5 }, (_, frame) => ({ x: frame / 10 }));
  const unbroken = new FilmWriter(blank);
  let broken = new FilmWriter(blank);
  scenes.forEach((scene, frame) => {
    unbroken.add(scene);
    if (frame % 150 === 0) broken = new FilmWriter(broken.film());
    broken.add(scene);
  });
  expect(broken.film()).toEqual(unbroken.film());
  expect(unbroken.film().reels.flatMap(unpackReel)).toEqual(scenes);
});

test("a list that grows is not written again", () => {
  expect(makePatch({ darts: [[1, 2, 3]] }, { darts: [[1, 2, 3], [4]] })).toEqual({ darts: { more: [[4]] } });
});

test("a small reel that would copy a large list in every frame is refused", () => {
  const patches = [[Array(100_000).fill(0)], ...Array(FRAMES_PER_REEL - 1).fill({ more: [0] })];
  expect(() => unpackReel(deflateRawSync(JSON.stringify(patches)).toString("base64"))).toThrow("too large");
});
