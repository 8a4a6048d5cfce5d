// The picture at the head of each of the manual's pages for players, by its file's name.
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../../src/engine/numbers";
import { scriptClock } from "../../src/terminal/system-clock";
import { SimulatedArcade } from "../arcade/simulated";
import { PICTURE_DAY, Studio } from "./studio";

type Pose = (atHome: (isHost?: boolean) => Studio) => Studio | Promise<Studio>;

const NAMES = ["alice", "bob", "carol", "dave", "erin"];

/** Each plays their scripts in turn, and the picture is of the first. */
async function atArcade(
  word: string | undefined,
  scriptsOf: (guest: number) => string[],
  last: string,
): Promise<Studio> {
  const arcade = new SimulatedArcade(scriptClock(PICTURE_DAY));
  const plays = async (studio: Studio, script: string): Promise<Studio> => {
    studio.play(script);
    await arcade.passes(500);
    return studio;
  };
  const guests: Studio[] = [];
  for (const [guest, name] of NAMES.entries()) {
    const studio = await Studio.atArcade(arcade, name, word);
    for (const script of ["", ...scriptsOf(guest)]) await plays(studio, script);
    guests.push(studio);
  }
  return plays(itemAt(guests, 0), last);
}

export const STILLS: Record<string, Pose> = {
  menu: (atHome) => atHome(),
  circuit: (atHome) => atHome().play("r"),
  "trick-shots": (atHome) => atHome().play("h wait 300ms left wait 300ms left wait 600ms"),
  port: (atHome) => atHome().play("3 down enter tab enter until page = port wait 1s"),
  settings: (atHome) => atHome().play("6"),
  async invitation(atHome) {
    const studio = atHome(true).play("1 h m");
    // The table really opens, on this machine alone.
    await sleep(2000);
    return studio;
  },
  boards: () =>
    atArcade(undefined, (guest) => ["d", `${`${"tab ".repeat(guest)}space `.repeat(3)} wait 3s`, "q"], "b"),
  cup: () => atArcade("mango", () => [], "u"),
};
