import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { completionOf } from "../../src/cli/manual/completion";
import { manPage } from "../../src/cli/manual/man-page";
import { createProgram } from "../../src/cli/program";
import { carnival, shell } from "../support/command";
import { tempFolder } from "../support/folders";
import { RUNS } from "../support/fuzzing";
import { RELEASE_FOLDER } from "../support/release";

const program = createProgram(() => {});
const offered = (line: string) =>
  completionOf(program, line.split(" "))
    .split("\n")
    .map((answer) => answer.split("\t")[0]);

describe("completion", () => {
  test.each([
    ["ho", ["nothing", "hockey"]],
    ["comp", ["nothing", "completion"]],
    ["help me", ["nothing", "merchant"]],
    ["admin ", ["nothing", "status", "players", "ban", "unban", "rename", "backup", "help"]],
    ["admin --data here ba", ["nothing", "ban", "backup"]],
    ["admin backup ", ["folders"]],
    ["hockey --go", ["nothing", "--goals", "--goal-width"]],
    ["hockey --circuit --go", ["nothing"]],
    ["hockey --goals 3 --ci", ["nothing"]],
    ["hockey --level ", ["nothing", "easy", "medium", "hard"]],
    ["hockey --level=h", ["nothing", "--level=hard"]],
    ["hockey --level = h", ["nothing", "hard"]],
    ["hockey --computer ch", ["nothing", "champion"]],
    ["hockey --computer --sl", ["nothing", "--slider"]],
    ["hockey --seed ", ["nothing"]],
    ["--rules deluxe-", ["nothing", "deluxe-2"]],
    ["darts --darts 5 C", ["files", "Circle1.dat", "Clown.dat"]],
    ["darts mine.dat C", ["nothing"]],
    ["scores m", ["nothing", "merchant"]],
    ["replay --saves ", ["folders"]],
  ])("carnival %s", (line, answer) => expect(offered(line)).toEqual(answer));

  test("whatever is typed, every offer goes on from it", () => {
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom("hockey", "darts", "admin", "--level", "--level=", "--resume", "=", "-", "--", ""),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const [paths, ...offers] = completionOf(program, words).split("\n");
        expect(paths).toMatch(/^(files|folders|nothing)$/);
        expect(offers.filter((offer) => !offer.startsWith(words.at(-1) ?? ""))).toEqual([]);
      }),
      { numRuns: RUNS },
    );
  });

  test("bash offers the boards beside the player's files, and runs nothing that was typed", () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, "Cl own.dat"), "");
    mkdirSync(join(cwd, "Class"));
    const tab = (words: string) =>
      `COMP_WORDS=(carnival ${words}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _carnival; printf '%s,' "\${COMPREPLY[@]}"; echo`;
    const lines = ["darts Cl", "darts --saves Cl", "hockey --level =", "'$(echo ho)'"].map(tab);
    const { out } = shell(`eval "$(carnival completion bash)"\n${lines.join("\n")}`, cwd);
    expect(out.split("\n").map((line) => line.split(",").filter(Boolean).sort())).toEqual([
      ["Cl own.dat", "Class", "Clown.dat"],
      ["Class"],
      ["easy", "hard", "medium"],
      [],
      [],
    ]);
  });

  test("another shell is refused", () => {
    expect(carnival("completion csh")).toMatchObject({ code: 2, err: expect.stringContaining("zsh, fish") });
  });
});

describe("the man page", () => {
  const page = manPage(program);
  const text = page.replaceAll("\\-", "-");

  test("names every flag under its own command", () => {
    const sections = text.split(/^\.S[SH] /m);
    for (const command of program.commands.filter((each) => each.name() !== "complete")) {
      const section = sections.find((each) => each.startsWith(`carnival ${command.name()} `));
      expect(command.options.filter(({ long }) => !section!.includes(long!))).toEqual([]);
    }
    expect(text).toContain(".SS carnival admin backup [options] <new-dir>");
    expect(text).not.toContain("carnival complete");
  });

  test("has no line that roff would take for a request of its own", () => {
    expect(
      page.split("\n").filter((line) => /^[.']/.test(line) && !/^\.(TH|S[SH]|TP|nh|ad)\b/.test(line)),
    ).toEqual([]);
    expect(page).toContain("echo \\(aqt wait 10s q\\(aq | carnival hockey \\-\\-seed 1");
  });

  test("is in the release, where its manifest says", () => {
    const { man } = JSON.parse(readFileSync(join(RELEASE_FOLDER, "package.json"), "utf8"));
    expect(readFileSync(join(RELEASE_FOLDER, man[0]), "utf8")).toBe(carnival("man").out);
  });
});
