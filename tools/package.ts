// Compiles the program into release/package and packs it. The release starts without tsx, and so much sooner.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { buildSync } from "esbuild";
import manifest from "../package.json";

const ROOT = join(__dirname, "..");
const RELEASE = join(ROOT, "release");
export const STAGING = join(RELEASE, "package");

/** blessed loads its terminfo by path, and ssh2 may have native parts, so these stay packages of their own. */
const UNBUNDLED = ["blessed", "ssh2"] as const;

export function stageRelease(): void {
  rmSync(STAGING, { recursive: true, force: true });
  mkdirSync(join(STAGING, "bin"), { recursive: true });
  // Two folders deep, like the source that finds data/ from its own place.
  const outfile = join(STAGING, "lib", "cli", "main.js");
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["src/cli/main.ts"],
    outfile,
    bundle: true,
    platform: "node",
    external: [...UNBUNDLED],
    banner: { js: "(function (require, __dirname, __filename) {" },
    footer: { js: "})" },
    metafile: true,
  });
  writeFileSync(`${outfile}.cache`, compileAll(readFileSync(outfile, "utf8")));
  writeFileSync(join(STAGING, "lib", "LICENCES.txt"), licencesOf(Object.keys(metafile.inputs)));
  cpSync(join(__dirname, "release-launcher.js"), join(STAGING, manifest.bin.carnival));
  for (const part of ["data", "docs", "README.md"])
    cpSync(join(ROOT, part), join(STAGING, part), { recursive: true });

  const { name, version, description, type, bin, engines } = manifest;
  const dependencies = Object.fromEntries(
    UNBUNDLED.map((dependency) => [dependency, manifest.dependencies[dependency]]),
  );
  const released = { name, version, description, type, bin, engines, dependencies };
  writeFileSync(join(STAGING, "package.json"), `${JSON.stringify(released, null, 2)}\n`);
}

/** V8's bytecode for every function, and not only for those that a first run happens to call. */
function compileAll(source: string): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

function licencesOf(inputs: string[]): string {
  const packages = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const notices = [...packages].map((folder) => {
    const file = readdirSync(join(ROOT, folder)).find((name) => /^licen[sc]e/i.test(name)) ?? "package.json";
    return `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(ROOT, folder, file), "utf8")}`;
  });
  return notices.join("\n\n");
}

if (require.main === module) {
  stageRelease();
  execFileSync("npm", ["pack", "--silent", "--pack-destination", RELEASE], {
    cwd: STAGING,
    stdio: "inherit",
  });
}
