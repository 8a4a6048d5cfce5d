// The real command and its child, with a stand-in for the audio library, so that no test needs a device or is heard.
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { environmentIn, inTerminal, shell } from "../support/command";
import { ROOT, tempFolder } from "../support/folders";
import { RELEASE_FOLDER } from "../support/release";

const NOTES_ITS_PID = 'require("fs").writeFileSync("pid", String(process.pid));';
const WORKING = `${NOTES_ITS_PID} setInterval(() => {}, 1000);
  process.on("SIGHUP", () => {});
  const connect = () => {};
  exports.AudioContext = class {
    sampleRate = 8000;
    get currentTime() { return process.uptime(); }
    close() {}
    createBuffer = () => ({ copyToChannel() {} });
    createBufferSource = () => ({ connect, start: () => require("fs").writeFileSync("played", "") });
    createGain = () => ({ connect });
  };`;

/** The release, installed with that as its library. */
function installedWith(library: string | null) {
  const cwd = tempFolder();
  cpSync(RELEASE_FOLDER, join(cwd, "carnival"), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(ROOT, "node_modules", "blessed"), join(cwd, "node_modules", "blessed"));
  if (library !== null) writeFileSync(join(cwd, "node_modules", "node-web-audio-api.js"), library);
  const command = [process.execPath, join(cwd, "carnival", "bin", "carnival.js")];
  const has = (file: string) => existsSync(join(cwd, file));
  const childRuns = () =>
    /^[^Z]/.test(shell(`ps -o stat= -p ${readFileSync(join(cwd, "pid"), "utf8")}`).out.trim());
  return { cwd, command, has, childRuns };
}

async function inMatch(library: string | null, flag = "--sound") {
  const installed = installedWith(library);
  const game = inTerminal([...installed.command, "hockey", "--watch", "pro,pro", flag], {
    cwd: installed.cwd,
  });
  await game.until("to start");
  return { ...installed, game };
}

test.each(["quitting", "SIGTERM", "SIGKILL", "muting"])(
  "a match is played, and the child ends with %s",
  async (how) => {
    const { game, has, childRuns } = await inMatch(WORKING);
    game.send("t");
    await game.until(() => has("played"));
    expect(childRuns()).toBe(true);
    if (how.startsWith("SIG")) game.pty.kill(how);
    else game.send(how === "muting" ? "\x0e" : "\x03");
    await game.until(() => !childRuns());
  },
);

test.each([
  ["node-web-audio-api is not installed", null],
  [
    "there is no sound device",
    'exports.AudioContext = class { constructor() { console.error("ALSA lib"); throw new Error(); } };',
  ],
  ["its player has stopped", 'console.log("ALSA lib"); process.kill(process.pid, "SIGKILL");'],
])("No sound: %s, says the game, and plays on", async (cause, library) => {
  const { game } = await inMatch(library);
  await game.until(`No sound: ${cause}`);
  game.send("t");
  await game.until("0 - 0");
  expect(game.output).not.toContain("ALSA");
});

test("a library that hangs holds up neither play nor quitting, and is ended", async () => {
  const { game, has, childRuns } = await inMatch(`${NOTES_ITS_PID} for (;;);`);
  await game.until(() => has("pid"));
  game.send("t");
  await game.until("0 - 0");
  game.send("\x03");
  expect(await game.exited).toBe(130);
  await game.until(() => !childRuns());
});

test("a script makes no sound, and --no-sound wins over the settings", async () => {
  const { cwd, command, has } = installedWith(WORKING);
  const folder = join(environmentIn(cwd).XDG_CONFIG_HOME, "carnival");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "settings.json"),
    '{ "format": "carnival settings", "version": 3, "sound": true }',
  );
  expect(shell(`echo 't wait 9s' | ${command.join(" ")} hockey --sound`, cwd)).toMatchObject({
    code: 0,
    err: "",
  });
  const quiet = inTerminal([...command, "--no-sound"], { cwd });
  await quiet.until("Settings");
  quiet.send("6");
  await quiet.until("Sound: off");
  expect(has("pid")).toBe(false);
  await inTerminal(command, { cwd }).until(() => has("pid"));
});
