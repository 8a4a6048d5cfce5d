import type { Command } from "commander";
import { Refusal } from "../engine/refusal";
import { folded, quote } from "../engine/words";
import { GhostFile } from "../games/merchant/ghost-file";
import { DAILY, dailyTerms } from "../games/merchant/progress/daily";
import { merchantModule } from "../games/merchant/module";
import { SCENARIOS, type ScenarioName } from "../games/merchant/rules/scenarios";
import { hasPortsFor, type Terms, termsOf } from "../games/merchant/rules/setup";
import type { World } from "../games/merchant/rules/world";
import { MerchantPage } from "../games/merchant/screens/merchant-page";
import { loadWorld } from "../games/merchant/world-files";
import { Dailies } from "../table/dailies";
import { type CommonFlags, savesFolderOf } from "./flags";
import { runPages, savedGameFor } from "./pages";

interface MerchantFlags extends CommonFlags {
  days?: number;
  money?: number;
  start?: string;
  scenario?: ScenarioName;
  daily?: true;
  resume?: string | true;
  ghost?: string | true;
}

export function runMerchant(command: Command): Promise<number> {
  const given = command.optsWithGlobals<MerchantFlags>();
  const deluxeFlag = (["scenario", "daily", "ghost"] as const).find((flag) => given[flag]);
  if (deluxeFlag && given.rules === "classic")
    command.error(`error: option '--${deluxeFlag}' needs the deluxe rules`);
  const flags = deluxeFlag ? { ...given, rules: given.rules ?? "deluxe" } : given;
  const replay = flags.ghost === undefined ? null : new GhostFile(savesFolderOf(flags), flags.ghost);
  if (flags.resume !== undefined) {
    const saved = savedGameFor(flags, merchantModule, flags.resume);
    const { setup, seed } = saved.snapshot.record;
    const ghost = replay?.beside(setup, seed);
    return runPages(flags, [merchantModule], (context) => new MerchantPage(context, setup, saved, ghost));
  }

  const world = loadWorld();
  const terms = termsFrom(command, flags, world, replay?.ghost.setup);
  return runPages(flags, [merchantModule], (context) => {
    const dailies = new Dailies(DAILY, context);
    const date = flags.daily ? dailies.current : terms.daily?.date;
    const setup = { ...(date ? dailyTerms(dailies.tryOn(date)) : terms), rules: context.rules, world };
    return new MerchantPage(context, setup, undefined, replay?.beside(setup, flags.seed));
  });
}

/** What the flags leave unsaid is as the ghost had it, if there is one. */
function termsFrom(command: Command, flags: MerchantFlags, world: World, ghost?: Terms): Terms {
  const { start, scenario = ghost?.scenario ?? "voyage" } = flags;
  const names = world.ports.map(({ name }) => name);
  const startPort = start === undefined ? null : names.map(folded).indexOf(folded(start));
  if (startPort === -1)
    command.error(`error: there is no port ${quote(start ?? "")}. The ports are ${names.join(", ")}.`);
  if (!hasPortsFor(world, SCENARIOS[scenario]))
    throw new Refusal(`ports.json lacks a port that the ${scenario} scenario needs`);
  const usual = ghost?.scenario === scenario ? ghost : termsOf(scenario);
  const isChosen = [flags.scenario, flags.days, flags.money, start].some((flag) => flag !== undefined);
  return {
    scenario,
    daily: isChosen ? null : usual.daily,
    days: flags.days ?? usual.days,
    money: flags.money ?? usual.money,
    startPort: startPort ?? usual.startPort,
  };
}
