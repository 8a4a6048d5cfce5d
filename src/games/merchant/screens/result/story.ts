// How a voyage is told when it is over.
import { itemAt, lowest } from "../../../../engine/numbers";
import { counted, grouped, signed } from "../../../../engine/words";
import { accent, bold, shown, spread } from "../../../../ui/render/text";
import type { Summary } from "../../../../ui/stage/game-module";
import { dateText, dayAt } from "../../rules/calendar";
import type { Deal } from "../../rules/extras";
import type { Contest } from "../../rules/guild/contest";
import { measureOf, rankOf } from "../../rules/rank";
import { leagueOf, placeOf } from "../../rules/rivals/league";
import type { Scene } from "../../rules/scene";
import { isPractice, scenarioOf, type Setup } from "../../rules/setup";
import { debtOf, fortuneOf, type Voyage } from "../../rules/voyage";
import { nearestPort, type World } from "../../rules/world";

const FATES = { aground: "Wrecked", storm: "Lost in a storm", retired: "Retired", ruined: "Ruined" };
const BRIEF_FATES = { ...FATES, storm: "Sunk" };
const PLACES = ["first", "second", "third", "fourth", "fifth"];

export function resultLine(voyage: Voyage): string {
  const { ending, setup, ticks } = voyage;
  const fortune = fortuneOf(voyage);
  const rank = ending === "retired" ? `, ranked ${rankOf(fortune, measureOf(voyage))}` : "";
  const fate = ending ? FATES[ending] : "Left the sea";
  const daily = setup.daily?.isFirstTry ? `Daily ${setup.daily.date}: ` : "";
  return `${daily}${fate} on ${dateText(dayAt(ticks))} with ${counted(fortune, "dinar")}${rank}.`;
}

export function summaryOf(setup: Setup, { ending, day, money, affairs }: Scene): Summary {
  const { title, days } = scenarioOf(setup);
  const length = setup.days === days ? title : counted(setup.days, "day");
  const fortune = grouped(affairs?.fortune ?? money);
  return {
    what: setup.daily ? `Daily voyage ${setup.daily.date.slice("2026-".length)}` : `Voyage: ${length}`,
    who: isPractice(setup) ? "You, in practice" : "You",
    result:
      ending === "retired"
        ? `Retired with ${fortune}`
        : `${ending ? BRIEF_FATES[ending] : fortune} on day ${day + 1}`,
  };
}

/** Two sentences. */
export function storyOf(voyage: Voyage): string[] {
  const { ending, setup, ship, ticks, peakFortune, portCalls, message, contest } = voyage;
  const { name } = itemAt(setup.world.ports, nearestPort(setup.world, ship));
  const date = dateText(dayAt(ticks));
  const height =
    peakFortune < 0
      ? "You were never out of debt."
      : `At your height you were a ${rankOf(peakFortune, measureOf(voyage))}, with ${counted(peakFortune, "dinar")}.`;
  if (ending === "ruined")
    return [`At ${name} on ${date}, the bailiffs take your ship for ${grouped(debtOf(voyage))}.`, height];
  if (ending === "storm" || ending === "aground")
    return [`${FATES[ending]} off ${name} on ${date}, ${ladenWith(voyage)}.`, height];
  const place = PLACES[placeOf(voyage) - 1];
  return [
    contest ? `${message?.text ?? ""} ${seatText(contest)}` : (message?.text ?? ""),
    `After ${counted(portCalls, "port call")} you stand ${place} in the league.`,
  ];
}

function seatText({ seat, adversary }: Contest): string {
  return seat === "adversary"
    ? `${adversary} heads the guild.`
    : `You ${seat === "you" ? "head" : "share"} the guild.`;
}

function ladenWith({ cargo, contracts, setup }: Voyage): string {
  const good = lowest(cargo.keys(), (each) => -itemAt(cargo, each).units) ?? 0;
  const passenger = contracts.find(({ kind }) => kind === "passenger");
  if (passenger) return `with ${passenger.name} aboard`;
  return itemAt(cargo, good).units > 0 ? `laden with ${itemAt(setup.world.goods, good).name}` : "in ballast";
}

export function dealText({ goods, ports }: World, deal: Deal | null): string {
  return deal
    ? `${signed(deal.profit)} on ${itemAt(goods, deal.good).name} at ${itemAt(ports, deal.port).name}`
    : "none";
}

export const shareOfPar = (voyage: Voyage): string | null =>
  voyage.par && `${Math.floor((100 * Math.max(0, fortuneOf(voyage))) / voyage.par.fortune)}% of par`;

export function leagueLines(voyage: Voyage, width: number): string[] {
  return leagueOf(voyage).map(({ name, fortune, isLost }, index) => {
    const line = spread(`${index + 1} ${shown(name ?? "You")}${isLost ? " †" : ""}`, grouped(fortune), width);
    return name === null ? bold(accent(line)) : line;
  });
}
