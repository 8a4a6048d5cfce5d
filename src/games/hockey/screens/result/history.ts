// What a result shows before the top ten: how these two have done against each other.
import { capitalized } from "../../../../engine/words";
import type { Area } from "../../../../graphics/viewport";
import type { AnyTable } from "../../../../table/any-table";
import type { Panel } from "../../../../ui/render/picture";
import { accent, bold, dim, fit, padEnd } from "../../../../ui/render/text";
import type { Names } from "../../players";
import { PROGRESS } from "../../progress/chapter";
import { recordAgainst } from "../../progress/records";
import { winText } from "../../progress/report";
import { winsOf, type Tally } from "../../progress/tallies";
import type { Hockey } from "../../rules/game";
import { leaderOf } from "../../rules/match";
import { SKILLS, type Skill } from "../../rules/setup";
import { inColor, scoreText } from "../names";

/** The best wins over each skill, the strongest first, with more of those over the one just played. */
export function recordsPanel(table: AnyTable<Hockey>, played: Skill, area: Area): Panel {
  const { records } = table.profile.read(PROGRESS);
  const room = area.height - 2;
  const hasRoomForAll = room >= 12;
  const lines = SKILLS.toReversed().flatMap((skill) => {
    const record = recordAgainst(records, skill);
    const count = record.played > 0 ? `won ${record.won} of ${record.played}` : "not played";
    const label = `${padEnd(capitalized(skill), 10)}${padEnd(count, 20)}`;
    const wins = record.best.slice(0, hasRoomForAll ? undefined : skill === played ? room - 2 : 1);
    const rows = wins.map((win, place) => {
      const row = `${padEnd(place === 0 ? label : "", 30)}${padEnd(winText(win), 20)}${fit(win.date, 10)}`;
      return win.game === table.gameId ? bold(accent(`▸ ${row}  new ◂`)) : `  ${row}`;
    });
    return [...(hasRoomForAll ? [""] : []), ...(rows.length > 0 ? rows : [dim(`  ${label}`)])];
  });
  return { ...area, lines, border: "faint", title: "Your records" };
}

const BAR_WIDTH = 40;

export function rivalryPanel({ friends: [top, bottom], draws }: Tally, names: Names, area: Area): Panel {
  const won = { top: winsOf(top), bottom: winsOf(bottom) };
  const decided = won.top + won.bottom;
  const topWidth = Math.round((BAR_WIDTH * won.top) / decided);
  const bar =
    decided > 0
      ? inColor("top", "▓".repeat(topWidth)) + inColor("bottom", "█".repeat(BAR_WIDTH - topWidth))
      : "";
  const leader = leaderOf(won);
  const lead =
    leader === "draw" ? "All square" : `${names[leader]} leads by ${Math.abs(won.top - won.bottom)}`;
  const played = decided + draws;
  const story =
    played > 0
      ? `${lead} after ${played} ${played === 1 ? "match" : "matches"}${draws > 0 ? `, ${draws} drawn` : ""}`
      : "No match finished yet";
  const lines = [scoreText(names, won), bar, dim(story)];
  const above = Array<string>(Math.max(0, Math.floor((area.height - 2 - lines.length) / 2))).fill("");
  return { ...area, lines: [...above, ...lines], align: "center", border: "faint", title: "Your rivalry" };
}
