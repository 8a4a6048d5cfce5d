// `carnival join` at a test's arcade, over a simulated wire that may be tampered with.
import { schemaOf } from "../../src/cli/state-schemas";
import type { Speaker } from "../../src/sound/cue";
import { keyEvent } from "../../src/terminal/events";
import { ScriptFrontend } from "../../src/terminal/script/frontend";
import { joinWith } from "../../tools/arcade/simulated-match";
import { Emulator } from "../../tools/terminals/emulator";
import { Fair } from "./arcade";
import { tampered, type Tamper } from "./tampering";

interface Joining {
  roundTrip?: number;
  /** For what the joiner says, and for what it is told. */
  says?: Tamper;
  hears?: Tamper;
  speaker?: Speaker;
}

export async function joinFair(
  fair: Fair,
  name: string,
  { roundTrip = 60, says = (message) => message, hears, speaker }: Joining = {},
) {
  const network = fair.networkFor(
    name,
    { roundTrip, jitter: 0 },
    1,
    hears && ((wire) => tampered(wire, hears)),
  );
  const frontend = new ScriptFrontend(fair.clock, { json: true, schemaOf });
  const copied: string[] = [];
  Object.assign(frontend, { speaker, copy: (text: string) => copied.push(text) });
  const app = await joinWith(fair, async () => tampered(await network.dial(), says), "mango", frontend);
  const terminal = new Emulator();
  const draw = () => terminal.show(app.frame());
  return {
    ...{ app, network, frontend, copied },
    async presses(keys: string, milliseconds = 250) {
      for (const key of keys.split(" ").filter(Boolean)) app.handle(keyEvent(key));
      await fair.passes(milliseconds);
    },
    /** A whole frame may have to be asked for. */
    async screen() {
      await draw();
      await fair.passes(2 * roundTrip + 20);
      await draw();
      return terminal.text;
    },
  };
}

/** Alice has joined, and plays Bob, who has plain ssh. */
export async function joinedBout(joining?: Joining) {
  const fair = new Fair();
  const alice = await joinFair(fair, "alice", joining);
  const bob = await (await fair.enter("bob", { word: "mango" })).plays("enter");
  await alice.presses("enter", 3500);
  return { fair, alice, bob };
}
