import { connect } from "node:net";
import { Client, type ClientErrorExtensions } from "ssh2";
import { Refusal } from "../engine/refusal";
import { Unreachable, type Wire } from "../engine/wire";
import { SUBSYSTEM, wireOver } from "./channel-wire";
import { keyCheckOf, type Invitation } from "./invitation";

/** Longer than a host holds a wrong code. */
const ANSWER_MS = 8000;

const CAUSES: Readonly<Record<string, string | undefined>> = {
  ECONNREFUSED: "no table is open there",
  ENOTFOUND: "there is no such machine",
  EAI_AGAIN: "its name cannot be looked up",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "there is no route to it",
};

/** Logs in at a host's table. The code is sent only once the host's key has been checked. Rejects with a refusal. */
export function dialSsh({ code, address, port, keyCheck }: Invitation): Promise<Wire> {
  return new Promise((resolve, reject) => {
    const socket = connect(port, address).setNoDelay(true);
    const client = new Client();
    const fail = (refusal: Refusal): void => {
      reject(refusal);
      socket.destroy();
    };
    const unreachable = (cause = "no table answers there"): void =>
      fail(new Unreachable(`Cannot reach ${address} port ${port}: ${cause}.`));
    const hangUp = (): void => {
      client.end();
      socket.destroySoon();
    };

    client.on("close", () => unreachable());
    client.on("error", ({ level, code: cause = "" }: NodeJS.ErrnoException & ClientErrorExtensions) => {
      if (level !== "client-authentication") return unreachable(CAUSES[cause]);
      fail(new Refusal("The host does not know that code. Each table has a new one, so ask for it again."));
    });
    client.on("ready", () =>
      client.subsys(SUBSYSTEM, (error, channel) => {
        if (!error) return resolve(wireOver(channel, socket, hangUp));
        fail(new Refusal("The table is full, or the host's Carnival is too old to join. Try its ssh line."));
      }),
    );
    client.connect({
      sock: socket,
      username: code,
      readyTimeout: ANSWER_MS,
      hostVerifier(key: Buffer) {
        const isHost = keyCheckOf(key) === keyCheck;
        if (!isHost)
          reject(new Refusal(`The key of ${address} is not the invitation's, so it was not told the code.`));
        return isHost;
      },
    });
  });
}
