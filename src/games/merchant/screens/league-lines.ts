import { grouped } from "../../../engine/words";
import { accent, bold, shown, spread } from "../../../ui/render/text";
import { leagueOf } from "../rules/rivals";
import type { Voyage } from "../rules/voyage";

export function leagueLines(voyage: Voyage, width: number): string[] {
  return leagueOf(voyage).map(({ name, fortune, isLost }, index) => {
    const line = spread(`${index + 1} ${shown(name ?? "You")}${isLost ? " †" : ""}`, grouped(fortune), width);
    return name === null ? bold(accent(line)) : line;
  });
}
