import type { Command } from "commander";
import { hockeyModule } from "../games/hockey/module";
import { DEFAULT_SETUP, type Setup, type Skill } from "../games/hockey/rules/setup";
import { HostPage } from "../games/hockey/screens/host-page";
import { THIS_MACHINE } from "../games/hockey/screens/hosting";
import { Table } from "../games/hockey/screens/table";
import type { CommonFlags } from "./flags";
import { resumed, runPages } from "./pages";

interface HockeyFlags extends CommonFlags, Partial<Omit<Setup, "computer">> {
  computer?: Skill | true;
  watch?: [bottom: Skill, top: Skill];
  resume?: string | true;
  host?: true;
  listen?: string;
  port?: number;
}

export function runHockey(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<HockeyFlags>();
  if (flags.listen && !flags.host) command.error("error: option '--listen <address>' needs --host");
  const { rounds, goals, slider, goalWidth, level } = { ...DEFAULT_SETUP, ...flags };
  const [bottom, top] = flags.watch ?? [null, flags.computer === true ? "rookie" : (flags.computer ?? null)];
  const setup = { rounds, goals, slider, goalWidth, level, computer: { top, bottom } };

  return runPages(flags, async (context) => {
    if (flags.resume !== undefined) return resumed(context, hockeyModule, flags.resume);
    const page = new HostPage(new Table(context, { ...setup, rules: context.rules }));
    page.hosting.port = flags.port ?? page.hosting.port;
    if (flags.host) await page.hosting.open(flags.listen ?? THIS_MACHINE);
    return page;
  });
}
