const js = require("@eslint/js");
const ts = require("typescript-eslint");

const GAMES = ["hockey", "darts", "merchant"];

const forbidImports = (files, folders, message) => ({
  files,
  rules: {
    "no-restricted-imports": ["error", { patterns: [{ regex: `/(${folders.join("|")})(/|$)`, message }] }],
  },
});

const properties = (object, names, message) => names.map((property) => ({ object, property, message }));

const PROCESS_STREAMS = properties(
  "process",
  ["stdin", "stdout", "stderr", "on", "once", "kill", "exit"],
  "Only terminal/process.ts touches the process.",
);

const UNREPEATABLE = [
  ...properties(
    "Math",
    "random pow exp expm1 log log2 log10 log1p hypot cbrt sin cos tan asin acos atan atan2 sinh cosh tanh".split(
      " ",
    ),
    "Results differ between runs or Node versions.",
  ),
];

module.exports = ts.config(
  { ignores: ["release"] },
  js.configs.recommended,
  ts.configs.strict,
  // A require() inside a function loads a module only for the commands that need it.
  { rules: { "@typescript-eslint/no-require-imports": "off", "no-control-regex": "off" } },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: { process: "readonly", __dirname: "readonly" } },
  },
  {
    files: ["src/**", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["test/**"],
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["src/**"],
    ignores: ["src/terminal/process.ts"],
    rules: { "no-console": "error", "no-restricted-properties": ["error", ...PROCESS_STREAMS] },
  },
  {
    files: ["src/engine/**", "src/games/*/rules/**"],
    rules: {
      "no-restricted-properties": ["error", ...PROCESS_STREAMS, ...UNREPEATABLE],
      "no-restricted-globals": ["error", "Date", "performance", "setTimeout", "setInterval"],
      "no-restricted-syntax": [
        "error",
        { selector: "[operator=/^\\*\\*=?$/]", message: "Multiply instead." },
      ],
    },
  },
  forbidImports(["src/engine/**"], ["cli", "games", "ui", "terminal", "storage"], "The engine stands alone."),
  forbidImports(["src/storage/**"], ["cli", "games", "ui", "terminal"], "Storage knows only the engine."),
  forbidImports(["src/terminal/**"], ["cli", "games", "ui", "storage"], "Terminals know only the engine."),
  forbidImports(["src/ui/**"], ["cli", "games"], "Shared screens know no game."),
  ...GAMES.flatMap((game) => {
    const strangers = ["cli", ...GAMES.filter((other) => other !== game)];
    return [
      forbidImports([`src/games/${game}/**`], strangers, "No game imports another, or the command line."),
      forbidImports(
        [`src/games/${game}/rules/**`],
        [...strangers, "ui", "terminal", "storage", "screens"],
        "Rules import only the engine and each other.",
      ),
    ];
  }),
);
