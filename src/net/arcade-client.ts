// Logging in at an arcade, with a key of Carnival's own.
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { ClientChannel } from "ssh2";
import { Refusal } from "../engine/refusal";
import { plain } from "../engine/words";
import { isPresent, readText, writeText } from "../storage/disk/files";
import type { ArcadeAddress } from "./arcade-address";
import { fingerprintOf, keyAt } from "./host-key";
import { logIn, type Session } from "./ssh-client";

const MOST_BYTES = 1000;

export interface ArcadeCall extends ArcadeAddress {
  user: string;
  /** Where the key, and each arcade's fingerprint, are kept. */
  folder: string;
  /** The arcade was not known, and now is. */
  met(fingerprint: string): void;
}

/** As ssh does, it trusts the key that an arcade has at first, and then no other. Rejects with a refusal. */
export async function logInAtArcade({ address, port, user, folder, met }: ArcadeCall): Promise<Session> {
  const path = join(folder, "arcades", `${encodeURIComponent(address)}_${port}`);
  const known = isPresent(path) ? readText(path, MOST_BYTES).trim() : null;
  let offered = "";
  const session = await logIn({
    ...{ address, port, noun: "arcade", username: user },
    privateKey: keyAt(join(folder, "join_ed25519_key")).privateKey,
    objectionTo(key) {
      offered = fingerprintOf(key);
      if (known === null || known === offered) return null;
      return (
        `The host key of ${address} port ${port} has changed: it was ${plain(known)}, and is now ${offered}. ` +
        `Someone may be posing as that arcade. If its operator confirms the new key, delete ${path}`
      );
    },
    denied: `${address} did not let you in. A private arcade needs its code, as in carnival join CODE@${address}:${port}, and a hosted table its whole invitation.`,
  });
  if (known === null) {
    writeText(path, `${offered}\n`);
    met(offered);
  }
  return session;
}

/** Resolves to what the command printed, or rejects with that as a refusal. */
export async function runAtArcade({ client }: Session, command: string): Promise<string> {
  const channel = await new Promise<ClientChannel>((resolve, reject) =>
    client.exec(command, (error, opened) =>
      error ? reject(new Refusal("That is not an arcade.")) : resolve(opened),
    ),
  );
  const [[exitCode], output, errors] = await Promise.all([
    once(channel, "close"),
    text(channel),
    text(channel.stderr),
  ]);
  client.end();
  const answer = plain((output + errors).slice(0, MOST_BYTES).trim());
  if (exitCode !== 0) throw new Refusal(answer);
  return answer;
}
