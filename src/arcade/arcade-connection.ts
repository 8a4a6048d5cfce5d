import type { Socket } from "node:net";
import { type AuthContext, type PublicKeyAuthContext, type ServerChannel, utils } from "ssh2";
import { utcToday } from "../engine/calendar";
import { Refusal } from "../engine/refusal";
import { capitalized, counted } from "../engine/words";
import { wireOver } from "../net/channel-wire";
import { isCode } from "../net/code";
import { type ChannelRequest, Connection, type Shell } from "../net/connection";
import { isBackedUp } from "../net/frame-pace";
import { fingerprintOf } from "../net/host-key";
import { type Allowance, SshGuestTerminal } from "../net/ssh-guest-terminal";
import type { Size } from "../terminal/events";
import { commandFor, USAGE } from "./commands";
import type { Account } from "./database/accounts";
import { BANNED, type Pass } from "./gate";
import { tableWord } from "./hall/words";
import { JoinerLine } from "./joining/joiner-line";
import { ARCADE_SUBSYSTEM } from "./joining/messages";
import { suggestedName, USUAL_NAME } from "./names";
import type { Venue } from "./venue";
import { type Guest, type Link, Visit } from "./visit";

/** A client offers each of its keys, and then signs with one. */
const MOST_ATTEMPTS = 24;
/** For each 80x24 of window. */
export const BYTES_A_SECOND = { text: 24_000, pixels: 300_000 };
const TABLE_COMMAND = /^\s*table(\s+|$)/i;
const EXIT = { refused: 1, usage: 2 };

/** Finds out who has connected, and gives them a visit, or the answer to a command. */
export class ArcadeConnection extends Connection {
  /** The fingerprint of the key that signed, if one did. */
  private key: string | null = null;
  private suggestion = USUAL_NAME;
  private attempts = 0;
  private visit: Visit | null = null;
  private joiner: JoinerLine | null = null;

  constructor(
    socket: Socket,
    private readonly venue: Venue,
    private readonly pass: Pass,
  ) {
    super(socket, venue.clock, venue.hostKey);
  }

  sendAway(message: string): void {
    if (this.visit) this.visit.sendAway(message);
    else this.socket.destroy();
  }

  /** The arcade is closing. */
  close(message: string): void {
    this.joiner?.noteClosing();
    this.sendAway(message);
  }

  protected authenticate(attempt: AuthContext): void {
    if (++this.attempts > MOST_ATTEMPTS) return void this.socket.destroy();
    this.mayEnter(attempt)
      // With no key, the second lets a client in without asking it anything.
      .then((mayEnter) =>
        mayEnter ? attempt.accept() : attempt.reject(["publickey", "keyboard-interactive"]),
      )
      .catch((error: unknown) => this.fail(error));
  }

  protected openShell(shell: Shell): void {
    const { socket, venue } = this;
    const { channel, command, pulse } = shell;
    const show: Link["show"] = (open, guard, departed) =>
      new SshGuestTerminal(
        {
          ...{ ...shell, socket, departed },
          size: this.size ?? shell.size,
          clock: guard.clock,
          supervisor: guard,
          allowance: allowanceAt(venue),
        },
        open,
      );
    this.answer(this.refusingOn(channel), async (known) => {
      const word =
        command === undefined
          ? undefined
          : tableWord(command.replace(TABLE_COMMAND, "") || venue.hall.newWord());
      await this.admit({ show, pulse, word }, known, () => channel.writable);
    });
  }

  protected override needsScreen(command: string): boolean {
    return TABLE_COMMAND.test(command);
  }

  protected override handlerOf(request: ChannelRequest): ((channel: ServerChannel) => void) | null {
    if ("subsystem" in request)
      return request.subsystem === ARCADE_SUBSYSTEM ? (channel) => this.greet(channel) : null;
    const command = commandFor(request.command);
    return (channel) =>
      this.answer(this.refusingOn(channel), async () => {
        if (command) this.hangUp(channel, await command(this.venue, this.key), 0);
        else this.hangUp(channel, `There is no such command here. ${USAGE}`, EXIT.usage);
      });
  }

  protected resized(size: Size): void {
    this.visit?.resize(size);
  }

  protected closed(): void {
    this.pass.giveBack();
    this.visit?.lose();
  }

  /** At a private arcade the user name is CODE or NAME+CODE, unless the key has been here before. */
  private async mayEnter(attempt: AuthContext): Promise<boolean> {
    const { invite, ask } = this.venue;
    const parts = attempt.username.split("+");
    const isInvited = invite === null || isCode(parts.at(-1) ?? "", invite);
    this.suggestion = suggestedName(invite === null || parts.length > 1 ? (parts[0] ?? "") : "");
    this.key = null;
    if (attempt.method !== "publickey") return attempt.method === "keyboard-interactive" && isInvited;
    const key = fingerprintOf(attempt.key.data);
    if (!isGenuine(attempt) || !(isInvited || (await ask("accountWithKey", key)))) return false;
    // Without a signature it only asks whether this key would do.
    if (attempt.signature) this.key = key;
    return true;
  }

  private greet(channel: ServerChannel): void {
    const { socket, venue } = this;
    const joiner: JoinerLine = new JoinerLine({
      clock: venue.clock,
      wire: wireOver(channel, socket, () => this.destroySoon()),
      allowance: allowanceAt(venue),
      isBackedUp: () => isBackedUp(socket, channel),
      resized: (size) => this.resized(size),
      greeted: (word) =>
        this.answer(
          (reason) => joiner.end(reason),
          (known) =>
            this.admit(
              { show: joiner.show.bind(joiner), pulse: joiner, joiner, word },
              known,
              () => joiner.isOpen,
            ),
        ),
    });
    this.joiner = joiner;
  }

  private refusingOn(channel: ServerChannel): (reason: string) => void {
    return (reason) => this.hangUp(channel, reason, EXIT.refused);
  }

  /** Does what was asked, unless this client is to be turned away. */
  private answer(
    refuse: (reason: string) => void,
    serve: (known: Account | undefined) => Promise<void>,
  ): void {
    const { key, pass, venue } = this;
    const checked = async (): Promise<void> => {
      if (pass.refusal) throw new Refusal(pass.refusal);
      const known = key === null ? undefined : await venue.ask("accountWithKey", key);
      if (known?.isBanned) throw new Refusal(BANNED);
      await serve(known);
    };
    checked()
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        venue.log.info({ event: "turned away", source: pass.source, reason: error.message });
        refuse(capitalized(error.message));
      })
      .catch((error: unknown) => this.fail(error));
  }

  private async admit(
    link: Omit<Link, "departed">,
    known: Account | undefined,
    isOpen: () => boolean,
  ): Promise<void> {
    const { venue, socket, pass } = this;
    const guest = await this.identify(known);
    const { account } = guest;
    const release = (): void => void (account && venue.lockers.release(account.id));
    try {
      const locker = account ? await venue.lockers.open(account.id) : venue.lockers.forVisitor();
      const visits = [...venue.present].filter((other) => account && other.account?.id === account.id).length;
      if (visits >= venue.limits["account-visits"])
        throw new Refusal(`You are here in ${counted(visits, "window")} already. Leave one, and try again.`);
      if (socket.destroyed || !isOpen()) return release();
      this.settle();
      const departed = (): void => {
        release();
        this.destroySoon();
      };
      this.visit = new Visit(venue, { ...guest, locker, source: pass.source }, { ...link, departed });
    } catch (error) {
      release();
      throw error;
    }
  }

  /** Someone who cannot have an account just now can still play. */
  private async identify(known: Account | undefined): Promise<Pick<Guest, "account" | "whyVisitor">> {
    const { key, venue, pass } = this;
    const { ask, gate, clock, log } = venue;
    if (!key) return { account: null, whyVisitor: "To be remembered, run ssh-keygen once, and come back." };
    if (known) {
      // With a full disk they must still get in.
      if (known.seen < utcToday(clock)) ask("noteSeen", known.id, utcToday(clock)).catch(() => undefined);
      return { account: known };
    }
    const whyVisitor = "No new account can be made just now: try later.";
    if (!(await gate.newAccounts.allows(pass.source))) return { account: null, whyVisitor };
    const account = await ask("createAccount", key, this.suggestion, utcToday(clock)).catch(
      (error: Error) => {
        log.error({ event: "cannot store", problem: error.message });
      },
    );
    if (account)
      log.info({ event: "new account", account: account.id, name: account.name, source: pass.source });
    return account ? { account } : { account: null, whyVisitor };
  }

  private fail(error: unknown): void {
    this.venue.log.error({ event: "error", source: this.pass.source, err: error });
    this.socket.destroy();
  }
}

function allowanceAt({ limits: { columns, rows }, allowsPixels }: Venue): Allowance {
  return {
    maxSize: { columns, rows },
    bytesPerSecond: BYTES_A_SECOND[allowsPixels ? "pixels" : "text"],
    looks: { fine: true, kitty: allowsPixels, sixel: allowsPixels },
  };
}

/** False for a kind of key that is not known, and for a signature that is wrong. */
function isGenuine({ key, signature, blob, hashAlgo }: PublicKeyAuthContext): boolean {
  const parsed = utils.parseKey(key.data);
  if (parsed instanceof Error || parsed.type !== key.algo || !parsed.getPublicSSH().equals(key.data))
    return false;
  // A failure may be an Error, which is truthy.
  return !signature || (blob !== undefined && parsed.verify(blob, signature, hashAlgo) === true);
}
