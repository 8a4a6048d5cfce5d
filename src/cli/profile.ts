import type { Command } from "commander";
import { deluxeFor } from "../engine/rule-sets";
import { capitalized, plain } from "../engine/words";
import { dayLine } from "../menu/day-line";
import { shelvesOf } from "../menu/shelves";
import { Backlog } from "../storage/disk/backlog";
import { LOCAL_DISK } from "../storage/disk/local-disk";
import { NAMES, PEOPLE } from "../storage/profile/names";
import { PRIZES } from "../storage/profile/prizes";
import { dataFolder, Profile } from "../storage/profile/profile";
import { print, warn } from "../terminal/process";
import { scriptClock } from "../terminal/system-clock";
import { namedFolderOf, type CommonFlags } from "./flags";
import { GAMES } from "./games";

export async function runProfile(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<CommonFlags>();
  const profile = new Profile(
    LOCAL_DISK,
    namedFolderOf(flags) ?? dataFolder(),
    new Backlog(scriptClock(flags.date)),
  );
  const rules = deluxeFor(flags.rules ?? "deluxe");
  const names = profile.read(NAMES);
  const reports = GAMES.flatMap(({ game, title, progress }) =>
    progress ? [{ name: game.name, title, ...progress(profile, flags.rules) }] : [],
  );
  const prizes = profile.read(PRIZES);
  profile.problems.forEach(warn);
  // What could be read of a damaged file would look like a player who has done nothing.
  if (profile.problems.length > 0) return 1;

  const games = Object.fromEntries(reports.map(({ name, json }) => [name, json]));
  const given = PEOPLE.filter((person) => names[person]).map((person) => `${names[person]} (${person})`);
  const shelf = shelvesOf(GAMES, rules).flat();
  const won = shelf.filter(({ id }) => prizes[id]);
  const share = dayLine(GAMES, profile, rules, true)?.text;
  const lines = [
    `Names: ${given.join(", ") || "none yet"}`,
    ...reports.flatMap((report) => ["", report.title, ...report.lines]),
    "",
    `Prizes: ${won.length} of ${shelf.length}`,
    ...won.map(({ id, name }) => `  ${capitalized(name)}, on ${prizes[id]}`),
    ...(share ? ["", share] : []),
    "",
    `Kept in ${plain(profile.path ?? "")}`,
  ];
  await print(
    flags.json
      ? JSON.stringify({ game: "carnival", over: true, names, ...games, prizes, share })
      : lines.join("\n"),
  );
  return 0;
}
