// Everything in fixtures/release-1 was recorded from commit 4d48955 by tools/pins.ts. Never record it from another.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../src/cli/games";
import { answersOf, pinsIn, runPin } from "../../tools/pins";
import { FIXTURES, tempFolder } from "../support/folders";
import { listReplays, openReplay } from "../support/on-disk";
import { RELEASE_FOLDER } from "../support/release";

const FOLDER = join(FIXTURES, "release-1");
const PINS = pinsIn(FOLDER);

test.each(PINS)("$name: carnival $args answers as release 1 did", (pin) => {
  const recorded = JSON.parse(readFileSync(join(FOLDER, pin.name, "answers.json"), "utf8"));
  const { hashes, lastLine, exitCode } = answersOf(
    runPin(RELEASE_FOLDER, FOLDER, pin, tempFolder()),
    recorded.fields,
  );
  const firstLineThatDiffers = recorded.hashes.findIndex(
    (hash: string, line: number) => hash !== hashes[line],
  );
  expect({ exitCode, firstLineThatDiffers, lines: hashes.length, lastLine }).toEqual({
    exitCode: recorded.exitCode,
    firstLineThatDiffers: -1,
    lines: recorded.hashes.length,
    lastLine: recorded.lastLine,
  });
});

const REPLAYS = PINS.flatMap(({ name }) =>
  listReplays(join(FOLDER, name, "saves")).map((path) => ({ name, path })),
);

test.each(REPLAYS)("$name: the replay that release 1 left verifies", ({ path }) => {
  const { gameModule, replay } = openReplay(path, GAMES);
  expect(gameModule.report(replay.verify()).over).toBe(true);
});
