import type { HostPage } from "../../src/games/hockey/screens/host-page";
import type { OpenApp } from "../../src/terminal/app";
import { ScriptFrontend } from "../../src/terminal/script";
import type { Stage } from "../../src/ui/stage";
import { atHockey, Person, type PlayerOptions } from "./player";

/** A hosted table with no network: guests get their screens straight from it. */
export async function hostedTable(setup = {}, options: PlayerOptions = {}) {
  let openGuest!: OpenApp;
  const host = atHockey(setup, {
    ...options,
    network: {
      async openServer({ open }) {
        openGuest = open;
        return { command: "ssh the-code@here", reach: "", fingerprint: "", close: () => undefined };
      },
    },
  });
  await (host.stage.top as HostPage).hosting.open("here");
  const join = (): Person => {
    const frontend = Object.assign(new ScriptFrontend(), { clock: host.frontend.clock });
    return new Person(frontend, openGuest(frontend) as Stage);
  };
  return { host, join };
}
