// The voyages on deluxe's first screen.
import { counted, grouped } from "../../../../engine/words";
import type { Profile } from "../../../../storage/profile/profile";
import type { Dailies } from "../../../../table/dailies";
import { dailyNews, dailyStakes } from "../../../../ui/play/daily-news";
import { dim } from "../../../../ui/render/text";
import { dailyTerms } from "../../progress/daily";
import { PROGRESS } from "../../progress/chapter";
import { careerText } from "../../progress/report";
import { REWARD_A_DAY, SCENARIO_NAMES, SCENARIOS } from "../../rules/scenarios";
import {
  hasPortsFor,
  isDealt,
  isPractice,
  scenarioOf,
  type Setup,
  type Terms,
  termsOf,
} from "../../rules/setup";

export interface Listed {
  title: string;
  minutes: number;
  /** How the player has done in it. */
  record: string;
  terms: Terms;
}

/** `given` is what the command line asked for, and stands in for its own scenario. */
export function voyagesFor(given: Setup, profile: Profile, dailies: Dailies, chosenDate?: string): Listed[] {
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
  const { today, yesterday } = dailies;
  // The chosen one stays, whatever the time does.
  const dates = new Set([today, dailies.counts(yesterday) ? yesterday : today, chosenDate ?? today]);
  const days = [...dates].map((date) => ({
    title: dailies.nameOf(date),
    minutes: minutesFor(SCENARIOS.short.days),
    record: dailyNews(dailies, date, dailyResult(profile, date), date === today ? dailies.streak : 0),
    terms: dailyTerms(dailies.tryOn(date)),
  }));
  return [...listed, ...days];
}

/** A guess, with the time in port and some fast time. */
const minutesFor = (days: number): number => 5 * Math.ceil(days / 185);

export function dailyResult(profile: Profile, date: string): string {
  const result = profile.read(PROGRESS).dailies[date]?.result;
  return result?.ending === "retired" ? grouped(result.fortune) : "Lost";
}

export function briefing(setup: Setup, dailies: Dailies): string {
  const { money, debt, home, aim } = scenarioOf(setup);
  const [purse, days] = [counted(setup.money ?? money, "dinar"), counted(setup.days, "day")];
  const reward = `Each day to spare earns ${REWARD_A_DAY}.`;
  const practice = isPractice(setup) ? " This is practice, and is not ranked." : "";
  if (setup.daily)
    return `The same ${days} for everyone, from a new port each day. ${dailyStakes(dailies, setup.daily.date)}`;
  if (aim?.type === "debt")
    return `He has left you a ship at ${home}, ${purse}, and a debt of ${grouped(debt)}. Clear it in ${days}, with no more loans.${practice || ` ${reward}`}`;
  if (aim?.type === "embassy")
    return `Envoys fill ${counted(aim.units, "unit")} of hold. Bring them from ${home} to ${aim.port} in ${days}, with ${grouped(aim.gifts)} clear for gifts.${practice || ` ${reward}`}`;
  return `You have ${purse}, a debt of ${grouped(debt)}, and ${days} to outdo three rivals${isDealt(setup) ? " and the par, on an ocean that is dealt afresh" : ""}.${practice}`;
}
