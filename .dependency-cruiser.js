// The layers of docs/architecture.md. Imports of types and require() calls count like any other import.

/** The folders of src/ that each may import, beside itself. */
const LAYERS = {
  engine: [],
  storage: ["engine"],
  table: ["engine", "storage"],
  sound: ["engine"],
  terminal: ["engine", "sound"],
  net: ["engine", "storage", "terminal"],
  graphics: ["engine", "terminal"],
  ui: ["engine", "graphics", "sound", "storage", "table", "terminal"],
  menu: ["engine", "graphics", "sound", "storage", "table", "terminal", "ui"],
  arcade: ["engine", "graphics", "menu", "net", "sound", "storage", "table", "terminal", "ui"],
};

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-missing-modules", { path: "^src/" }, { couldNotResolve: true }),
    forbid("source-stands-alone", { path: "^src/" }, { path: "^(tools|test)/" }),
    ...Object.entries(LAYERS).map(([layer, below]) =>
      forbid(
        `${layer}-imports-only-lower-layers`,
        { path: `^src/${layer}/` },
        { path: "^src/", pathNot: `^src/(${[layer, ...below].join("|")})/` },
      ),
    ),
    forbid(
      "a-game-knows-no-other-nor-the-network",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/(arcade|games|cli|menu|net)/", pathNot: "^src/games/$1/" },
    ),
    forbid(
      "rules-import-only-the-engine",
      { path: "^src/games/([^/]+)/rules/" },
      { path: "^src/", pathNot: "^src/(engine|games/$1/rules)/" },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
