// carnival(1), in roff, from the definitions that make --help.
import type { Command } from "commander";
import { capitalized } from "../../engine/words";
import { examplesOf } from "./notes";

type Entry = readonly [term: string, meaning: string];

const ENVIRONMENT: Entry[] = [
  ["CARNIVAL_SAVES", "the folder for scores, saves, replays and the profile, unless --saves is given"],
  ["NO_COLOR", "draw with no colour"],
];

const FILES: Entry[] = [
  ["./saves", "scores, unfinished games and replays"],
  ["~/.local/share/carnival", "your profile, and an arcade's database, on Linux; it follows XDG_DATA_HOME"],
  ["~/.config/carnival", "your settings and ssh keys, on Linux; it follows XDG_CONFIG_HOME"],
];

const EXIT_CODES: Entry[] = [
  ["0", "the game ran, whoever won"],
  ["1", "a file, script, terminal or port cannot be used, or a replay does not verify"],
  ["2", "the command line is wrong"],
  ["3", "a script's check failed"],
  ["128 + n", "signal n ended it"],
];

/** Unescaped, a hyphen or a quote may be typeset as something that cannot be pasted into a shell. */
const ESCAPES: Record<string, string> = { "\\": "\\e", "-": "\\-", "'": "\\(aq", "~": "\\(ti" };

const escaped = (text: string): string =>
  text.replace(/[\\'~-]/g, (character) => ESCAPES[character] ?? character).replace(/^\./, "\\&.");

const listOf = (entries: readonly Entry[]): string[] =>
  entries.flatMap(([term, meaning]) => [".TP", `\\fB${escaped(term)}\\fR`, escaped(meaning)]);

const descendantsOf = (command: Command): Command[] =>
  command
    .createHelp()
    .visibleCommands(command)
    .filter((each) => command.commands.includes(each))
    .flatMap((each) => [each, ...descendantsOf(each)]);

export function manPage(program: Command): string {
  const commands = descendantsOf(program);
  const shared = optionsOf(program);
  const sections: Record<string, string[]> = {
    NAME: ["carnival \\- air hockey, darts and a merchant ship, in a terminal"],
    SYNOPSIS: [escaped(program.createHelp().commandUsage(program))],
    DESCRIPTION: [
      escaped(program.description()),
      "Every screen shows its keys: ? is help, and q goes back.",
      "When standard input is not a terminal, it is a script of keys and checks.",
    ],
    OPTIONS: listOf(shared),
    COMMANDS: commands.flatMap((command) => commandSection(command, shared)),
    ENVIRONMENT: listOf(ENVIRONMENT),
    FILES: listOf(FILES),
    "EXIT STATUS": listOf(EXIT_CODES),
    EXAMPLES: listOf([...new Map([program, ...commands].flatMap(examplesOf))]),
    "SEE ALSO": ["The manual is in the package's docs folder, and README.md lists its pages."],
  };
  return [
    `.TH CARNIVAL 1 "" "Carnival ${program.version()}" Games`,
    // Hyphenating or stretching a line would spoil its flags.
    ".nh",
    ".ad l",
    ...Object.entries(sections).flatMap(([title, lines]) => [`.SH ${title}`, ...lines]),
  ].join("\n");
}

function optionsOf(command: Command): Entry[] {
  const help = command.createHelp();
  return help.visibleOptions(command).map((option) => [help.optionTerm(option), option.description]);
}

/** An option that means the same under OPTIONS is only named. */
function commandSection(command: Command, shared: readonly Entry[]): string[] {
  const help = command.createHelp();
  const isShared = (entry: Entry): boolean => shared.some((each) => each.join() === entry.join());
  const options = optionsOf(command).filter(([term]) => !term.includes("--help"));
  const borrowed = options.filter(isShared).map(([term]) => term.split(" ")[0]);
  return [
    `.SS ${escaped(help.commandUsage(command))}`,
    escaped(`${capitalized(command.description())}.`),
    ...(borrowed.length > 0 ? [escaped(`It also takes ${borrowed.join(", ")}.`)] : []),
    ...listOf([
      ...help.visibleArguments(command).map((each): Entry => [each.name(), each.description]),
      ...options.filter((entry) => !isShared(entry)),
    ]),
  ];
}
