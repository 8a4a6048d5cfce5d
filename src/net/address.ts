import { hostname, networkInterfaces } from "node:os";
import type { LocalAddress } from "../terminal/table-server";

const PRIVATE_NETWORK = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** 100.64.0.0/10, which overlay networks such as Tailscale use. */
const SHARED_NETWORK = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;
const VIRTUAL_ADAPTER =
  /vethernet|wsl|virtual|vmware|vpn|wireguard|tailscale|zerotier|^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt|ppp)/i;

export function localAddresses(): LocalAddress[] {
  const isUnlikely = ({ address, adapter }: LocalAddress): number =>
    Number(VIRTUAL_ADAPTER.test(adapter) || SHARED_NETWORK.test(address));
  return Object.entries(networkInterfaces())
    .flatMap(([adapter, addresses = []]) => addresses.map(({ address }) => ({ address, adapter })))
    .filter(({ address }) => PRIVATE_NETWORK.test(address) || SHARED_NETWORK.test(address))
    .sort((a, b) => isUnlikely(a) - isUnlikely(b));
}

/** The address that a guest should type, and in words who can get to it. */
export function describeAddress(address: string): { destination: string; reach: string } {
  if (address === "0.0.0.0" || address === "::") {
    const reach = "Open on every network that this machine is in, the internet included.";
    return { destination: localAddresses()[0]?.address ?? hostname(), reach };
  }
  if (/^(127\.|::1$)/.test(address)) {
    return { destination: address, reach: "Open to logins on this machine only." };
  }
  const who = PRIVATE_NETWORK.test(address)
    ? "everyone in the local network"
    : `anyone who can reach ${address}`;
  return { destination: address, reach: `Open to ${who}.` };
}
