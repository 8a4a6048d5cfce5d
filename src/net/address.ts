import { hostname, networkInterfaces } from "node:os";
import { Refusal } from "../engine/refusal";

const PRIVATE_NETWORK = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

function findLocalNetworkAddress(): string | undefined {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .find(({ address }) => PRIVATE_NETWORK.test(address))?.address;
}

/** Never a public address: the host has agreed to the local network and no more. */
export function localNetworkAddress(): string {
  const address = findLocalNetworkAddress();
  if (!address)
    throw new Refusal("this machine has no address in a local network; --listen ADDRESS names another");
  return address;
}

/** The address that a guest should type, and in words who can get to it. */
export function describeAddress(address: string): { destination: string; reach: string } {
  if (address === "0.0.0.0" || address === "::") {
    const reach = "Open on every network that this machine is in, the internet included.";
    return { destination: findLocalNetworkAddress() ?? hostname(), reach };
  }
  if (/^(127\.|::1$)/.test(address)) {
    return { destination: address, reach: "Open to this machine only: another login here, or a tunnel." };
  }
  const who = PRIVATE_NETWORK.test(address)
    ? "everyone in the local network"
    : `anyone who can reach ${address}`;
  return { destination: address, reach: `Open to ${who}.` };
}
