import type { Abilities } from "./app";

type Environment = Readonly<Record<string, string | undefined>>;

/** Where a terminal is, handed in so that every system can be tested on any. */
export interface Platform {
  /** As `process.platform` names it. */
  os: string;
  nodeVersion: string;
  env: Environment;
}

/** The ways of asking a terminal for key releases. */
export type KeyProtocol = "kitty" | "win32";

/** Nearly every terminal has 256 colours whatever its name, so the exceptions are listed instead. */
export function abilitiesOf(env: Environment, os = ""): Abilities {
  const term = env.TERM ?? "";
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Node writes to a Windows console in UTF-16, whatever its code page, and a Mac's terminals start in UTF-8.
  const unicode = os === "win32" || (locale ? /utf-?8/i.test(locale) : os === "darwin");
  if (env.NO_COLOR || /^vt\d|-m(ono)?$/.test(term)) return { colors: 0, unicode };
  return { colors: /^(linux|ansi|cons25)$|-(8|16)?color$/.test(term) ? 16 : 256, unicode };
}

/** On Windows, Node before 22.17 and 24.2 makes up its own sequences for keys, and drops all other input. */
export function hasOnlyKeys({ os, nodeVersion }: Platform): boolean {
  const [major = 0, minor = 0] = nodeVersion.split(".").map(Number);
  const passesInputOn = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  return os === "win32" && !passesInputOn;
}

export function keyProtocolsOf(platform: Platform): KeyProtocol[] {
  if (hasOnlyKeys(platform)) return [];
  // Windows Terminal sets WT_SESSION in WSL too.
  return platform.os === "win32" || platform.env.WT_SESSION ? ["kitty", "win32"] : ["kitty"];
}

/** Which terminal this seems to be. A multiplexer comes first, since it inherits the variables of the one outside. */
export function terminalNameIn(env: Environment): string {
  if (env.TMUX || env.STY || env.ZELLIJ || /^(screen|tmux)/.test(env.TERM ?? ""))
    return "tmux, screen or zellij";
  if (env.TERM_PROGRAM) return env.TERM_PROGRAM.replace("iTerm.app", "iTerm2");
  if (/kitty|foot|alacritty|ghostty/.test(env.TERM ?? "")) return env.TERM ?? "";
  return env.WT_SESSION ? "Windows Terminal" : env.KONSOLE_VERSION ? "Konsole" : env.VTE_VERSION ? "VTE" : "";
}
