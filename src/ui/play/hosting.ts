import { dirname } from "node:path";
import type { GameTypes } from "../../engine/game";
import { FAIR } from "../../engine/rule-sets";
import type { JoinableGame } from "../../table/joining/joinable";
import { PeerSeat } from "../../table/joining/peer-seat";
import type { Table } from "../../table/table";
import type { OpenApp } from "../../terminal/app";
import {
  DEFAULT_PORT,
  type Network,
  PORTS,
  type TableServer,
  THIS_MACHINE,
} from "../../terminal/table-server";
import { accent, asManyAsFit, bold, dim, shortened, shown, wrap } from "../render/text";
import { type Action, outOfFooter } from "../stage/actions";
import type { Context } from "../stage/game-module";
import { askForText, COPY_KEY, copyLine, explainIfRefused } from "../widgets/dialogs";
import { ask, CANCEL, tell } from "../widgets/questions";

export const JOIN_KEY = "j";

const TO_AN_ARCADE = "Others need an arcade: carnival serve";
const MAX_WATCHERS = 8;
const MAX_ADDRESSES = 5;

/** What a game adds to have guests. */
export interface GuestScreens<T extends GameTypes> {
  game: JoinableGame<T>;
  open: OpenApp;
  /** The setup, with the guest's side left for a person. */
  makeRoom(setup: T["setup"]): T["setup"];
}

/** Opens a table to guests, and closes it again. */
export class Hosting<T extends GameTypes> {
  port = DEFAULT_PORT;
  private server: TableServer | null = null;
  private readonly peers = new Set<PeerSeat<T>>();
  /** Changes whenever hosting stops, so that a server that opens too late is closed at once. */
  private attempt = 0;

  constructor(
    private readonly context: Context,
    private readonly network: Network,
    private readonly table: Table<T>,
    private readonly guests: GuestScreens<T>,
  ) {}

  /** Asks who may come, or whether to stop. */
  offer(): void {
    const {
      context: { stage },
      network,
    } = this;
    if (this.server) {
      const stop = { keys: ["y"], label: "stop", run: () => this.stop() };
      return ask(stage, "Stop hosting?", "Everyone who has joined will be sent away.", [stop, CANCEL]);
    }
    const addresses = network.addresses().slice(0, MAX_ADDRESSES);
    const choices = [
      { key: "m", address: THIS_MACHINE, about: "This machine only: another login here, or a tunnel" },
      ...addresses.map(({ address, adapter }, index) => ({
        key: index === 0 ? "n" : String(index + 1),
        address,
        about: `${index === 0 ? "The local network" : "Another network"}, as ${address} ${dim(`(${shortened(adapter, 28)})`)}`,
      })),
    ];
    const text = [
      "Your friend needs only ssh. Who should be able to reach the table?",
      "",
      ...choices.map(({ key, about }) => `${accent(key)}  ${about}`),
      ...(addresses.length === 0
        ? [dim("There is no local network. --listen names any other address.")]
        : []),
    ];
    const answers = choices.map(({ key, address }): Action => {
      const label = key === "m" ? "this machine" : key === "n" ? "local network" : "other";
      return { keys: [key], label, run: () => this.openAndTell(address) };
    });
    // Classic's dialog keeps its size, since a script may click on it.
    if (FAIR[this.table.setup.rules].offersMore) {
      text.push(`${accent("p")}  Another port than ${this.port}`);
      answers.push({ keys: ["p"], label: "port", run: () => this.askForPort() });
    }
    ask(stage, "Host a table", text, [...answers, CANCEL]);
  }

  /** Rejects with a refusal. */
  async open(address: string): Promise<void> {
    const { context, table, port } = this;
    const attempt = ++this.attempt;
    const server = await this.network.openServer({
      clock: context.clock,
      address,
      port,
      keyFolder: dirname(context.stage.settings.path),
      maxGuests: 1 + MAX_WATCHERS,
      open: this.guests.open,
      link: (wire) => void new PeerSeat(this.guests.game, table, context.clock, wire, this.peers),
    });
    if (attempt !== this.attempt || table.phase !== "setup") return server.close("");
    this.server = server;
    table.choose(this.guests.makeRoom(table.setup));
    table.keepGuestSeat(true);
  }

  stop(): void {
    this.attempt++;
    for (const peer of this.peers) peer.dismiss("closed");
    this.server?.close("The host has closed the table.");
    this.server = null;
    this.table.keepGuestSeat(false);
  }

  /** What to pass on to a friend, or null if the table is not open. */
  invitation(columns: number): string[] | null {
    if (!this.server) return null;
    const { command, joinCommand, reach, fingerprint } = this.server;
    const watchers = this.table.seating.all.filter(({ role }) => role === "watcher").length;
    return [
      `Pass on a line. ${accent(COPY_KEY)} copies the first; ${accent(JOIN_KEY)} the second, which has no lag:`,
      ...[command, joinCommand]
        .flatMap((line) => wrap(shown(line), columns))
        .map((line) => bold(accent(line))),
      asManyAsFit([shown(reach), TO_AN_ARCADE], " ", columns),
      dim(`Host key ${fingerprint}`) + (watchers > 0 ? ` (${watchers} watching)` : ""),
    ];
  }

  get copyActions(): Action[] {
    if (!this.server) return [];
    const copying = (key: string, label: string, line: string): Action =>
      outOfFooter({ keys: [key], label, run: () => copyLine(this.context.stage, line) });
    return [
      copying(COPY_KEY, "copy the ssh line", this.server.command),
      copying(JOIN_KEY, "copy the join line", this.server.joinCommand),
    ];
  }

  private askForPort(): void {
    const { stage } = this.context;
    askForText(stage, "Port, or 0 for any free one", String(PORTS.max).length, (text) => {
      const isPort = /^\d+$/.test(text ?? "") && Number(text) <= PORTS.max;
      if (isPort) this.port = Number(text);
      this.offer();
      if (text && !isPort)
        tell(stage, "Not a port", [`It must be a whole number, ${PORTS.min}-${PORTS.max}.`]);
    });
  }

  private openAndTell(address: string): void {
    explainIfRefused(this.context.stage, "Cannot host", this.open(address));
  }
}
