import { setImmediate as nextTurn } from "node:timers/promises";
import type { Dial, Wire } from "../../src/engine/wire";
import type { HostPage } from "../../src/games/hockey/screens/host-page";
import type { OpenApp } from "../../src/terminal/app";
import { ScriptFrontend } from "../../src/terminal/script/frontend";
import type { Stage } from "../../src/ui/stage/stage";
import { Path, TYPICAL } from "../../tools/network/path";
import { SimulatedNetwork } from "../../tools/network/simulated";
import { atHockey, Person, type Player, type PlayerOptions } from "./player";

/** A hosted table with no network: guests get their screens straight from it. */
export async function hostedTable(setup = {}, options: PlayerOptions = {}) {
  let openGuest!: OpenApp;
  let answer!: (wire: Wire) => void;
  const host = atHockey(setup, {
    ...options,
    network: {
      async openServer({ open, link }) {
        [openGuest, answer] = [open, link];
        return {
          command: "ssh the-code@here",
          joinCommand: "carnival join the-word",
          reach: "",
          fingerprint: "",
          close: () => undefined,
        };
      },
    },
  });
  await (host.stage.top as HostPage).hosting.open("here");
  const join = (): Person => {
    const frontend = new ScriptFrontend(host.frontend.clock);
    return new Person(frontend, openGuest(frontend) as Stage);
  };
  return { host, join, answer };
}

/** Lets time pass, and the promises that wait on it. */
export async function passing({ frontend }: Person, milliseconds: number): Promise<void> {
  for (let left = milliseconds; left > 0; left -= 50) {
    await nextTurn();
    frontend.clock.advance(Math.min(50, left));
  }
  await nextTurn();
}

/** Someone on another machine, who has pasted an invitation on their welcome screen. */
export async function joining(host: Person, dial: Dial, options: PlayerOptions = {}): Promise<Player> {
  const { clock } = host.frontend;
  const joiner = atHockey({}, { rules: "deluxe", clock, network: { dialFor: () => dial }, ...options });
  await passing(joiner.does("j x enter"), 1500);
  return joiner;
}

/** A deluxe table with a joiner in the guest's seat, across a simulated network. */
export async function joinedTable(setup = {}, conditions = TYPICAL) {
  const { host, join, answer } = await hostedTable(setup, { rules: "deluxe" });
  const network = new SimulatedNetwork(new Path(host.frontend.clock, conditions), answer);
  return { host, join, answer, network, joiner: await joining(host, network.dial) };
}
