// Compiles the program into release/package and packs it. The release starts without tsx, and so much sooner.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import manifest from "../package.json";

const ROOT = join(__dirname, "..");
const RELEASE = join(ROOT, "release");
export const STAGING = join(RELEASE, "package");

export function stageRelease(): void {
  rmSync(STAGING, { recursive: true, force: true });
  mkdirSync(join(STAGING, "bin"), { recursive: true });
  // Two folders deep, like the source that finds data/ from its own place. Packages stay outside the bundle:
  // blessed loads its terminfo by path.
  const outfile = join(STAGING, "lib", "cli", "main.js");
  buildSync({
    entryPoints: [join(ROOT, "src/cli/main.ts")],
    outfile,
    bundle: true,
    platform: "node",
    packages: "external",
  });
  writeFileSync(
    join(STAGING, manifest.bin.carnival),
    '#!/usr/bin/env node\nrequire("../lib/cli/main.js");\n',
    { mode: 0o755 },
  );
  for (const part of ["data", "docs", "README.md"])
    cpSync(join(ROOT, part), join(STAGING, part), { recursive: true });

  const { name, version, description, type, bin, engines } = manifest;
  const dependencies = Object.fromEntries(
    Object.entries(manifest.dependencies).filter(([dependency]) => dependency !== "tsx"),
  );
  const released = { name, version, description, type, bin, engines, dependencies };
  writeFileSync(join(STAGING, "package.json"), `${JSON.stringify(released, null, 2)}\n`);
}

if (require.main === module) {
  stageRelease();
  execFileSync("npm", ["pack", "--silent", "--pack-destination", RELEASE], {
    cwd: STAGING,
    stdio: "inherit",
  });
}
