// Plants small faults in source files, one at a time, and counts those that the nearby tests catch.
// npm run mutate -- [--concurrency N] FILE... where a FILE may end in a range of lines, such as :10-40
import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { parseArgs } from "node:util";

const ROOT = join(__dirname, "..", "..");
const LINES = /:[\d:-]+$/;

/** A game's folder, or a layer's. Its tests are in the folder of that name under test/. */
function areaOf(file: string): string {
  const area = /^src\/(games\/[^/]+|[^/]+)\//.exec(file)?.[1];
  if (area && existsSync(join(ROOT, file.replace(LINES, "")))) return area;
  throw new Error(`${file} is not a file in a folder of src/.`);
}

function testsOf(area: string): string[] {
  if (area.startsWith("games/")) return [`${area}/**/*`, "games/prizes"];
  return area === "graphics" ? ["graphics/**/*", "ui/**/*"] : [`${area}/**/*`];
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { concurrency: { type: "string" } },
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Error("Name the files to mutate, such as src/table/seats.ts.");
  const files = positionals.map((path) => relative(ROOT, path).replaceAll(sep, "/"));
  const { Stryker } = await import("@stryker-mutator/core");

  for (const area of new Set(files.map(areaOf))) {
    const report = join("reports", area.replace("games/", ""));
    await new Stryker({
      mutate: files.filter((file) => areaOf(file) === area),
      jest: { config: { testMatch: testsOf(area).map((tests) => `**/test/${tests}.test.ts`) } },
      htmlReporter: { fileName: `${report}.html` },
      jsonReporter: { fileName: `${report}.json` },
      ...(values.concurrency && { concurrency: Number(values.concurrency) }),
    }).runMutationTest();
  }
}

void main();
