import { dirname } from "node:path";
import type { GameTypes } from "../engine/game";
import { counted } from "../engine/words";
import type { Table } from "../table/table";
import type { OpenApp } from "../terminal/app";
import { DEFAULT_PORT, THIS_MACHINE, type GuestServer } from "../terminal/guest-server";
import { ask, orExplain } from "./dialogs";
import type { Context } from "./game-module";
import { accent, bold, dim, shown } from "./text";

const MAX_WATCHERS = 8;

/** What a game adds to have guests. */
export interface GuestScreens<T extends GameTypes> {
  open: OpenApp;
  /** The setup, with the guest's side left for a person. */
  makeRoom(setup: T["setup"]): T["setup"];
}

/** Opens a table to guests, and closes it again. */
export class Hosting<T extends GameTypes> {
  port = DEFAULT_PORT;
  private server: GuestServer | null = null;
  /** Changes whenever hosting stops, so that a server that opens too late is closed at once. */
  private attempt = 0;

  constructor(
    private readonly context: Context,
    private readonly table: Table<T>,
    private readonly guests: GuestScreens<T>,
  ) {}

  /** Asks who may come, or whether to stop. */
  offer(): void {
    const { stage } = this.context;
    const cancel = { keys: ["esc", "q"], meaning: "cancel" } as const;
    if (this.server) {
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
    const { context, table, port } = this;
    const attempt = ++this.attempt;
    const server = await context.openGuestServer({
      clock: context.clock,
      address,
      port,
      keyFolder: dirname(context.stage.settings.path),
      maxGuests: 1 + MAX_WATCHERS,
      open: this.guests.open,
    });
    if (attempt !== this.attempt || table.phase !== "setup") return server.close("");
    this.server = server;
    table.choose(this.guests.makeRoom(table.setup));
    table.keepGuestSeat(true);
  }

  stop(): void {
    this.attempt++;
    this.server?.close("The host has closed the table.");
    this.server = null;
    this.table.keepGuestSeat(false);
  }

  /** What to pass on to a friend, or null if the table is not open. */
  invitation(): string[] | null {
    if (!this.server) return null;
    const { command, reach, fingerprint } = this.server;
    const watchers = this.table.seating.all.filter(({ role }) => role === "watcher").length;
    return [
      `Pass this line to your friend${watchers > 0 ? ` (${counted(watchers, "other")} watching)` : ""}:`,
      bold(accent(shown(command))),
      shown(reach),
      dim(`Host key ${fingerprint}`),
    ];
  }

  private openAndTell(address: string | null): void {
    this.open(address).catch((error: unknown) =>
      orExplain(this.context.stage, "Cannot host", () => {
        throw error;
      }),
    );
  }
}
