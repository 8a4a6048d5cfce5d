// Compiles the program into release/package and packs it. The release starts without tsx, and so much sooner.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import manifest from "../package.json";
import { manPage } from "../src/cli/manual/man-page";
import { createProgram } from "../src/cli/program";

const ROOT = join(__dirname, "..");
const RELEASE = join(ROOT, "release");
export const STAGING = join(RELEASE, "package");
const MAN_PAGE = "man/carnival.1";

/** These load files by path, or have native parts, and so stay packages of their own. */
const UNBUNDLED = ["blessed", "libsql", "pino", "piscina", "ssh2"] as const;

export function stageRelease(staging = STAGING): void {
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(join(staging, "bin"), { recursive: true });
  // Three folders deep, like the source that finds data/ from its own place.
  const outdir = join(staging, "lib", "carnival", "cli");
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["src/cli/main.ts", "src/cli/worker.ts", "src/cli/speaker.ts"],
    outdir,
    bundle: true,
    platform: "node",
    external: [...UNBUNDLED, ...Object.keys(manifest.optionalDependencies)],
    metafile: true,
    // Node scans all of the bundle at every start. A third of it would be tables of encodings that are never used.
    loader: { ".json": "copy" },
    minifyWhitespace: true,
    lineLimit: 120,
  });
  for (const bundle of Object.keys(metafile.outputs).filter((path) => path.endsWith(".js")))
    escapeBeyondAscii(join(ROOT, bundle));
  writeFileSync(join(staging, "lib", "LICENCES.txt"), licencesOf(Object.keys(metafile.inputs)));
  cpSync(join(__dirname, "release-launcher.js"), join(staging, manifest.bin.carnival));
  writeFileSync(
    join(staging, "bin", "worker.js"),
    'module.exports = require("../lib/carnival/cli/worker.js").answer;\n',
  );
  writeFileSync(join(staging, "bin", "speaker.js"), 'require("../lib/carnival/cli/speaker.js");\n');
  for (const part of ["bin/check-folder.js", "data", "docs", "README.md"])
    cpSync(join(ROOT, part), join(staging, part), { recursive: true });

  mkdirSync(dirname(join(staging, MAN_PAGE)));
  writeFileSync(join(staging, MAN_PAGE), `${manPage(createProgram(() => undefined))}\n`);

  const { name, version, description, keywords, type, bin, engines, optionalDependencies } = manifest;
  const dependencies = Object.fromEntries(
    UNBUNDLED.map((dependency) => [dependency, manifest.dependencies[dependency]]),
  );
  const released = {
    name,
    version,
    description,
    keywords,
    type,
    bin,
    man: [MAN_PAGE],
    engines,
    dependencies,
    optionalDependencies,
  };
  writeFileSync(join(staging, "package.json"), `${JSON.stringify(released, null, 2)}\n`);
}

/** esbuild leaves a few in regular expressions, and for those V8 would hold all of the text at two bytes a character. */
function escapeBeyondAscii(path: string): void {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/[\x80-\uffff]/g, escaped));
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
  // On Windows npm is a .cmd file, which only a shell can run, so its script is run directly.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Run this with npm run package.");
  execFileSync(process.execPath, [npm, "pack", "--silent", "--pack-destination", RELEASE], {
    cwd: STAGING,
    stdio: "inherit",
  });
}
