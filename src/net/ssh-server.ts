import { createServer } from "node:net";
import type { TableServer, TableServerOptions } from "../terminal/table-server";
import { describeAddress } from "./address";
import { newCode } from "./code";
import { hostKeyIn } from "./host-key";
import { invitationText } from "./invitation";
import { listen } from "./listen";
import { type Lobby, TableConnection } from "./table-connection";

/** Connections that have not got as far as a screen. */
export const MAX_WAITING = 12;

/** An SSH server that offers one app, or a wire to it, and nothing else. */
export async function openSshServer(options: TableServerOptions): Promise<TableServer> {
  const { privateKey, fingerprint, alias, keyCheck } = hostKeyIn(options.keyFolder);
  const connections = new Set<TableConnection>();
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
    else connections.add(new TableConnection(socket, lobby));
  });
  const bound = await listen(server, options.address, options.port);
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
