// The voyages on deluxe's first screen.
import { utcToday } from "../../../../engine/calendar";
import { counted, grouped } from "../../../../engine/words";
import type { Profile } from "../../../../storage/profile/profile";
import { dim } from "../../../../ui/render/text";
import { dailyNews } from "../../../../ui/stage/game-module";
import { dailyTerms } from "../../daily";
import { PROGRESS } from "../../progress/chapter";
import { careerText, streakOn } from "../../progress/report";
import { REWARD_A_DAY, SCENARIO_NAMES, SCENARIOS } from "../../rules/scenarios";
import { hasPortsFor, isPractice, scenarioOf, termsOf, type Setup, type Terms } from "../../rules/setup";

export interface Listed {
  title: string;
  minutes: number;
  /** How the player has done in it. */
  record: string;
  terms: Terms;
}

/** `given` is what the command line asked for, and stands in for its own scenario. */
export function voyagesFor(given: Setup, profile: Profile): Listed[] {
  const { scenarios } = profile.read(PROGRESS);
  const listed = SCENARIO_NAMES.filter((name) => hasPortsFor(given.world, SCENARIOS[name])).map((name) => {
    const { scenario, daily, days, money, startPort } =
      name === given.scenario && !given.daily ? given : termsOf(name);
    const career = scenarios[name];
    return {
      title: days === SCENARIOS[name].days ? SCENARIOS[name].title : counted(days, "day"),
      minutes: minutesFor(days),
      record: career ? dim(careerText(name, career)) : "",
      terms: { scenario, daily, days, money, startPort },
    };
  });
  const terms = dailyTerms(profile);
  return [
    ...listed,
    { title: "Today's voyage", minutes: minutesFor(terms.days), record: dailyRecord(profile), terms },
  ];
}

/** A guess, with the time in port and some fast time. */
const minutesFor = (days: number): number => 5 * Math.ceil(days / 185);

export function dailyRecord(profile: Profile): string {
  const progress = profile.read(PROGRESS);
  const today = progress.dailies[utcToday(profile.clock)];
  const result =
    today?.result && (today.result.ending === "retired" ? grouped(today.result.fortune) : "Lost");
  return dailyNews(result ?? null, today !== undefined, streakOn(progress, utcToday(profile.clock)));
}

export function briefing(setup: Setup): string {
  const { money, debt, home, aim } = scenarioOf(setup);
  const [purse, days] = [counted(setup.money ?? money, "dinar"), counted(setup.days, "day")];
  const reward = `Each day to spare earns ${REWARD_A_DAY}.`;
  const practice = isPractice(setup) ? " This is practice, and is not ranked." : "";
  if (setup.daily)
    return `The same ${days} for everyone, from a new port each day.${practice || " Your first try counts."}`;
  if (aim?.type === "debt")
    return `He has left you a ship at ${home}, ${purse}, and a debt of ${grouped(debt)}. Clear it in ${days}, with no more loans.${practice || ` ${reward}`}`;
  if (aim?.type === "embassy")
    return `Envoys fill ${counted(aim.units, "unit")} of hold. Bring them from ${home} to ${aim.port} in ${days}, with ${grouped(aim.gifts)} clear for gifts.${practice || ` ${reward}`}`;
  return `You have ${purse}, a debt of ${grouped(debt)}, and ${days} to outdo three rivals.${practice}`;
}
