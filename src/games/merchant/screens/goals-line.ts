import { grouped } from "../../../engine/words";
import { accent, asManyAsFit, bold, dim, shown, tint } from "../../../ui/render/text";
import type { ExtrasScene } from "../rules/extras-scene";
import { type Contest, countStocked, SIDES, stockOf, warehousesOf } from "../rules/guild/contest";
import { firstVotingDay, guildPortOf } from "../rules/guild/vote";
import { nextRank, rankOf } from "../rules/rank";
import type { Scene } from "../rules/scene";
import { scenarioOf, type Setup } from "../rules/setup";

/** A date this near is shown as a warning. A warehouse is named only from then. */
const SOON_DAYS = { debt: 40, contract: 7, stock: 15 };

interface Deadline {
  day: number;
  text: string;
}

/** The aim, and then the deadlines, the most pressing first. `ghost` is the fortune of one who sailed before. */
export function goalsLine(
  setup: Setup,
  scene: Scene,
  affairs: ExtrasScene,
  width: number,
  ghost?: number,
): string {
  const { fortune, par, contest } = affairs;
  const next = scenarioOf(setup).aim ? undefined : nextRank(fortune, { ...setup, par });
  const rank = next ? [`${dim("Next rank:")} ${accent(next.name)} ${dim("at")} ${grouped(next.least)}`] : [];
  const aims = [
    ...(ghost === undefined ? [] : [`${dim("Ghost")} ${grouped(ghost)}`]),
    ...aimText(setup, scene.money - (affairs.debt?.owed ?? 0)),
    ...(contest ? [contestText(setup, contest, scene.day)] : []),
    ...(par ? [`${dim("Par")} ${accent(grouped(par))}`] : []),
  ];
  const deadlines = deadlinesOf(setup, scene.day, affairs).sort((a, b) => a.day - b.day);
  const [first, ...others] = aims;
  const parts = [first ?? [], ...new Set(deadlines.map(({ text }) => text)), ...others, ...rank].flat();
  return asManyAsFit(parts.length > 0 ? parts : [accent(rankOf(fortune, setup))], dim(" · "), width);
}

function deadlinesOf({ world }: Setup, today: number, { debt, contracts, contest }: ExtrasScene): Deadline[] {
  const deadline = (what: string, day: number, soon: number, late = "overdue"): Deadline => {
    const days = day - today;
    const text = `${what} ${days < 0 ? late : days === 0 ? "today" : `in ${days}d`}`;
    return { day, text: days <= soon ? bold(tint("bad", text)) : text };
  };
  const nameOf = (port: number): string => world.ports[port]?.name ?? "";
  return [
    ...(debt ? [deadline(`Repay ${grouped(debt.owed)}`, debt.dueDay, SOON_DAYS.debt)] : []),
    ...contracts.map(({ to, dueDay }) => deadline(nameOf(to), dueDay, SOON_DAYS.contract)),
    ...warehousesOf(contest ?? null, "you")
      .filter((each) => stockOf(each, today) <= SOON_DAYS.stock)
      .map(({ port, emptyFrom }) => deadline(`Stock ${nameOf(port)}`, emptyFrom, 0, "now")),
  ];
}

/** `clear` is the money in hand, less the debt. */
function aimText(setup: Setup, clear: number): string[] {
  const { aim } = scenarioOf(setup);
  const toEarn = (amount: number, goal: string): string =>
    `${dim("Earn")} ${accent(grouped(amount))} ${dim(`more ${goal}`)}`;
  if (aim?.type === "debt") return [clear >= 0 ? accent("Repay it in port") : toEarn(-clear, "to be free")];
  if (aim?.type === "embassy")
    return [clear >= aim.gifts ? accent(`On to ${aim.port}`) : toEarn(aim.gifts - clear, "for the gifts")];
  return [];
}

function contestText(setup: Setup, contest: Contest, day: number): string {
  const [yours, theirs] = SIDES.map((side) => countStocked(contest, side, day));
  if (contest.seat === null && day >= firstVotingDay(setup))
    return accent(
      yours
        ? `Call the vote at ${setup.world.ports[guildPortOf(setup)]?.name}`
        : "To vote, stock a warehouse",
    );
  return `${dim("Stocked: you")} ${accent(String(yours))}${dim(`, ${shown(contest.adversary)}`)} ${theirs}`;
}
