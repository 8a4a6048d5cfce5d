import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listSaves } from "../../src/storage/folders";
import { stageRelease } from "../../tools/package";
import { CARNIVAL, shell } from "../support/command";
import { ROOT, tempFolder } from "../support/folders";

const staging = join(tempFolder(), "package");
const RELEASE = [process.execPath, join(staging, "bin", "carnival.js")];

beforeAll(() => {
  stageRelease(staging);
  symlinkSync(join(ROOT, "node_modules"), join(staging, "..", "node_modules"));
});

test("the release plays, and holds no bytecode, which another Node could take for its own", () => {
  expect(shell(`echo 't wait 2s' | ${RELEASE.join(" ")} hockey`)).toMatchObject({
    code: 0,
    out: expect.stringContaining("Top 0 - 0 Bottom"),
  });
  expect(readdirSync(join(staging, "lib"), { recursive: true }).sort()).toEqual([
    "LICENCES.txt",
    "cli",
    "cli/main.js",
  ]);
});

test.each([
  ["a checkout", CARNIVAL],
  ["the release", RELEASE],
])("%s, run from a folder that has been deleted, says so in one line", (_, command) => {
  expect(shell(`mkdir gone; cd gone; rmdir ../gone; ${command.join(" ")} scores`)).toMatchObject({
    code: 1,
    err: "carnival: the current folder has been deleted; change to one that exists\n",
  });
});

test("a game whose folder is deleted under it is still saved", () => {
  const script = "echo t wait 2s state; until [ -s ../out ]; do sleep 0.1; done; rmdir ../gone; echo q q";
  const { code, cwd } = shell(`mkdir gone; cd gone; (${script}) | carnival hockey --json > ../out`);
  expect([code, listSaves(join(cwd, "gone", "saves")).length]).toEqual([0, 1]);
});
