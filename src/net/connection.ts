import type { Socket } from "node:net";
import { Server, type AuthContext, type Connection as Client, type ServerChannel, type Session } from "ssh2";
import type { Cancel, Clock } from "../engine/clock";
import { TokenBucket } from "../engine/token-bucket";
import type { Abilities } from "../terminal/app";
import type { Size } from "../terminal/events";
import { abilitiesOf } from "../terminal/platform";
import { MAX_UNREAD_BYTES } from "./channel-wire";
import { SshPulse, type Pulse } from "./pulse";

/** Long enough for a person to compare the fingerprint and type "yes". */
export const LOGIN_MS = 60_000;
/** The time that a client has to read our last words. */
const HANG_UP_MS = 2_000;
/** A client who sends more than this is not playing. */
export const INPUT_BYTES = { perSecond: 64_000, burst: 256_000 };
/** A client whose network has vanished is missed after half a minute. */
const KEEPALIVE = { keepaliveInterval: 5_000, keepaliveCountMax: 5 };
const USED_VARIABLES = ["LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR"];

/** The other ways of agreeing on a key take a client no time to ask for, and the server up to a second. */
const ALGORITHMS = {
  compress: ["none" as const],
  kex: ["curve25519-sha256" as const, "curve25519-sha256@libssh.org" as const, "ecdh-sha2-nistp256" as const],
};

export type ChannelRequest = { command: string } | { subsystem: string };

/** A screen that a client has asked for. */
export interface Shell {
  channel: ServerChannel;
  size: Size;
  abilities: Abilities;
  pulse: Pulse;
  /** What followed the address, as in `ssh -t HOST table mango`. */
  command?: string;
}

/**
 * One connection to an SSH server, from its first byte to its last. ssh2 refuses every request that has no listener,
 * so forwarding, signals and any second session are refused by leaving them out.
 */
export abstract class Connection {
  /** Null unless the client has asked for a terminal. */
  protected size: Size | null = null;
  private hasBegun = false;
  private cancelDeadline: Cancel;

  constructor(
    protected readonly socket: Socket,
    protected readonly clock: Clock,
    hostKey: string,
  ) {
    this.cancelDeadline = clock.after(LOGIN_MS, () => socket.destroy());
    socket.setNoDelay(true).on("close", () => {
      this.cancelDeadline();
      this.closed();
    });
    // A server for each socket is the only way to know which socket is whose.
    const config = { hostKeys: [hostKey], algorithms: ALGORITHMS, ...KEEPALIVE };
    new Server(config, (client) => this.serve(client)).injectSocket(socket);
    const input = new TokenBucket(clock, INPUT_BYTES.perSecond, INPUT_BYTES.burst);
    socket.on("data", (bytes: Buffer) => {
      if (input.exhausted || socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
      input.spend(bytes.length);
    });
    socket.on("finish", () => this.destroySoon());
  }

  protected abstract authenticate(attempt: AuthContext): void;
  protected abstract openShell(shell: Shell): void;
  protected abstract resized(size: Size): void;
  protected abstract closed(): void;

  /** What to do with the channel of a command, or of a subsystem. Without an answer it is refused. */
  protected handlerOf?(request: ChannelRequest): ((channel: ServerChannel) => void) | null;

  /** True for a command that opens a shell. */
  protected needsScreen?(command: string): boolean;

  /** It may stay for as long as it likes. */
  protected settle(): void {
    this.cancelDeadline();
  }

  protected hangUp(channel: ServerChannel, lastWords: string, exitCode = 1): void {
    const text = `${lastWords.trimEnd()}\n`;
    // A program that reads a command's output must not take an error for it.
    if (this.size) channel.write(text.replaceAll("\n", "\r\n"));
    else (exitCode === 0 ? channel : channel.stderr).write(text);
    channel.exit(exitCode);
    channel.end();
    this.destroySoon(exitCode === 0 ? LOGIN_MS : HANG_UP_MS);
  }

  protected destroySoon(milliseconds = HANG_UP_MS): void {
    this.cancelDeadline();
    if (!this.socket.destroyed)
      this.cancelDeadline = this.clock.after(milliseconds, () => this.socket.destroy());
  }

  private serve(client: Client): void {
    client.on("error", () => this.socket.destroy());
    client.on("authentication", (attempt) => this.authenticate(attempt));
    client.once("session", (accept) =>
      this.prepare(accept(), new SshPulse(client, this.clock, () => this.socket.writable)),
    );
  }

  private prepare(session: Session, pulse: Pulse): void {
    // Not every client sends its locale, and nearly every terminal is UTF-8.
    const env: Record<string, string> = { LANG: "C.UTF-8" };
    session.on("env", (accept, _reject, { key, val }) => {
      if (USED_VARIABLES.includes(key)) env[key] = val.slice(0, 100);
      accept?.();
    });
    session.on("pty", (accept, _reject, pty) => {
      this.size = { columns: pty.cols, rows: pty.rows };
      env.TERM = "term" in pty ? String(pty.term).slice(0, 100) : "";
      accept?.();
    });
    session.on("window-change", (accept, _reject, { cols, rows }) => {
      this.size &&= { columns: cols, rows };
      if (this.size) this.resized(this.size);
      accept?.();
    });
    const shell = (channel: ServerChannel, command?: string): void => {
      if (this.size && env.TERM !== "dumb")
        this.openShell({ channel, size: this.size, abilities: abilitiesOf(env), pulse, command });
      else this.hangUp(channel, "The game needs a terminal: try ssh -t.");
    };
    session.once("shell", (accept, reject) => this.begin(shell, accept, reject));
    session.once("exec", (accept, reject, { command }) =>
      this.begin(
        this.needsScreen?.(command) ? (channel) => shell(channel, command) : this.handlerOf?.({ command }),
        accept,
        reject,
      ),
    );
    session.once("subsystem", (accept, reject, { name }) =>
      this.begin(this.handlerOf?.({ subsystem: name }), accept, reject),
    );
  }

  private begin(
    handler: ((channel: ServerChannel) => void) | null | undefined,
    accept: () => ServerChannel,
    reject?: () => void,
  ): void {
    if (!handler || this.hasBegun) return reject?.();
    this.hasBegun = true;
    handler(accept().on("error", () => this.socket.destroy()));
  }
}
