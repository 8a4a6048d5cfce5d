import { createServer, type AddressInfo } from "node:net";
import type { Clock } from "../../engine/clock";
import { Refusal } from "../../engine/refusal";
import type { OpenShow } from "../show";
import { describeAddress, localNetworkAddress } from "./address";
import { Caller, type Reception } from "./caller";
import { newCode } from "./code";

/** Connections that have not got as far as a screen. */
export const MAX_WAITING = 12;

const LISTEN_FAILURES: Readonly<Record<string, string | undefined>> = {
  EADDRINUSE: "another program is using that port; choose a different one with --port",
  EACCES: "that port needs special rights; choose one above 1023 with --port",
  EADDRNOTAVAIL: "that is not one of this machine's addresses",
};

export interface DoorwayOptions {
  clock: Clock;
  /** Null for this machine's address in the local network. */
  address: string | null;
  port: number;
  hostKey: string;
  maxGuests: number;
  open: OpenShow;
}

/** An SSH server that offers one show and nothing else. */
export interface Doorway {
  /** What a guest types. */
  command: string;
  reach: string;
  close(message: string): void;
}

export async function openDoorway(options: DoorwayOptions): Promise<Doorway> {
  const address = options.address ?? localNetworkAddress();
  const callers = new Set<Caller>();
  const seated = (): number => [...callers].filter((caller) => caller.seated).length;
  const reception: Reception = {
    ...options,
    code: newCode(),
    hasRoom: () => seated() < options.maxGuests,
    forget: (caller) => void callers.delete(caller),
  };

  const server = createServer((socket) => {
    if (callers.size - seated() >= MAX_WAITING) socket.destroy();
    else callers.add(new Caller(socket, reception));
  });
  await new Promise<void>((resolve, reject) => {
    server.on("error", ({ code = "" }: NodeJS.ErrnoException) => {
      reject(
        new Refusal(`cannot listen on ${address} port ${options.port}: ${LISTEN_FAILURES[code] ?? code}`),
      );
    });
    server.listen(options.port, address, resolve);
  });

  const bound = server.address() as AddressInfo;
  const { destination, reach } = describeAddress(bound.address);
  return {
    command: `ssh -p ${bound.port} ${reception.code}@${destination}`,
    reach,
    close(message) {
      server.close();
      for (const caller of callers) caller.sendAway(message);
    },
  };
}
