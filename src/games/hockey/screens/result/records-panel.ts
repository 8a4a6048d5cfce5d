import { capitalized } from "../../../../engine/words";
import type { Area } from "../../../../graphics/viewport";
import type { AnyTable } from "../../../../table/any-table";
import type { Panel } from "../../../../ui/render/picture";
import { accent, bold, dim, fit, padEnd } from "../../../../ui/render/text";
import { PROGRESS } from "../../progress/chapter";
import { recordAgainst } from "../../progress/records";
import { winText } from "../../progress/report";
import type { Hockey } from "../../rules/game";
import { SKILLS, type Skill } from "../../rules/setup";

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
