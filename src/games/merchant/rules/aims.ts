import { itemAt } from "../../../engine/numbers";
import { counted, grouped } from "../../../engine/words";
import { dayAt } from "./calendar";
import { giveSeat } from "./guild/vote";
import { forfeit } from "./port/contracts";
import { optionsOf } from "./rule-sets";
import { REWARD_A_DAY } from "./scenarios";
import { scenarioOf } from "./setup";
import { debtOf, end, say, type Voyage } from "./voyage";

/** Before the last day, the promises that are left count as broken. */
export function retire(voyage: Voyage): void {
  const breach = optionsOf(voyage.setup).fairContracts ? "given up" : "late";
  if (dayAt(voyage.ticks) < voyage.setup.days) forfeit(voyage, voyage.contracts, breach);
  if (voyage.contest?.seat === null) giveSeat(voyage, "adversary");
  end(voyage, "retired");
  const { aim } = scenarioOf(voyage.setup);
  if (aim && !voyage.isAimMet)
    say(
      voyage,
      aim.type === "debt"
        ? "The debt outlasts you, and passes to your children."
        : "The envoys never see the Khan.",
      true,
    );
}

/** In port. The gifts must be your own, and not the moneylender's. */
export function checkAim(voyage: Voyage, port: number): void {
  const { setup, money, ticks } = voyage;
  const { aim } = scenarioOf(setup);
  if (!aim || voyage.ending) return;
  const isMet =
    aim.type === "debt"
      ? debtOf(voyage) === 0
      : itemAt(setup.world.ports, port).name === aim.port && money - debtOf(voyage) >= aim.gifts;
  if (!isMet) return;
  const days = setup.days - dayAt(ticks);
  voyage.isAimMet = true;
  voyage.money += REWARD_A_DAY * days;
  end(voyage, "retired");
  const feat = aim.type === "debt" ? "The debt is paid" : "The envoys are ashore";
  say(voyage, `${feat}, with ${counted(days, "day")} to spare, which earn ${grouped(REWARD_A_DAY * days)}.`);
}

export const isSuccess = ({ ending, setup, isAimMet }: Voyage): boolean =>
  ending === "retired" && (isAimMet || !scenarioOf(setup).aim);
