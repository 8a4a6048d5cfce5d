import type { Wire } from "../../src/engine/wire";
import { Path } from "../../tools/network/path";
import { SimulatedNetwork } from "../../tools/network/simulated";
import { hostedTable, joining } from "./hosted";

/** Gets each message, and returns what is sent in its place: a message, or raw text. */
export type Tamper = (message: any) => unknown;

export function tampered(wire: Wire, tamper: Tamper): Wire {
  return {
    listen: (listener) => wire.listen(listener),
    close: () => wire.close(),
    write(line) {
      const sent = tamper(JSON.parse(line));
      wire.write(typeof sent === "string" ? sent : `${JSON.stringify(sent)}\n`);
    },
  };
}

/** Two honest programs, but for what one of them says. */
export async function dishonest(who: "host" | "joiner", tamper: Tamper, setup = {}) {
  const { host, answer } = await hostedTable({ goals: 99, ...setup }, { rules: "deluxe" });
  const said = (end: string, wire: Wire) => (end === who ? tampered(wire, tamper) : wire);
  const path = new Path(host.frontend.clock, { roundTrip: 60, jitter: 0 });
  const network = new SimulatedNetwork(path, (wire) => answer(said("host", wire)));
  return { host, network, joiner: await joining(host, async () => said("joiner", await network.dial())) };
}
