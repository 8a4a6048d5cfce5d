import type { Socket } from "node:net";
import { Server, type AuthContext, type Connection as Client, type ServerChannel, type Session } from "ssh2";
import type { Cancel, Clock } from "../engine/clock";
import { TokenBucket } from "../engine/token-bucket";
import type { Wire } from "../engine/wire";
import type { OpenApp } from "../terminal/app";
import type { Size } from "../terminal/events";
import { abilitiesOf } from "../terminal/platform";
import { MAX_UNREAD_BYTES, SUBSYSTEM, wireOver } from "./channel-wire";
import { isCode } from "./code";
import { SshGuestTerminal } from "./ssh-guest-terminal";

/** Long enough for a person to compare the fingerprint and type "yes". */
export const LOGIN_MS = 60_000;
export const WRONG_CODE_MS = 2_000;
/** The time that a client has to read our last words. */
const HANG_UP_MS = 2_000;
/** A client who sends more than this is not playing. */
const INPUT = { bytesPerSecond: 64_000, burst: 256_000 };
/** A guest whose network has vanished is missed after half a minute. */
const KEEPALIVE = { keepaliveInterval: 5_000, keepaliveCountMax: 5 };
const USED_VARIABLES = ["LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR"];

export interface Lobby {
  clock: Clock;
  hostKey: string;
  code: string;
  open: OpenApp;
  link(wire: Wire): void;
  placesLeft(): number;
  /** The client no longer takes up a place. */
  forget(connection: Connection): void;
}

/**
 * One connection, from its first byte to its last. ssh2 refuses every request that has no listener,
 * so commands, file transfer, forwarding and signals are refused by leaving them out.
 */
export class Connection {
  private sshGuest: SshGuestTerminal | null = null;
  private isPeer = false;
  private cancelDeadline: Cancel;
  private guessedWrong = false;

  constructor(
    private readonly socket: Socket,
    private readonly lobby: Lobby,
  ) {
    this.cancelDeadline = lobby.clock.after(LOGIN_MS, () => socket.destroy());
    socket.setNoDelay(true).on("close", () => this.closed());

    // A server for each socket is the only way to know which socket is whose.
    const config = { hostKeys: [lobby.hostKey], algorithms: { compress: ["none" as const] }, ...KEEPALIVE };
    new Server(config, (client) => this.serve(client)).injectSocket(socket);

    const input = new TokenBucket(lobby.clock, INPUT.bytesPerSecond, INPUT.burst);
    socket.on("data", (bytes: Buffer) => {
      if (input.exhausted || socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
      input.spend(bytes.length);
    });
    socket.on("finish", () => this.destroySoon());
  }

  get seated(): boolean {
    return this.sshGuest !== null || this.isPeer;
  }

  sendAway(message: string): void {
    if (this.sshGuest) this.sshGuest.end(message);
    // A peer has been told over its wire, and must get to read it.
    else if (this.isPeer) this.destroySoon();
    else this.socket.destroy();
  }

  private serve(client: Client): void {
    client.on("error", () => this.socket.destroy());
    client.on("authentication", (attempt) => this.authenticate(attempt));
    // Only the first session is listened for.
    client.once("session", (accept) => this.prepare(accept()));
  }

  private authenticate(attempt: AuthContext): void {
    const { clock, code } = this.lobby;
    if (this.guessedWrong) return;
    if (isCode(attempt.username, code)) return attempt.accept();
    // The place stays taken for the whole delay, so hanging up early makes guessing no faster.
    this.guessedWrong = true;
    clock.after(WRONG_CODE_MS, () => {
      // Clients do not try this method unless told to, so they say "Permission denied" and ask for no password.
      attempt.reject(["hostbased"]);
      this.destroySoon();
      this.lobby.forget(this);
    });
  }

  private prepare(session: Session): void {
    // Not every client sends its locale, and nearly every terminal is UTF-8.
    const env: Record<string, string> = { LANG: "C.UTF-8" };
    let size: Size | null = null;
    session.on("env", (accept, _reject, { key, val }) => {
      if (USED_VARIABLES.includes(key)) env[key] = val.slice(0, 100);
      accept?.();
    });
    session.on("pty", (accept, _reject, pty) => {
      size = { columns: pty.cols, rows: pty.rows };
      env.TERM = "term" in pty ? String(pty.term).slice(0, 100) : "";
      accept?.();
    });
    session.on("window-change", (accept, _reject, { cols, rows }) => {
      size &&= { columns: cols, rows };
      if (size) this.sshGuest?.resize(size);
      accept?.();
    });
    session.once("shell", (accept, reject) => (this.seated ? reject?.() : this.admit(accept(), size, env)));
    session.once("subsystem", (accept, reject, { name }) => {
      // One more than the table holds, since a peer's dead link may still have its place.
      if (name === SUBSYSTEM && !this.seated && this.lobby.placesLeft() >= 0) this.link(accept());
      else reject?.();
    });
  }

  private link(channel: ServerChannel): void {
    this.cancelDeadline();
    this.isPeer = true;
    this.lobby.link(wireOver(channel, this.socket, () => this.departed()));
  }

  private departed(): void {
    this.lobby.forget(this);
    this.destroySoon();
  }

  private admit(channel: ServerChannel, size: Size | null, env: Record<string, string>): void {
    const { clock, open } = this.lobby;
    if (!size || env.TERM === "dumb") return this.turnAway(channel, "The game needs a terminal: try ssh -t.");
    if (this.lobby.placesLeft() <= 0) return this.turnAway(channel, "Sorry, this table is full.");
    this.cancelDeadline();
    const departed = (): void => this.departed();
    this.sshGuest = new SshGuestTerminal(
      { clock, socket: this.socket, channel, size, abilities: abilitiesOf(env), departed },
      open,
    );
  }

  private turnAway(channel: ServerChannel, reason: string): void {
    channel.on("error", () => this.socket.destroy());
    channel.write(`${reason}\r\n`);
    channel.exit(1);
    channel.end();
    this.destroySoon();
  }

  private destroySoon(): void {
    this.cancelDeadline();
    if (!this.socket.destroyed)
      this.cancelDeadline = this.lobby.clock.after(HANG_UP_MS, () => this.socket.destroy());
  }

  private closed(): void {
    this.cancelDeadline();
    this.sshGuest?.lose();
    if (!this.guessedWrong) this.lobby.forget(this);
  }
}
