// Makes the README's animation and the manual's pictures, by playing the games.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import type { Graphics } from "../../src/graphics/look";
import { STILLS } from "./stills";
import { FRAME_MS, Studio } from "./studio";
import { TAKES } from "./takes";

const PICTURES = join(__dirname, "..", "..", "docs", "pictures");
const LOOKS = { text: "fine", pixels: "kitty" } as const;

const folder = mkdtempSync(join(tmpdir(), "carnival-pictures-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const newStudio = (graphics: Graphics, seed: number, isHost = false): Studio =>
  Studio.atHome(graphics, seed, mkdtempSync(join(folder, "saves-")), isHost);

async function main(): Promise<void> {
  const frames = await newStudio(LOOKS.text, 1).film("wait 1500ms");
  for (const [game, { seed, opening, action, ending, hand }] of Object.entries(TAKES)) {
    const opened = (graphics: Graphics): Studio => newStudio(graphics, seed).play(opening);
    for (const [name, graphics] of Object.entries(LOOKS))
      writeFileSync(join(PICTURES, `${game}-${name}.png`), await opened(graphics).stillAfter(action, hand));
    frames.push(...(await opened(LOOKS.text).film(`${action} ${ending}`, hand)));
  }
  await sharp(frames, { join: { animated: true }, limitInputPixels: false })
    .gif({ delay: frames.map(() => FRAME_MS), dither: 0, interFrameMaxError: 4 })
    .toFile(join(PICTURES, "fair.gif"));

  for (const [name, pose] of Object.entries(STILLS)) {
    const studio = await pose((isHost) => newStudio(LOOKS.text, 1, isHost));
    writeFileSync(join(PICTURES, `${name}.png`), await studio.still());
    studio.close();
  }
}

void main();
