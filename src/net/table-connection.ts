import type { Socket } from "node:net";
import type { AuthContext, ServerChannel } from "ssh2";
import type { Clock } from "../engine/clock";
import type { Wire } from "../engine/wire";
import type { OpenApp } from "../terminal/app";
import type { Size } from "../terminal/events";
import { SUBSYSTEM, wireOver } from "./channel-wire";
import { isCode } from "./code";
import { type ChannelRequest, Connection, type Shell } from "./connection";
import { SshGuestTerminal } from "./ssh-guest-terminal";

export const WRONG_CODE_MS = 2_000;

export interface Lobby {
  clock: Clock;
  hostKey: string;
  code: string;
  open: OpenApp;
  link(wire: Wire): void;
  placesLeft(): number;
  /** The client no longer takes up a place. */
  forget(connection: TableConnection): void;
}

/** Someone who comes to one hosted table, by its code: for a screen, or as a peer. */
export class TableConnection extends Connection {
  private sshGuest: SshGuestTerminal | null = null;
  private isPeer = false;
  private guessedWrong = false;

  constructor(
    socket: Socket,
    private readonly lobby: Lobby,
  ) {
    super(socket, lobby.clock, lobby.hostKey);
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

  protected authenticate(attempt: AuthContext): void {
    if (this.guessedWrong) return;
    if (isCode(attempt.username, this.lobby.code)) return attempt.accept();
    // The place stays taken for the whole delay, so hanging up early makes guessing no faster.
    this.guessedWrong = true;
    this.clock.after(WRONG_CODE_MS, () => {
      // Clients do not try this method unless told to, so they say "Permission denied" and ask for no password.
      attempt.reject(["hostbased"]);
      this.departed();
    });
  }

  protected openShell(shell: Shell): void {
    if (this.lobby.placesLeft() <= 0) return this.hangUp(shell.channel, "Sorry, this table is full.");
    this.settle();
    const { clock, socket } = this;
    this.sshGuest = new SshGuestTerminal(
      { ...shell, clock, socket, departed: () => this.departed() },
      this.lobby.open,
    );
  }

  protected override handlerOf(request: ChannelRequest): ((channel: ServerChannel) => void) | null {
    // One more than the table holds, since a peer's dead link may still have its place.
    if (!("subsystem" in request) || request.subsystem !== SUBSYSTEM || this.lobby.placesLeft() < 0)
      return null;
    return (channel) => {
      this.settle();
      this.isPeer = true;
      this.lobby.link(wireOver(channel, this.socket, () => this.departed()));
    };
  }

  protected resized(size: Size): void {
    this.sshGuest?.resize(size);
  }

  protected closed(): void {
    this.sshGuest?.lose();
    if (!this.guessedWrong) this.lobby.forget(this);
  }

  private departed(): void {
    this.lobby.forget(this);
    this.destroySoon();
  }
}
