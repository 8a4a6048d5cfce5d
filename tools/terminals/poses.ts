// What real terminals answer when they are asked what they are, so that the emulator can pose as one.
import { CELL_PIXELS } from "./images";

const CELL_SIZE = `\x1b[6;${CELL_PIXELS.height};${CELL_PIXELS.width}t`;

export const POSES = {
  kitty: { name: "kitty(0.26.5)", attributes: "\x1b[?62;c" },
  foot: { name: "foot(1.13.1)", attributes: "\x1b[?62;4;22c" },
};
export type Pose = keyof typeof POSES;

/** In the order of the questions that are in some output. */
export function answersTo(output: string, pose: Pose): string {
  const answers: Record<string, string | undefined> = {
    "\x1b[>0q": `\x1bP>|${POSES[pose].name}\x1b\\`,
    "\x1b[16t": CELL_SIZE,
    "\x1b[c": POSES[pose].attributes,
    "a=q": "\x1b_Gi=31;OK\x1b\\",
  };
  return (output.match(/\x1b\[(>0q|16t|c)|a=q/g) ?? []).map((question) => answers[question]).join("");
}
