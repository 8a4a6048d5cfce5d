import { counted, grouped } from "../../../engine/words";
import { accent, asManyAsFit, bold, dim, tint } from "../../../ui/render/text";
import type { ExtrasScene } from "../rules/extras-scene";
import { nextRank } from "../rules/rank";
import type { Scene } from "../rules/scene";
import { scenarioOf, type Setup } from "../rules/setup";

/** A date this near is shown as a warning. */
const SOON_DAYS = { debt: 40, contract: 7 };

/** The aim or the next rank, and then the promises, the most pressing first. */
export function goalsLine(
  setup: Setup,
  { day, money }: Scene,
  { fortune, debt, contracts }: ExtrasScene,
  width: number,
): string {
  const promise = (name: string, dueDay: number, soon: number): { dueDay: number; text: string } => {
    const days = dueDay - day;
    const text = `${name} ${days < 0 ? "overdue" : days === 0 ? "today" : `in ${days}d`}`;
    return { dueDay, text: days <= soon ? bold(tint("bad", text)) : text };
  };
  const promises = [
    ...(debt ? [promise(`Debt ${grouped(debt.owed)}`, debt.dueDay, SOON_DAYS.debt)] : []),
    ...contracts.map(({ to, dueDay }) =>
      promise(setup.world.ports[to]?.name ?? "", dueDay, SOON_DAYS.contract),
    ),
  ].sort((a, b) => a.dueDay - b.dueDay);
  const goal = goalText(setup, fortune, money - (debt?.owed ?? 0));
  return asManyAsFit([goal, ...new Set(promises.map(({ text }) => text))], dim(" · "), width);
}

/** `clear` is the money in hand, less the debt. */
function goalText(setup: Setup, fortune: number, clear: number): string {
  const { aim } = scenarioOf(setup);
  const toGo = (amount: number, goal: string): string => `${grouped(amount)} ${dim("to")} ${accent(goal)}`;
  if (aim?.type === "debt") return clear >= 0 ? accent("Repay it in port") : toGo(-clear, "be free");
  if (aim?.type === "embassy")
    return clear >= aim.gifts ? accent(`On to ${aim.port}`) : toGo(aim.gifts - clear, "the gifts");
  const next = nextRank(fortune, setup);
  return next ? toGo(next.least - fortune, next.name) : accent(counted(fortune, "dinar"));
}
