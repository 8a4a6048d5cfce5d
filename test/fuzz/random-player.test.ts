import { setImmediate } from "node:timers/promises";
import { chance, makeDice, pick } from "../../src/engine/dice";
import { RULE_SETS } from "../../src/engine/rule-sets";
import { keyEvent } from "../../src/terminal/events";
import { tempFolder } from "../support/folders";
import { atMenu, type Player } from "../support/player";
import { stepAtRandom, STEPS, STEPS_A_VISIT, WAYS_IN } from "../support/random-player";

/** Follows the screen's own hints to the way out. */
function leave(player: Player): void {
  for (let tries = 0; tries < 40 && !player.frontend.ending; tries++) {
    const { screen } = player;
    const hint = /\by (end it|leave|sail anyway|stop)/.exec(screen)
      ? "y"
      : (/(\S+) (end match|exit|leave)/.exec(screen.split("\n").at(-1)!)?.[1] ?? "q");
    const arrow = { "^": "up", v: "down", "<": "left", ">": "right" }[hint];
    for (const key of /esc (cancel|keep)/.test(screen) ? ["esc"] : arrow ? [hint, arrow] : [hint])
      player.stage.handle(keyEvent(key));
  }
}

test(`${STEPS} random keys, clicks and resizes crash nothing, and every screen can be left`, async () => {
  const dice = makeDice(Number(process.env.FUZZ_SEED ?? 1));
  let folder = tempFolder();
  for (let visit = 0; visit < STEPS / STEPS_A_VISIT; visit++) {
    if (visit % 20 === 19) folder = tempFolder();
    const player = atMenu({
      folder,
      settings: tempFolder(),
      seed: visit,
      rules: pick(dice, RULE_SETS),
      abilities: { colors: pick(dice, [0, 16, 256]), unicode: chance(dice, 0.5) },
    });
    const { stage } = player.does(pick(dice, WAYS_IN));
    for (let step = 0; step < STEPS_A_VISIT; step++) {
      stepAtRandom(player, dice);
      stage.frame();
    }
    leave(player.resizes(80, 24));
    expect(player.frontend.ending ?? player.screen).toBe("left");
    expect(player.frontend.clock.idle).toBe(true);
    // Until its promises have settled, a finished visit stays in memory.
    await setImmediate();
  }
});
