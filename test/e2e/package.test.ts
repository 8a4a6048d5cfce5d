import { cpSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CARNIVAL, FROM_CHECKOUT, shell } from "../support/command";
import { ROOT, tempFolder } from "../support/folders";
import { listSaves } from "../support/on-disk";
import { RELEASE_FOLDER } from "../support/release";

test("a checkout plays with no build, as the release does", () => {
  const [fromCheckout, released] = [FROM_CHECKOUT, CARNIVAL].map(
    (command) => shell(`echo 't wait 2s' | ${command.join(" ")} hockey --seed 1`).out,
  );
  expect([fromCheckout, fromCheckout!.includes("Top 0 - 0 Bottom")]).toEqual([released, true]);
});

describe("a checkout's bundle", () => {
  function copyOfCheckout() {
    const root = tempFolder();
    for (const part of ["bin", "src", "package.json", "tsconfig.json"])
      cpSync(join(ROOT, part), join(root, part), { recursive: true });
    const help = () => shell(`NODE_PATH=${ROOT}/node_modules node bin/carnival.js --help`, root);
    return { root, help, bundle: join(root, "node_modules", ".cache", "carnival", "main.js") };
  }

  test("is kept until the source changes, even if a file keeps its size and time", () => {
    const { root, help, bundle } = copyOfCheckout();
    const source = join(root, "src", "cli", "program.ts");
    utimesSync(source, 1, 1);
    expect(help().out).toContain("Terminal games.");
    const built = statSync(bundle).ino;
    help();
    expect(statSync(bundle).ino).toBe(built);

    writeFileSync(source, readFileSync(source, "utf8").replace("Terminal games.", "Terminal GAMES."));
    utimesSync(source, 1, 1);
    expect(help().out).toContain("Terminal GAMES.");
    rmSync(join(root, "src", "cli", "flags.ts"));
    expect(help()).toMatchObject({ code: 1, err: expect.stringContaining("./flags") });
  });

  test("is done without where it cannot be written", () => {
    const { root, help } = copyOfCheckout();
    writeFileSync(join(root, "node_modules"), "");
    expect(help()).toMatchObject({ code: 0, out: expect.stringContaining("Terminal games.") });
  });
});

test("the release holds no bytecode, which another Node could take for its own", () => {
  const files = readdirSync(join(RELEASE_FOLDER, "lib"), { recursive: true, encoding: "utf8" });
  expect(files.filter((file) => !file.endsWith(".json")).sort()).toEqual([
    "LICENCES.txt",
    "carnival",
    "carnival/cli",
    "carnival/cli/main.js",
    "carnival/cli/speaker.js",
    "carnival/cli/worker.js",
  ]);
});

test("the release's bundle is ASCII, which V8 keeps in half the room", () => {
  const bundle = readFileSync(join(RELEASE_FOLDER, "lib", "carnival", "cli", "main.js"));
  expect(bundle.findIndex((byte) => byte > 127)).toBe(-1);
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
