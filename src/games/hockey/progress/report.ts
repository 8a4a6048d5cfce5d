import { utcToday } from "../../../engine/calendar";
import type { RuleSet } from "../../../engine/rule-sets";
import { capitalized, counted } from "../../../engine/words";
import type { Profile } from "../../../storage/profile/profile";
import { timeText } from "../../../storage/scores/leaderboard";
import { streakOf } from "../../../table/dailies";
import type { ProgressReport } from "../../../ui/stage/game-module";
import { RIVALS, SKILLS } from "../rules/setup";
import { PROGRESS } from "./chapter";
import { ALL_STARS, nextRival, starsAgainst, starsIn } from "./circuit";
import { DAILY, starsOn } from "./daily";
import { recordAgainst, type OpponentRecord, type Win } from "./records";
import { tallyText, winsOf } from "./tallies";

/** What `carnival profile` prints of hockey. */
export function progressReport(profile: Profile, rules: RuleSet = "deluxe"): ProgressReport {
  const streak = streakOf(DAILY, profile, rules);
  const { records, tallies, choices, dailies } = profile.read(PROGRESS);
  const skills = SKILLS.toReversed().map((skill) => ({ opponent: skill, ...recordAgainst(records, skill) }));
  const rivals = RIVALS.map((rival) => ({
    rival,
    stars: starsAgainst(records, rival),
    ...recordAgainst(records, rival),
  }));
  const days = Object.values(dailies).filter((first) => first.stars);
  const [next, stars] = [nextRival(records), starsIn(records)];
  return {
    lines: [
      `The circuit: ${stars} of ${ALL_STARS} stars, and ${next ? `${capitalized(next)} is next` : "every rival beaten"}`,
      ...rivals
        .filter(({ played }) => played > 0)
        .map(
          (record) =>
            `  ${capitalized(record.rival).padEnd(10)}${"*".repeat(record.stars).padEnd(5)}${recordText(record)}`,
        ),
      ...(days.length > 0
        ? [`The daily: ${days.length} played, and a streak of ${counted(streak, "day")}`]
        : []),
      "Records, at standard settings",
      ...skills.map((record) => `  ${capitalized(record.opponent).padEnd(10)}${recordText(record)}`),
      ...(tallies.length > 0 ? ["Between friends", ...tallies.map((tally) => `  ${tallyText(tally)}`)] : []),
    ],
    json: {
      circuit: { next, stars, rivals },
      records: skills,
      tallies: tallies.map(({ friends, draws }) => ({
        names: friends.map(({ name }) => name),
        wins: friends.map(winsOf),
        draws,
      })),
      choices,
      daily: { played: days.length, streak, today: starsOn(profile, utcToday(profile.clock)) },
    },
  };
}

export const winText = ({ goals, against, seconds }: Win): string =>
  `${goals}-${against} in ${timeText(seconds)}`;

function recordText({ played, won, best: [best] }: OpponentRecord): string {
  if (played === 0) return "not played";
  return `won ${won} of ${played}${best ? `, best ${winText(best)} on ${best.date}` : ""}`;
}
