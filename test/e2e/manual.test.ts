// The manual's commands run as they are written, and its links lead somewhere.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { version } from "../../package.json";
import { examplesOf } from "../../src/cli/manual/notes";
import { createProgram } from "../../src/cli/program";
import { loadWorld } from "../../src/games/merchant/world-files";
import { carnival, shell } from "../support/command";
import { ROOT, tempFolder } from "../support/folders";

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const textOf = (page: string) => readFileSync(join(ROOT, page), "utf8");
const blocksIn = (page: string, language: string) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(
    ([, body]) => body!,
  );
const linesIn = (page: string) => blocksIn(page, "sh").flatMap((block) => block.trim().split("\n"));
const everyCommand = (command: Command): Command[] => [command, ...command.commands.flatMap(everyCommand)];

/** These need a network, and so are only parsed. */
const NEEDS_NETWORK = /carnival (serve|admin|join)|--host/;
const PIPED = new Set(
  PAGES.flatMap(linesIn).filter((line) => /^(echo .*\| )?carnival\b/.test(line) && !NEEDS_NETWORK.test(line)),
);

describe("a command that can be piped", () => {
  let cwd: string;
  // What a reader has by then: a finished voyage, two games left, and the examples.
  beforeAll(() => {
    cwd = tempFolder();
    cpSync(join(ROOT, "docs", "examples"), join(cwd, "docs", "examples"), { recursive: true });
    carnival("merchant --rules deluxe --start Aden --days 30 --money 9000", "enter 5 down enter y", cwd);
    carnival("merchant", "enter wait 1s q y", cwd);
    carnival("hockey", "t wait 1s q q", cwd);
  });

  test.each([...PIPED])("runs: %s", (line) => {
    const isPrompt = /darts \S+\.dat( --show)?$/.test(line);
    expect(shell(`echo ${isPrompt ? "quit" : "state"} | { ${line}\n}`, cwd)).toMatchObject({
      code: 0,
      err: "",
    });
  });
});

test("every command line in the manual and the help is one that the program takes", () => {
  const shown = [
    ...PAGES.flatMap((page) => [
      ...linesIn(page),
      ...(textOf(page).match(/(?<=`)carnival [^`]+(?=`)/g) ?? []),
    ]),
    ...everyCommand(createProgram(() => {})).flatMap((command) => examplesOf(command).map(([line]) => line)),
  ].flatMap((line) => /(?:^|\| |-- |\()carnival ([^|<>)#\\]+)/.exec(line)?.[1] ?? []);
  expect(shown.length).toBeGreaterThan(80);

  const refused = shown.filter((line) => {
    const program = createProgram(() => {});
    for (const command of everyCommand(program))
      command.configureOutput({ writeOut() {}, writeErr() {} }).action(() => {
        if (command === program && program.args.length > 0) throw new Error("no such command");
      });
    try {
      program.parse(line.match(/"[^"]*"|\S+/g)!, { from: "user" });
      return false;
    } catch (error: any) {
      // A sentence may name a command without its arguments.
      return error.exitCode !== 0 && !(error.code === "commander.missingArgument" && !line.includes(" "));
    }
  });
  expect(refused).toEqual([]);
});

test("the package is named by this version", () => {
  expect(new Set(PAGES.flatMap((page) => textOf(page).match(/carnival-[\d.]+\.tgz/g) ?? []))).toEqual(
    new Set([`carnival-${version}.tgz`]),
  );
});

test("the encounter, the boards and the settings that it shows can be used", () => {
  const data = tempFolder();
  cpSync(join(ROOT, "data"), data, { recursive: true });
  const [turtle] = blocksIn("docs/data.md", "json");
  const tales = [...JSON.parse(textOf("data/encounters.json")), JSON.parse(turtle!)];
  cpSync(tempFolder({ "encounters.json": JSON.stringify(tales) }), data, { recursive: true });
  expect(loadWorld(data).tales.at(-1)!.title).toBe("A turtle in a net");

  for (const board of blocksIn("docs/data.md", "text"))
    expect(
      carnival("darts b.dat --darts 1 --json", "0 0", tempFolder({ "b.dat": board })).json(),
    ).toMatchObject([{ points: 10 }]);

  const cwd = tempFolder({ "config/carnival/settings.json": blocksIn("docs/files.md", "json")[0]! });
  expect(carnival("hockey", "", cwd)).toMatchObject({ err: "", out: expect.stringContaining("Z A S D") });
});

test.each(PAGES)("the links and pictures of %s lead somewhere", (page) => {
  const anchorsOf = (path: string) =>
    [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor !== "" && !anchorsOf(path).includes(anchor!));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
