import type { Command } from "commander";
import { hockeyModule } from "../games/hockey/module";
import { circuitSetup, lastSetup } from "../games/hockey/progress/remember";
import type { Setup, Skill } from "../games/hockey/rules/setup";
import { HostPage, openTrickShots } from "../games/hockey/screens/host-page";
import { THIS_MACHINE } from "../terminal/table-server";
import type { CommonFlags } from "./flags";
import { runPages, savedGameFor } from "./pages";

interface HockeyFlags extends CommonFlags, Partial<Omit<Setup, "computer" | "names" | "daily">> {
  computer?: Skill | true;
  watch?: [bottom: Skill, top: Skill];
  circuit?: true;
  daily?: true;
  resume?: string | true;
  host?: true;
  listen?: string;
  port?: number;
}

export function runHockey(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<HockeyFlags>();
  if (flags.listen && !flags.host) command.error("error: option '--listen <address>' needs --host");
  if (flags.circuit && flags.rules === "classic")
    command.error("error: option '--circuit' needs the deluxe rules");
  if (flags.daily && (flags.rules ?? "deluxe") !== "deluxe")
    command.error("error: option '--daily' needs the deluxe rules");
  if (flags.daily)
    return runPages({ ...flags, rules: "deluxe" }, [hockeyModule], (context) => openTrickShots(context));
  const saved = flags.resume === undefined ? null : savedGameFor(flags, hockeyModule, flags.resume);

  return runPages(flags, [hockeyModule], async (context) => {
    const { profile, rules } = context;
    const setup = flags.circuit ? circuitSetup(profile) : setupFrom(flags, lastSetup(profile, rules));
    const page = new HostPage(context, setup);
    if (page.hosting && flags.port !== undefined) page.hosting.port = flags.port;
    if (flags.host) await page.hosting?.open(flags.listen ?? THIS_MACHINE);
    return saved ? page.load(saved) : page;
  });
}

function setupFrom(flags: HockeyFlags, usual: Setup): Setup {
  const { rounds, goals, slider, goalWidth, level } = { ...usual, ...flags };
  const opponent = flags.computer === true ? (usual.computer.top ?? "rookie") : flags.computer;
  const [bottom, top] = flags.watch ?? [null, opponent ?? usual.computer.top];
  return { ...usual, rounds, goals, slider, goalWidth, level, computer: { top, bottom } };
}
