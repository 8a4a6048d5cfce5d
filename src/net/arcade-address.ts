// How an arcade is named on a command line.
import { isIP } from "node:net";
import { Refusal } from "../engine/refusal";
import { DEFAULT_PORT, PORTS } from "../terminal/table-server";

export interface Address {
  address: string;
  port: number;
}

export interface ArcadeAddress extends Address {
  /** As for ssh: a name to suggest, or a private arcade's code. */
  user?: string | undefined;
}

const MAX_LENGTH = 300;
const SHAPE = /^(?:([^\s@]+)@)?(?:\[([\da-f:.]+)\]|([a-z\d][\w.-]*))(?::(\d{1,5}))?$/i;

/** `[USER@]ADDRESS[:PORT]`. An IPv6 address needs brackets only if it has a port. */
export function parseArcadeAddress(text: string, usualPort = DEFAULT_PORT): ArcadeAddress {
  const typed = text
    .slice(0, MAX_LENGTH + 1)
    .trim()
    .replace(/^ssh:\/\//i, "");
  const host = typed.slice(typed.lastIndexOf("@") + 1);
  const [, user, numeric, name, port] =
    SHAPE.exec(isIP(host) === 6 ? `${typed.slice(0, -host.length)}[${host}]` : typed) ?? [];
  const address = (numeric && isIP(numeric) ? numeric : name)?.toLowerCase();
  if (!address || text.length > MAX_LENGTH)
    throw new Refusal("That is not an arcade's address, such as example.org or example.org:2222.");
  if (port && (Number(port) < 1 || Number(port) > PORTS.max)) throw new Refusal(`There is no port ${port}.`);
  return { user, address, port: Number(port ?? usualPort) };
}
