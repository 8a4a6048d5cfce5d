import { dirname } from "node:path";
import { Refusal } from "../../../engine/refusal";
import { counted } from "../../../engine/words";
import type { SshServer } from "../../../net/ssh-server";
import { ask, tell } from "../../../ui/dialogs";
import { accent, bold, dim, shown } from "../../../ui/text";
import type { Table } from "./table";

export const THIS_MACHINE = "127.0.0.1";
const DEFAULT_PORT = 2222;
const MAX_WATCHERS = 8;

/** Opens a table to guests over SSH, and closes it again. ssh2 is loaded only when a table opens. */
export class Hosting {
  port = DEFAULT_PORT;
  private server: (SshServer & { fingerprint: string }) | null = null;
  /** Changes whenever hosting stops, so that a door that opens too late is shut at once. */
  private attempt = 0;

  constructor(private readonly table: Table) {}

  /** Asks who may come, or whether to stop. */
  offer(): void {
    const { stage } = this.table.context;
    const cancel = { keys: ["esc", "q"], meaning: "cancel" } as const;
    if (this.table.remote) {
      const stop = { keys: ["y"], meaning: "stop", choose: () => this.stop() } as const;
      return ask(stage, "Stop hosting?", ["Everyone who has joined will be sent away."], [stop, cancel]);
    }
    const text = [
      "Your friend needs only ssh. Who should be able to reach the table?",
      "",
      `${accent("m")}  This machine only: another login here, or a tunnel`,
      `${accent("n")}  The local network`,
    ];
    ask(stage, "Host a table", text, [
      { keys: ["m"], meaning: "this machine", choose: () => this.openAndTell(THIS_MACHINE) },
      { keys: ["n"], meaning: "local network", choose: () => this.openAndTell(null) },
      cancel,
    ]);
  }

  /** Listens on `address`, or on this machine's address in the local network. Rejects with a refusal. */
  async open(address: string | null): Promise<void> {
    const { openSshServer } = require("../../../net/ssh-server") as typeof import("../../../net/ssh-server");
    const { seatGuest } = require("./guest-page") as typeof import("./guest-page");
    const { hostKeyIn } = require("../../../net/host-key") as typeof import("../../../net/host-key");
    const { table, port } = this;
    const attempt = ++this.attempt;
    const { privateKey, fingerprint } = hostKeyIn(dirname(table.context.stage.settings.path));
    const server = await openSshServer({
      clock: table.context.stage.clock,
      address,
      port,
      hostKey: privateKey,
      maxGuests: 1 + MAX_WATCHERS,
      open: (host) => seatGuest(table, host),
    });
    if (attempt !== this.attempt || table.play) return server.close("");
    this.server = { ...server, fingerprint };
    table.remote = { guestPresent: false };
    table.setup = { ...table.setup, computer: { top: null, bottom: null } };
    table.changed();
  }

  stop(): void {
    this.attempt++;
    this.server?.close("The host has closed the table.");
    this.server = null;
    this.table.remote = null;
    this.table.changed();
  }

  /** What to pass on to a friend, or null if the table is not open. */
  invitation(): string[] | null {
    if (!this.server) return null;
    const { command, reach, fingerprint } = this.server;
    const watchers = this.table.onlookers.size - (this.table.waitingForGuest ? 1 : 2);
    return [
      `Pass this line to your friend${watchers > 0 ? ` (${counted(watchers, "other")} watching)` : ""}:`,
      bold(accent(shown(command))),
      shown(reach),
      dim(`Host key ${fingerprint}`),
    ];
  }

  private openAndTell(address: string | null): void {
    this.open(address).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      tell(this.table.context.stage, "Cannot host", [error.message]);
    });
  }
}
