// The one word after `carnival join`. None of its characters means anything to a shell.
import { createHash } from "node:crypto";
import { isIP } from "node:net";
import { Refusal } from "../engine/refusal";

export interface Invitation {
  code: string;
  address: string;
  port: number;
  /** From `keyCheckOf`. */
  keyCheck: string;
}

/** In base 36, which makes 72 bits: far more than anyone can match while a table is open. */
const KEY_CHECK_LENGTH = 14;
const MAX_LENGTH = 400;
/** The port follows the last colon, so an IPv6 address needs no brackets, which shells expand. */
const SHAPE = new RegExp(`^([a-z]+(?:-[a-z]+)+)@([a-z\\d._:-]+):(\\d{1,5})/([a-z\\d]{${KEY_CHECK_LENGTH}})$`);

/** The end of the key's SHA-256 fingerprint. */
export function keyCheckOf(publicKey: Buffer): string {
  const digest = createHash("sha256").update(publicKey).digest("hex");
  return BigInt(`0x${digest}`).toString(36).slice(-KEY_CHECK_LENGTH);
}

export const invitationText = ({ code, address, port, keyCheck }: Invitation): string =>
  `${code}@${address}:${port}/${keyCheck}`;

/** It may come with its command, in quotes, or with the capital and full stop that a chat program adds. */
export function parseInvitation(text: string): Invitation {
  const word = text
    .slice(0, MAX_LENGTH + 1)
    .toLowerCase()
    .replace(/^[\s"'`]*(carnival\s+join\s)?[\s"'`]*|[\s"'`.]+$/g, "");
  const [, code, address, port, keyCheck] = (text.length <= MAX_LENGTH && SHAPE.exec(word)) || [];
  if (!code || !address || !keyCheck || (address.includes(":") && !isIP(address)))
    throw new Refusal(
      "That is not a whole invitation. Copy the word after carnival join on the host's screen.",
    );
  if (Number(port) < 1 || Number(port) > 65535) throw new Refusal(`There is no port ${port}.`);
  return { code, address, port: Number(port), keyCheck };
}

/** True also for a part of one, which must not be dialled as if it were an arcade's address. */
export const looksLikeInvitation = (text: string): boolean =>
  /^(?!\s*ssh:\/\/).*\/|[a-z]+(-[a-z]+){4}(@|$)|^\W*carnival\s/i.test(text.slice(0, MAX_LENGTH));
