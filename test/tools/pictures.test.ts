import sharp from "sharp";
import { Studio } from "../../tools/pictures/studio";
import { TAKES } from "../../tools/pictures/takes";
import { tempFolder } from "../support/folders";

test.each([
  ["hockey", { score: { top: 0, bottom: 1 } }],
  ["darts", { puzzle: { number: 16 }, points: 20 }],
  ["merchant", { port: null, cargo: { pepper: 15 } }],
])("the README's take of %s still shows what it says", async (game, state) => {
  const { seed, opening, action, ending, hand } = TAKES[game]!;
  const studio = Studio.atHome("fine", seed, tempFolder()).play(opening);
  const picture = await studio.stillAfter(`${action} ${ending}`, hand);
  expect(studio.state).toMatchObject({ game, ...state });
  expect(await sharp(picture).metadata()).toMatchObject({ width: 720, height: 432 });
});
