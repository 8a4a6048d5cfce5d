import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { PtySession, type PtyOptions } from "../../tools/terminals/pty";
import { ROOT, tempFolder } from "./folders";
import { RELEASE_FOLDER } from "./release";

export const CARNIVAL = [process.execPath, join(RELEASE_FOLDER, "bin", "carnival.js")];
export const FROM_CHECKOUT = [process.execPath, join(ROOT, "bin", "carnival.js")];

/** Keeps a run's settings, and so its host key, inside its own folder. */
export const environmentIn = (folder: string) => ({
  PATH: process.env.PATH!,
  HOME: folder,
  XDG_CONFIG_HOME: join(folder, "config"),
});

/** Runs the real command in a folder of its own, with piped input. */
export function carnival(args: string, input: string | Buffer = "", cwd = tempFolder(), env = {}) {
  const [node, launcher] = CARNIVAL;
  const words = args.split(" ").filter(Boolean);
  const run = spawnSync(node!, [launcher!, ...words], {
    input,
    cwd,
    env: { ...environmentIn(cwd), ...env },
    encoding: "utf8",
  });
  const json = () =>
    run.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { code: run.status, out: run.stdout, err: run.stderr, json, cwd };
}

/** Runs a line of bash in which `carnival` is the real command. */
export function shell(line: string, cwd = tempFolder()) {
  const script = `carnival() { "${CARNIVAL.join('" "')}" "$@"; }\n${line}`;
  const run = spawnSync("bash", ["-c", script], { cwd, env: environmentIn(cwd), encoding: "utf8" });
  return { code: run.status, out: run.stdout, err: run.stderr, cwd };
}

const sessions: PtySession[] = [];
afterEach(() => Promise.all(sessions.splice(0).map((session) => session.stop())));

export function inTerminal(command: string[], options: PtyOptions = {}): PtySession & { cwd: string } {
  const cwd = options.cwd ?? tempFolder();
  const session = new PtySession(command, {
    ...options,
    cwd,
    env: { ...environmentIn(cwd), ...options.env },
  });
  sessions.push(session);
  return Object.assign(session, { cwd });
}

export const carnivalInTerminal = (args: string, options?: PtyOptions) =>
  inTerminal([...CARNIVAL, ...args.split(" ").filter(Boolean)], options);
