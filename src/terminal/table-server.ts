import type { Clock } from "../engine/clock";
import type { Dial, Wire } from "../engine/wire";
import type { OpenApp } from "./app";

export const THIS_MACHINE = "127.0.0.1";
export const DEFAULT_PORT = 2222;
export const PORTS = { min: 0, max: 65_535 };

export interface TableServerOptions {
  clock: Clock;
  address: string;
  port: number;
  /** Where the key that identifies this host is kept. */
  keyFolder: string;
  maxGuests: number;
  open: OpenApp;
  /** Takes a peer, who draws their own screens. */
  link(wire: Wire): void;
}

/** Gives each guest who connects an app on their own terminal. Screens know no more of the network than this. */
export interface TableServer {
  /** What a guest types, and what a peer does. */
  command: string;
  joinCommand: string;
  /** In words, who can connect. */
  reach: string;
  fingerprint: string;
  close(message: string): void;
}

/** One of this machine's addresses, and the adapter that has it. */
export interface LocalAddress {
  address: string;
  adapter: string;
}

export interface Network {
  /** Never a public one. The likeliest to be the local network is first. */
  addresses(): LocalAddress[];
  /** Rejects with a refusal. */
  openServer(options: TableServerOptions): Promise<TableServer>;
  /** Refuses text that is not an invitation. */
  dialFor(invitation: string): Dial;
}
