import { type Dice, pick, wholeBetween } from "../../src/engine/dice";
import { keyEvent, NAMED_KEYS } from "../../src/terminal/events";
import type { Person } from "./player";

// RANDOM_STEPS lengthens the walk: see `npm run fuzz`.
export const STEPS = Number(process.env.RANDOM_STEPS ?? 4000);
export const STEPS_A_VISIT = 200;

const KEYS = [
  ..."abcdefghijklmnopqrstuvwxyzPCOHIGFSRWU0123456789.,+-?!{龍",
  ...NAMED_KEYS,
  "ctrl+s",
  "ctrl+n",
  "ctrl+g",
  ..."enter enter tab space t".split(" "),
];
export const WAYS_IN = [
  "",
  "1 t",
  "1 down 1 t wait 60s",
  "1 r enter",
  "1 r enter press left wait 50s",
  "1 down 1 down down down down right t wait 4s",
  "2",
  "2 1 enter",
  "2 2",
  "2 o o 3",
  "2 4",
  "3 enter",
  "3 enter tab enter wait 4s",
  "3 down enter tab enter wait 4s 3 enter",
  "3 up enter tab enter wait 4s b tab tab enter f wait 20s",
  "5 enter",
  "5 enter n e",
  "r enter",
  "l",
  "2 1 right enter",
  "2 1 right right enter",
  "2 1 right right right enter",
  "2 1 right right right right enter",
  "h",
  "y",
  `h ${"up wait 2500ms ".repeat(15)} q d ${"tab space wait 3s ".repeat(6)} q s`,
  "d",
  "m",
  "c",
  "p",
  "1 w t wait 20s",
  "1 j",
  "1 h p",
  "2 4 f",
  "3 p",
  "6",
  "8 enter",
];
const SIZES = [
  [80, 24],
  [80, 24],
  [81, 25],
  [133, 41],
  [200, 60],
  [75, 24],
  [76, 20],
  [20, 5],
  [1, 1],
] as const;

/** A key, a click, a wait or a resize. */
export function stepAtRandom(player: Person, dice: Dice): void {
  const { stage } = player;
  const kind = wholeBetween(dice, 0, 99);
  // Leaving from the menu would waste the rest of the visit.
  const key = pick(dice, KEYS);
  const wouldExit = key === "q" && (stage.report().game === "carnival" || stage.size.columns < 80);
  const [column, row] = [wholeBetween(dice, 0, stage.size.columns), wholeBetween(dice, 0, stage.size.rows)];
  if (kind < 60 && !wouldExit)
    stage.handle(keyEvent(key, pick(dice, ["tap", "tap", "press", "repeat", "release"])));
  else if (kind < 80)
    stage.handle({
      type: "pointer",
      action: pick(dice, ["click", "move", "wheel-up", "wheel-down"]),
      column,
      row,
    });
  else if (kind < 97) player.does(`wait ${pick(dice, [17, 200, 3000])}ms`);
  else if (kind < 98) stage.handle({ type: "blur" });
  else
    player.resizes(...(pick(dice, stage.size.columns < 80 ? SIZES.slice(0, 2) : SIZES) as [number, number]));
}
