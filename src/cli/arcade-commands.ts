// Declares `serve` and `admin`. Only they load SQLite.
import { InvalidArgumentError, Option, type Command } from "commander";
import { type Limits, USUAL_LIMITS } from "../arcade/limits";
import { Refusal } from "../engine/refusal";
import { STANDARD_SIZE } from "../terminal/events";
import { DEFAULT_PORT, PORTS, THIS_MACHINE } from "../terminal/table-server";
import { ipAddress, numberOption, oneOf, wholeNumber } from "./flags";
import { withExamples } from "./manual/notes";

const dataOption = (): Option =>
  new Option("--data <dir>", "the arcade's folder (default: arcade, in your data folder)");

/** Its binary is one of npm's optional packages, and there is none for some systems. */
function requireSqlite(): void {
  try {
    require("libsql");
  } catch {
    throw new Refusal(
      "an arcade needs SQLite, and libsql has no binary here; install Carnival without --omit=optional",
    );
  }
}

function inviteCode(text: string): string {
  if (/^\w[\w-]{3,31}$/.test(text)) return text;
  throw new InvalidArgumentError("It must be 4 to 32 letters, digits, - or _.");
}

function limit(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const [name = "", value = ""] = text.split("=");
  const chosen = oneOf(Object.keys(USUAL_LIMITS))(name);
  const least = { columns: STANDARD_SIZE.columns, rows: STANDARD_SIZE.rows }[chosen] ?? 1;
  return {
    ...earlier,
    [chosen]: wholeNumber({ min: least, max: chosen === "idle-minutes" ? 10_000 : 1_000_000 })(value),
  };
}

export function addServe(program: Command, finish: (exitCode: number) => void): void {
  const command = program
    .command("serve")
    .description("run an arcade, where anyone with ssh can play")
    .option(
      "--listen <address>",
      `the address to listen on, or 0.0.0.0 for all (default: ${THIS_MACHINE})`,
      ipAddress,
    )
    .addOption(numberOption("--port <n>", "the port, or 0 for any free one", PORTS, DEFAULT_PORT))
    .option(
      "--address <name[:port]>",
      "what players type to get here, for the lines that they send each other",
    )
    .addOption(dataOption())
    .option(
      "--invite <code>",
      "let in only those who give this as their user name, and keys with an account",
      inviteCode,
    )
    .option("--pixels", "offer real pixels, which take up to 300 KB a second for each player")
    .option("--limit <name=n>", `change a limit: ${Object.keys(USUAL_LIMITS).join(", ")}`, limit)
    .action(async () => {
      requireSqlite();
      finish(await (require("./serve") as typeof import("./serve")).runServe(command));
    });
  withExamples(command, [
    ["carnival serve", "for this machine alone"],
    ["carnival serve --listen 0.0.0.0 --invite lemon-tart --limit address-connections=40", "for a class"],
  ]);
}

export function addAdmin(program: Command, finish: (exitCode: number) => void): void {
  const admin = program
    .command("admin")
    .description("look after an arcade, while it runs or not")
    .addOption(dataOption());
  const add = (usage: string, about: string): Command => {
    const command = admin.command(usage).description(about).addOption(dataOption());
    return command.action(async () => {
      requireSqlite();
      finish(await (require("./admin") as typeof import("./admin")).runAdmin(command));
    });
  };
  add("status", "who is online, how late the ticks are, and the memory").option("--json", "print one object");
  add("players", "every account, the latest seen first").option("--json", "print one object");
  add("ban <name-or-address>", "send them away, keep them out, and take an account off the boards");
  add("unban <name-or-address>", "undo that");
  add("rename <name> <new-name>", "give an account another name");
  add("backup <new-dir>", "copy the arcade to a folder that serve --data can use");
  withExamples(admin, [["carnival admin status --json --data /var/lib/carnival", "for a monitor to read"]]);
}
