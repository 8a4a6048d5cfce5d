import type { Command } from "commander";
import { quote } from "../engine/words";
import { merchantModule } from "../games/merchant/module";
import { VOYAGE_DAYS } from "../games/merchant/rules/setup";
import { MerchantPage } from "../games/merchant/screens/merchant-page";
import { loadWorld } from "../games/merchant/world-files";
import type { CommonFlags } from "./flags";
import { runPages, savedGameFor } from "./pages";

interface MerchantFlags extends CommonFlags {
  days?: number;
  money?: number;
  start?: string;
  resume?: string | true;
}

const withoutAccents = (name: string): string =>
  name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

export function runMerchant(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<MerchantFlags>();
  const { days = VOYAGE_DAYS, money = null, start, resume } = flags;
  if (resume !== undefined) {
    const saved = savedGameFor(flags, merchantModule, resume);
    return runPages(flags, [merchantModule], (context) => merchantModule.resume(context, saved));
  }

  const world = loadWorld();
  const names = world.ports.map(({ name }) => name);
  const startPort = start === undefined ? null : names.map(withoutAccents).indexOf(withoutAccents(start));
  if (startPort === -1)
    command.error(`error: there is no port ${quote(start ?? "")}. The ports are ${names.join(", ")}.`);
  return runPages(
    flags,
    [merchantModule],
    (context) => new MerchantPage(context, { rules: context.rules, world, days, money, startPort }),
  );
}
