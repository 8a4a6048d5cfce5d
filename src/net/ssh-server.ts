import { createServer, type AddressInfo } from "node:net";
import { Refusal } from "../engine/refusal";
import type { TableServer, TableServerOptions } from "../terminal/table-server";
import { describeAddress } from "./address";
import { newCode } from "./code";
import { Connection, type Lobby } from "./connection";
import { hostKeyIn } from "./host-key";
import { invitationText } from "./invitation";

/** Connections that have not got as far as a screen. */
export const MAX_WAITING = 12;

const LISTEN_FAILURES: Readonly<Record<string, string | undefined>> = {
  EADDRINUSE: "another program is using that port; choose a different one with --port",
  EACCES: "that port needs special rights; choose one above 1023 with --port",
  EADDRNOTAVAIL: "that is not one of this machine's addresses",
};

/** An SSH server that offers one app, or a wire to it, and nothing else. */
export async function openSshServer(options: TableServerOptions): Promise<TableServer> {
  const { privateKey, fingerprint, alias, keyCheck } = hostKeyIn(options.keyFolder);
  const { address } = options;
  const connections = new Set<Connection>();
  const seated = (): number => [...connections].filter((connection) => connection.seated).length;
  const lobby: Lobby = {
    ...options,
    hostKey: privateKey,
    code: newCode(),
    placesLeft: () => options.maxGuests - seated(),
    forget: (connection) => void connections.delete(connection),
  };

  const server = createServer((socket) => {
    if (connections.size - seated() >= MAX_WAITING) socket.destroy();
    else connections.add(new Connection(socket, lobby));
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
    command: `ssh -p ${bound.port} ${lobby.code}@${destination} -o HostKeyAlias=${alias}`,
    joinCommand: `carnival join ${invitationText({ code: lobby.code, address: destination, port: bound.port, keyCheck })}`,
    reach,
    fingerprint,
    close(message) {
      server.close();
      for (const connection of connections) connection.sendAway(message);
    },
  };
}
