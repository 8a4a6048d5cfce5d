import { readFileSync } from "node:fs";
import { join } from "node:path";
import { utcDate } from "../../src/engine/calendar";
import { InstantClock } from "../../src/engine/clock";
import { PROGRESS } from "../../src/games/merchant/progress/chapter";
import { PRIZES } from "../../src/storage/profile/prizes";
import { playsWell } from "../games/hockey/playing";
import { atMenu } from "../support/player";

test("scores, prizes, replays and the dailies are all dated by the clock that the screens are given", () => {
  const clock = new InstantClock((elapsed) => Date.parse("2031-03-04T12:00") + elapsed);
  const player = atMenu({ rules: "deluxe", clock });
  playsWell(player.does("r enter")).does("space q");
  expect(player.context.profile.read(PRIZES).goldfish).toBe("2031-03-04");
  expect(readFileSync(join(player.folder, "save_best_10.game"), "utf8")).toMatch(
    /,2031-03-04,.*,hockey-20310304-120000-/,
  );
  const date = utcDate(clock.date());
  expect(player.does("d").state.puzzle.date).toBe(date);
  expect(player.does("q m enter").context.profile.read(PROGRESS).dailies).toHaveProperty([date]);
});
