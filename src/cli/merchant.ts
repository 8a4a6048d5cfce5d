import type { Command } from "commander";
import { Refusal } from "../engine/refusal";
import { folded, quote } from "../engine/words";
import { DAILY, dailyTerms } from "../games/merchant/progress/daily";
import { merchantModule } from "../games/merchant/module";
import { SCENARIOS, type ScenarioName } from "../games/merchant/rules/scenarios";
import { hasPortsFor, termsOf } from "../games/merchant/rules/setup";
import { MerchantPage } from "../games/merchant/screens/merchant-page";
import { loadWorld } from "../games/merchant/world-files";
import { Dailies } from "../table/dailies";
import type { CommonFlags } from "./flags";
import { runPages, savedGameFor } from "./pages";

interface MerchantFlags extends CommonFlags {
  days?: number;
  money?: number;
  start?: string;
  scenario?: ScenarioName;
  daily?: true;
  resume?: string | true;
}

export function runMerchant(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<MerchantFlags>();
  const { scenario = "voyage", money = null, start, resume } = flags;
  const deluxeFlag = (["scenario", "daily"] as const).find((flag) => flags[flag]);
  if (deluxeFlag && flags.rules === "classic")
    command.error(`error: option '--${deluxeFlag}' needs the deluxe rules`);
  if (resume !== undefined) {
    const saved = savedGameFor(flags, merchantModule, resume);
    return runPages(flags, [merchantModule], (context) => merchantModule.resume(context, saved));
  }

  const world = loadWorld();
  const names = world.ports.map(({ name }) => name);
  const startPort = start === undefined ? null : names.map(folded).indexOf(folded(start));
  if (startPort === -1)
    command.error(`error: there is no port ${quote(start ?? "")}. The ports are ${names.join(", ")}.`);
  if (!hasPortsFor(world, SCENARIOS[scenario]))
    throw new Refusal(`ports.json lacks a port that the ${scenario} scenario needs`);
  const terms = { ...termsOf(scenario), days: flags.days ?? SCENARIOS[scenario].days, money, startPort };
  return runPages(
    deluxeFlag ? { ...flags, rules: flags.rules ?? "deluxe" } : flags,
    [merchantModule],
    (context) => {
      const dailies = new Dailies(DAILY, context);
      const chosen = flags.daily ? dailyTerms(dailies.tryOn(dailies.current)) : terms;
      return new MerchantPage(context, { ...chosen, rules: context.rules, world });
    },
  );
}
