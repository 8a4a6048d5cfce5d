import type { Hockey } from "../../../src/games/hockey/rules/game";
import { RIVALS } from "../../../src/games/hockey/rules/setup";
import { STYLES } from "../../../src/games/hockey/rules/tactician/style";
import type { Table } from "../../../src/table/table";
import { withMouse } from "../../../tools/hockey/players";
import { tempFolder } from "../../support/folders";
import type { Player } from "../../support/player";

const FLAWLESS = {
  ...STYLES.champion,
  lagTicks: 1,
  thinkTicks: 1,
  misjudgement: 0,
  freezes: 0,
  overlooksRebound: 0,
  cushions: 1,
};

/** Plays the bottom slider of the match on the screen, far better than any opponent, until it is over. */
export function playsWell(player: Player): Player {
  const { table, seat }: { table: Table<Hockey>; seat: any } = (player.stage.top as any).context;
  const commandsFor = withMouse(FLAWLESS)("bottom", 1);
  while (table.phase === "playing") {
    for (const command of commandsFor(table.state)) table.send(seat, command);
    player.does("wait 17ms");
  }
  return player;
}

/** A saves folder whose profile has narrow wins over the first few rivals. */
export function beaten(count: number): string {
  const best = [{ goals: 7, against: 6, seconds: 100, date: "2026-12-26", game: "" }];
  const records = Object.fromEntries(
    RIVALS.slice(0, count).map((rival) => [rival, { played: 1, won: 1, best }]),
  );
  return tempFolder({
    "profile.json": JSON.stringify({ format: "carnival profile", version: 1, hockey: { records } }),
  });
}
