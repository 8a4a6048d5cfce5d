const js = require("@eslint/js");
const ts = require("typescript-eslint");

const properties = (object, names, message) => names.map((property) => ({ object, property, message }));

const PROCESS = { name: "process", message: "Only terminal/process.ts touches the process." };

const REAL_DATE = {
  selector: "NewExpression[callee.name=Date][arguments.length=0], [object.name=Date][property.name=now]",
  message: "Ask the Clock for the date.",
};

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
  { rules: { "no-control-regex": "off" } },
  // Modules are loaded late only where that spares a command the code of the others, or blessed, or ssh2.
  {
    files: ["**/*.js", "src/cli/**", "src/ui/render/blessed.ts"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { process: "readonly", __dirname: "readonly", __filename: "readonly", describe: "readonly" },
    },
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
    rules: { "no-console": "error", "no-restricted-globals": ["error", PROCESS] },
  },
  {
    files: ["src/**"],
    ignores: ["src/terminal/system-clock.ts", "src/storage/disk/lock.ts"],
    rules: { "no-restricted-syntax": ["error", REAL_DATE] },
  },
  {
    files: ["src/engine/**", "src/games/*/rules/**"],
    ignores: ["src/engine/{calendar,clock,rule-sets}.ts"],
    rules: {
      "no-restricted-properties": ["error", ...UNREPEATABLE],
      "no-restricted-globals": ["error", PROCESS, "Date", "performance", "setTimeout", "setInterval"],
      "no-restricted-syntax": [
        "error",
        { selector: "[operator=/^\\*\\*=?$/]", message: "Multiply instead." },
        {
          selector: ":matches(BinaryExpression, SwitchCase) > Literal[value=/^(classic|deluxe(-\\d+)?)$/]",
          message: "Ask for an option of the rule set, and not for its name.",
        },
      ],
    },
  },
);
