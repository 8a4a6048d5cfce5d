import { utcToday } from "../../../engine/calendar";
import type { RuleSet } from "../../../engine/rule-sets";
import { counted, grouped } from "../../../engine/words";
import type { Profile } from "../../../storage/profile/profile";
import { streakOf } from "../../../table/dailies";
import type { ProgressReport } from "../../../ui/stage/game-module";
import { rankOf } from "../rules/rank";
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from "../rules/scenarios";
import { PROGRESS, type Career } from "./chapter";
import { DAILY } from "./daily";

export function careerText(scenario: ScenarioName, { best, reached }: Career): string {
  if (reached < 0) return "Never out of debt";
  const { days, isDealt } = SCENARIOS[scenario];
  // A dealt voyage's ranks went by its own par.
  const rank = isDealt ? "" : `, ${rankOf(best ?? reached, { rules: "deluxe", scenario, days })}`;
  return `${best === null ? "Once had" : "Best"} ${grouped(best ?? reached)}${rank}`;
}

/** What `carnival profile` prints of the merchant. */
export function progressReport(profile: Profile, rules: RuleSet = "deluxe"): ProgressReport {
  const { scenarios, dailies } = profile.read(PROGRESS);
  const daily = {
    played: Object.values(dailies).filter(({ result }) => result).length,
    streak: streakOf(DAILY, profile, rules),
    today: dailies[utcToday(profile.clock)]?.result ?? null,
  };
  const lines = SCENARIO_NAMES.map((name) => {
    const career = scenarios[name];
    const told = career
      ? `${counted(career.voyages, "voyage")}. ${careerText(name, career)}`
      : "not sailed yet";
    return `${SCENARIOS[name].title}: ${told}`;
  });
  return {
    lines: [...lines, `The daily: ${daily.played} played, and a streak of ${counted(daily.streak, "day")}`],
    json: { scenarios, daily },
  };
}
