import { connect } from "node:net";
import { Client, type ClientErrorExtensions, type ConnectConfig } from "ssh2";
import { Refusal } from "../engine/refusal";
import { Unreachable, type Wire } from "../engine/wire";
import type { Address } from "./arcade-address";
import { SUBSYSTEM, wireOver } from "./channel-wire";
import { keyCheckOf, type Invitation } from "./invitation";

/** Longer than a host holds a wrong code. */
const ANSWER_MS = 8000;

const CAUSES: Readonly<Record<string, string | undefined>> = {
  ENOTFOUND: "there is no such machine",
  EAI_AGAIN: "its name cannot be looked up",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "there is no route to it",
};

interface Login extends Address, Pick<ConnectConfig, "username" | "privateKey"> {
  /** What should be there, as in "no table answers". */
  noun: string;
  /** Why the server's key is not to be trusted, or null. Nothing is sent before this is asked. */
  objectionTo(key: Buffer): string | null;
  /** What to say if the server does not let them in. */
  denied: string;
}

export interface Session {
  client: Client;
  /** Rejects with those words, if the server has no such subsystem. */
  openWire(subsystem: string, refused: string): Promise<Wire>;
}

/** Rejects with a refusal. */
export function logIn({ address, port, noun, objectionTo, denied, ...identity }: Login): Promise<Session> {
  return new Promise((resolve, reject) => {
    const socket = connect(port, address).setNoDelay(true);
    const client = new Client();
    const unreachable = (cause = `no ${noun} answers there`): Refusal =>
      new Unreachable(`Cannot reach ${address} port ${port}: ${cause}.`);
    const hangUp = (): void => {
      client.end();
      socket.destroySoon();
    };
    const openWire: Session["openWire"] = (subsystem, refused) =>
      new Promise((opened, failed) =>
        client.subsys(subsystem, (error, channel) => {
          if (!error) return opened(wireOver(channel, socket, hangUp));
          failed(socket.writable ? new Refusal(refused) : unreachable());
          socket.destroy();
        }),
      );

    client.on("close", () => reject(unreachable()));
    client.on("error", ({ level, code = "" }: NodeJS.ErrnoException & ClientErrorExtensions) => {
      const cause = code === "ECONNREFUSED" ? `no ${noun} is open there` : CAUSES[code];
      reject(level === "client-authentication" ? new Refusal(denied) : unreachable(cause));
      socket.destroy();
    });
    client.on("ready", () => resolve({ client, openWire }));
    client.connect({
      ...identity,
      sock: socket,
      readyTimeout: ANSWER_MS,
      hostVerifier(key: Buffer) {
        const objection = objectionTo(key);
        if (objection) reject(new Refusal(objection));
        return objection === null;
      },
    });
  });
}

/** Logs in at a host's table. Rejects with a refusal. */
export async function dialSsh({ code, address, port, keyCheck }: Invitation): Promise<Wire> {
  const { openWire } = await logIn({
    ...{ address, port, noun: "table", username: code },
    objectionTo: (key) =>
      keyCheckOf(key) === keyCheck
        ? null
        : `The key of ${address} is not the invitation's, so it was not told the code.`,
    denied: "The host does not know that code. Each table has a new one, so ask for it again.",
  });
  return openWire(
    SUBSYSTEM,
    "The table is full, or the host's Carnival is too old to join. Try its ssh line.",
  );
}
