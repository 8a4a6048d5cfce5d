import type { AddressInfo, Server } from "node:net";
import { Refusal } from "../engine/refusal";

const LISTEN_FAILURES: Readonly<Record<string, string | undefined>> = {
  EADDRINUSE: "another program is using that port; choose a different one with --port",
  EACCES: "that port needs special rights; choose one above 1023 with --port",
  EADDRNOTAVAIL: "that is not one of this machine's addresses",
};

/** Rejects with a refusal. A later error, as when no more sockets can be had, loses only that one connection. */
export function listen(server: Server, address: string, port: number): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    server.on("error", ({ code = "" }: NodeJS.ErrnoException) => {
      reject(new Refusal(`cannot listen on ${address} port ${port}: ${LISTEN_FAILURES[code] ?? code}`));
    });
    server.listen(port, address, () => resolve(server.address() as AddressInfo));
  });
}
