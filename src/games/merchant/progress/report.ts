import { streakOf, utcToday } from "../../../engine/calendar";
import { counted, grouped } from "../../../engine/words";
import type { Profile } from "../../../storage/profile/profile";
import type { ProgressReport } from "../../../ui/stage/game-module";
import { rankOf } from "../rules/rank";
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from "../rules/scenarios";
import { PROGRESS, type Career, type Progress } from "./chapter";

export function careerText(scenario: ScenarioName, { best, reached }: Career): string {
  if (reached < 0) return "Never out of debt";
  const rank = rankOf(best ?? reached, { rules: "deluxe", scenario, days: SCENARIOS[scenario].days });
  return best === null ? `Once had ${grouped(reached)}, ${rank}` : `Best ${grouped(best)}, ${rank}`;
}

const finishedDates = ({ dailies }: Progress): string[] =>
  Object.keys(dailies).filter((date) => dailies[date]?.result);

export const streakOn = (progress: Progress, date: string): number => streakOf(finishedDates(progress), date);

/** What `carnival profile` prints of the merchant. */
export function progressReport(profile: Profile): ProgressReport {
  const progress = profile.read(PROGRESS);
  const { scenarios, dailies } = progress;
  const daily = {
    played: finishedDates(progress).length,
    streak: streakOn(progress, utcToday(profile.clock)),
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
