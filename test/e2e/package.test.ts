import { readdirSync } from "node:fs";
import { join } from "node:path";
import { listSaves } from "../../src/storage/disk/folders";
import { CARNIVAL, FROM_CHECKOUT, shell } from "../support/command";
import { RELEASE_FOLDER } from "../support/release";

test("a checkout plays with no build, as the release does", () => {
  const [fromCheckout, released] = [FROM_CHECKOUT, CARNIVAL].map(
    (command) => shell(`echo 't wait 2s' | ${command.join(" ")} hockey --seed 1`).out,
  );
  expect([fromCheckout, fromCheckout!.includes("Top 0 - 0 Bottom")]).toEqual([released, true]);
});

test("the release holds no bytecode, which another Node could take for its own", () => {
  const files = readdirSync(join(RELEASE_FOLDER, "lib"), { recursive: true, encoding: "utf8" });
  expect(files.filter((file) => !file.endsWith(".json")).sort()).toEqual([
    "LICENCES.txt",
    "carnival",
    "carnival/cli",
    "carnival/cli/main.js",
  ]);
});

test.each([
  ["a checkout", FROM_CHECKOUT],
  ["the release", CARNIVAL],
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
