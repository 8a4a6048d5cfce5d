// Loading hundreds of files through tsx takes most of a second, so a checkout keeps one bundle of its source.
const { createHash } = require("node:crypto");
const { existsSync, mkdirSync, readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");

const ROOT = join(__dirname, "..");
/** Three folders deep, like the source that finds data/ from its own place. */
const BUNDLES = join(ROOT, "node_modules", ".cache", "carnival");

/** Of the contents, since a file's time and size can stay the same through a change. */
function sourceStamp() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) =>
    /\.(ts|js|json)$/.test(path),
  );
  const hash = createHash("sha256");
  for (const path of [
    "package.json",
    "tsconfig.json",
    "bin/bundle.js",
    ...sources.map((path) => `src/${path}`),
  ])
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  return `// Source ${hash.digest("hex")}`;
}

function build(entry, stamp) {
  const { outputFiles } = require("esbuild").buildSync({
    absWorkingDir: ROOT,
    entryPoints: [`src/cli/${entry}.ts`],
    bundle: true,
    platform: "node",
    // So that an upgrade of one needs no new bundle.
    packages: "external",
    banner: { js: stamp },
    write: false,
    logLevel: "silent",
  });
  return outputFiles[0].text;
}

/** Its path, or null if none can be made, as in a read-only folder. tsx then runs the source, or says what is wrong with it. */
function currentBundle(entry = "main") {
  const bundle = join(BUNDLES, `${entry}.js`);
  try {
    const stamp = sourceStamp();
    if (existsSync(bundle) && readFileSync(bundle, "latin1").startsWith(stamp)) return bundle;
    mkdirSync(BUNDLES, { recursive: true });
    const text = build(entry, stamp);
    if (sourceStamp() !== stamp) return null;
    require("write-file-atomic").sync(bundle, text);
    return bundle;
  } catch {
    return null;
  }
}

/** Runs a file of src/cli/, and returns its exports. */
function load(entry) {
  const bundle = currentBundle(entry);
  if (bundle) return require(bundle);
  // tsx would otherwise obey the tsconfig.json of whichever folder the player is in.
  process.env.TSX_TSCONFIG_PATH = require.resolve("../tsconfig.json");
  require("tsx/cjs");
  return require(`../src/cli/${entry}.ts`);
}

module.exports = { currentBundle, load };
