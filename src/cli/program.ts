import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { RULE_SETS } from "../engine/rule-sets";
import { plain } from "../engine/words";
import { MAX_CIRCLES } from "../games/darts/rules/board";
import {
  DARTS,
  DEFAULT_CIRCLES,
  DEFAULT_DARTS,
  DEFAULT_SKILL,
  LADDER,
  PLAYERS,
  SKILLS as DARTS_SKILLS,
} from "../games/darts/rules/setup";
import { DEFAULT_SETUP, LEVELS, RANGES, SKILLS, type Skill } from "../games/hockey/rules/setup";
import { SCENARIO_NAMES } from "../games/merchant/rules/scenarios";
import { DAYS, MONEY, VOYAGE_DAYS } from "../games/merchant/rules/setup";
import { write, writeError } from "../terminal/process";
import { DEFAULT_PORT, PORTS } from "../terminal/table-server";
import { addAdmin, addServe } from "./arcade-commands";
import {
  dateOption,
  forbidTogether,
  ipAddress,
  numberOption,
  oneOf,
  puzzleChoice,
  savesOption,
  seedOption,
  withCommonFlags,
  withLookFlags,
} from "./flags";
import { addManual } from "./manual/commands";
import { suggesting, withExamples } from "./manual/notes";

type Finish = (exitCode: number) => void;

const gameNames = (): string[] =>
  (require("./games") as typeof import("./games")).GAMES.map(({ game }) => game.name);
const boardNames = (): string[] =>
  (require("../games/darts/boards") as typeof import("../games/darts/boards")).shippedBoards();

/** Declares the commands. Each one's code is loaded only when it runs, which keeps every start quick. */
export function createProgram(finish: Finish): Command {
  const program = new Command("carnival")
    .description("Terminal games. With no command, the fairground menu.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .helpCommand(true)
    .configureOutput({
      writeOut: (text) => void write(text),
      writeErr: writeError,
      outputError: (text, print) => print(text.split("\n").map(plain).join("\n")),
    });
  for (const add of [
    addHockey,
    addJoin,
    addDarts,
    addMerchant,
    addBoard,
    addScores,
    addProfile,
    addReplay,
    addServe,
    addAdmin,
    addManual,
  ])
    add(program, finish);

  withCommonFlags(program)
    .allowExcessArguments()
    .action(async () => {
      // Commander suggests a command only where there is no action to take the stray word.
      if (program.args.length > 0) (program as Command & { unknownCommand(): never }).unknownCommand();
      finish(await (require("./menu") as typeof import("./menu")).runMenu(program));
    });
  return withExamples(program, [
    ["carnival hockey --computer", "air hockey against the computer"],
    ["carnival darts Circle1.dat --booth", "darts on a board that you can see"],
    ["carnival merchant", "two years on the Indian Ocean"],
    ["echo 't wait 10s q' | carnival hockey --seed 1", "a scripted game"],
  ]);
}

function addHockey(program: Command, finish: Finish): void {
  const skills = (text: string): Skill[] => {
    // PowerShell may hand on a list with a space for its comma.
    const names = text.trim().split(/\s*,\s*|\s+/);
    if (names.length !== 2) throw new InvalidArgumentError("It must be two skills, such as pro,champion.");
    return names.map(oneOf(SKILLS));
  };
  const ownSettings = ["rounds", "goals", "slider", "goalWidth", "level", "computer", "watch"];
  const command = program
    .command("hockey")
    .description("air hockey, against a friend or the computer")
    .addOption(numberOption("--rounds <n>", "rounds a level", RANGES.rounds, DEFAULT_SETUP.rounds))
    .addOption(numberOption("--goals <n>", "goals that win a round", RANGES.goals, DEFAULT_SETUP.goals))
    .addOption(numberOption("--slider <n>", "slider size", RANGES.slider, DEFAULT_SETUP.slider))
    .addOption(numberOption("--goal-width <n>", "goal width", RANGES.goalWidth, DEFAULT_SETUP.goalWidth))
    .option("--level <name>", `play one level alone: ${LEVELS.join(", ")}`, oneOf(LEVELS))
    .option(
      "--computer [skill]",
      `the computer plays the top slider: ${SKILLS.join(", ")} (default rookie, or your last)`,
      oneOf(SKILLS),
    )
    .option("--watch <bottom,top>", "two skills play each other", skills)
    .option("--circuit", "meet eight rivals of the fairground, one by one")
    .option("--daily", "today's five trick shots, the same for everyone on one UTC date")
    .option("--resume [file]", "go on with a saved match, by default the latest")
    .option("--host", "open a table for a friend, with carnival join or ssh")
    .option("--listen <address>", "with --host, the address to listen on (default 127.0.0.1)", ipAddress)
    .addOption(numberOption("--port <n>", "the port to host on, or 0 for any free one", PORTS, DEFAULT_PORT))
    .action(async () => finish(await (require("./hockey") as typeof import("./hockey")).runHockey(command)));
  forbidTogether(command, {
    watch: ["computer"],
    circuit: [...ownSettings, "resume", "host"],
    daily: [...ownSettings, "resume", "host", "circuit"],
    resume: ownSettings,
    host: ["computer", "watch"],
  });
  withExamples(withCommonFlags(command), [
    ["carnival hockey", "two players at one keyboard"],
    ["carnival hockey --circuit", "alone, against the rivals"],
    ["carnival hockey --daily", "today's trick shots"],
    ["carnival hockey --computer pro --goals 5", "against the computer"],
    ["carnival hockey --host", "against a friend on another machine"],
  ]);
}

function addJoin(program: Command, finish: Finish): void {
  const command = program
    .command("join")
    .description("enter an arcade, or a friend's table, with no lag on your own slider")
    .argument("<where>", "an arcade's ADDRESS[:PORT], or the invitation of carnival hockey --host")
    .option("--table <word>", "at an arcade, sit down at the private table of that word")
    .addOption(
      new Option("--link <code>", "let this Carnival's key open the account that showed the code").conflicts(
        "table",
      ),
    )
    .addOption(savesOption())
    .action(async () => finish(await (require("./join") as typeof import("./join")).runJoin(command)));
  withExamples(withLookFlags(command), [
    ["carnival join example.org --table mango", "meet a friend at an arcade"],
    ["carnival join INVITATION --graphics kitty", "in your own look, whatever the host's"],
  ]);
}

const PUZZLES = `${LADDER.min}-${LADDER.max}, daily, or a past date`;

function addDarts(program: Command, finish: Finish): void {
  const command = program
    .command("darts")
    .description("darts, at a text prompt or in a full-screen booth")
    .argument(
      "[file]",
      "a board, in this folder or among those that --list names",
      suggesting(boardNames, String),
    )
    .option("--booth", "play full screen; with no file, on a new board")
    .addOption(new Option("--steady", "the booth with no sway, which is not ranked").implies({ booth: true }))
    .option("--show", "at the prompt, print a picture of the board before each throw")
    .addOption(numberOption("--players <n>", "players who take turns", PLAYERS, 1))
    .addOption(
      new Option(
        "--computer [skill]",
        `take turns with the computer, in the booth: ${DARTS_SKILLS.join(", ")} (default ${DEFAULT_SKILL})`,
      )
        .argParser(oneOf(DARTS_SKILLS))
        .preset(DEFAULT_SKILL)
        .implies({ booth: true }),
    )
    .addOption(numberOption("--darts <n>", "darts for each player", DARTS, DEFAULT_DARTS))
    .option("--daily", "today's board, the same for everyone on one UTC date")
    .option("--resume [file]", "go on with a saved game in the booth, by default the latest")
    .option(
      "--puzzle [n]",
      `a puzzle: ${PUZZLES} (default: your next)`,
      suggesting(() => ["daily"], puzzleChoice),
    )
    .option("--solve", "print the best score of the board or puzzle, and throws that reach it")
    .option("--list", "name the boards that come with the game")
    .action(async () => finish(await (require("./darts") as typeof import("./darts")).runDarts(command)));
  forbidTogether(command, {
    show: ["booth", "json"],
    computer: ["players", "puzzle", "resume"],
    resume: ["steady", "show", "players", "darts", "daily"],
    puzzle: ["show", "players", "darts", "daily", "resume"],
    solve: ["booth", "show", "players", "resume"],
  });
  withExamples(withCommonFlags(command), [
    ["carnival darts Circle1.dat", "type where each dart goes"],
    ["carnival darts --puzzle daily", "today's puzzle"],
    ["carnival darts --booth --players 2", "take turns on a new board"],
    ["echo '10 10 20 20 30 30' | carnival darts Circle1.dat --json", "piped throws"],
  ]);
}

function addBoard(program: Command): void {
  const circles = { min: 1, max: MAX_CIRCLES };
  const command = program
    .command("board")
    .description("write a new dartboard to standard output")
    .addOption(numberOption("--circles <n>", "circles on a new board", circles, DEFAULT_CIRCLES))
    .addOption(seedOption())
    .option("--daily", "today's board, the same for everyone on one UTC date")
    .option("--puzzle <n>", `a puzzle's board: ${PUZZLES}`, puzzleChoice)
    .action(() => (require("./darts") as typeof import("./darts")).runBoard(command));
  forbidTogether(command, { daily: ["seed"], puzzle: ["circles", "seed", "daily"] });
  withExamples(command, [["carnival board --circles 60 --seed 7 > mine.dat", "a board to keep or edit"]]);
}

function addMerchant(program: Command, finish: Finish): void {
  const command = program
    .command("merchant")
    .description("sail the Indian Ocean of 1325, trade, and dodge storms")
    .addOption(numberOption("--days <n>", "the length of the voyage", DAYS, VOYAGE_DAYS))
    .addOption(numberOption("--money <n>", "practise with this much money", MONEY))
    .option("--start <port>", "practise, beginning inside this port")
    .option("--scenario <name>", `which voyage: ${SCENARIO_NAMES.join(", ")}`, oneOf(SCENARIO_NAMES))
    .option("--daily", "today's short voyage, the same for everyone on one UTC date")
    .option("--ghost [replay]", "sail a finished voyage again beside its ship, by default the latest")
    .option("--resume [file]", "go on with a saved voyage, by default the latest")
    .action(async () =>
      finish(await (require("./merchant") as typeof import("./merchant")).runMerchant(command)),
    );
  forbidTogether(command, {
    scenario: ["days"],
    daily: ["days", "money", "start", "scenario", "seed"],
    resume: ["days", "money", "start", "scenario", "daily"],
  });
  withExamples(withCommonFlags(command), [
    ["carnival merchant", "a voyage of two years, about 20 minutes"],
    ["carnival merchant --scenario short", "one monsoon, about five minutes"],
    ["carnival merchant --start Aden --money 20000 --days 120", "a short practice"],
  ]);
}

function addScores(program: Command, finish: Finish): void {
  const command = program
    .command("scores")
    .description("print the top tens")
    .argument("[game]", "hockey, darts or merchant (default: all)", suggesting(gameNames, String))
    .addOption(savesOption())
    .option("--like <words>", "a top ten for each of the settings that have these words, such as mirando")
    .option("--json", "print one object for each game")
    .action(async () => finish(await (require("./scores") as typeof import("./scores")).runScores(command)));
  withExamples(command, [
    ["carnival scores hockey --json", "one table, for a program to read"],
    ["carnival scores hockey --like mirando", "the best wins over one rival"],
  ]);
}

function addProfile(program: Command, finish: Finish): void {
  const command = program
    .command("profile")
    .description("print your names, progress and records")
    .option("--saves <dir>", "the folder that holds it (default: $CARNIVAL_SAVES, or your data folder)")
    .addOption(dateOption())
    .option("--rules <set>", "deluxe-2 counts streaks as release 2 did", oneOf(RULE_SETS))
    .option("--json", "print one object")
    .action(async () =>
      finish(await (require("./profile") as typeof import("./profile")).runProfile(command)),
    );
  withExamples(command, [["carnival profile --json", "for a program to read"]]);
}

function addReplay(program: Command, finish: Finish): void {
  const command = program
    .command("replay")
    .description("watch, check or export a finished game")
    .argument("[file]", "a replay (default: the latest)")
    .option("--verify", "play it again with no screen, and exit 0 only if it reaches its result")
    .option("--cast <out>", "write it as an asciicast v2 file")
    .option("--wav <out>", "write its sound as a WAV file")
    .addOption(savesOption())
    .addOption(dateOption())
    .option("--json", "print only JSON; with --verify, the final state")
    .action(async () => finish(await (require("./replay") as typeof import("./replay")).runReplay(command)));
  withExamples(withLookFlags(command), [
    ["carnival replay", "watch the latest game"],
    ["carnival replay --verify", "check its score"],
    ["carnival replay --cast game.cast", "for asciinema play game.cast"],
  ]);
}
