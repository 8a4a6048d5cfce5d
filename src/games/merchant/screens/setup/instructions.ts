import { grouped } from "../../../../engine/words";
import type { Hint } from "../../../../ui/render/picture";
import { accent, bold, padEnd, tint } from "../../../../ui/render/text";
import { UPGRADE } from "../../rules/port/shipyard";

const linesOf = (topics: readonly Hint[]): string[] =>
  topics.map(([topic, text]) => `${bold(accent(padEnd(topic, 8)))}${text}`);

export const INSTRUCTIONS = linesOf([
  ["Sail", "Click the sea to steer straight at it, or a port to be piloted in."],
  ["", "By keys: arrows or Tab move a marker, Enter sails, Space heaves to."],
  ["Trade", `In port a good's letter sells one, and its capital buys one: ${accent("p")}, ${accent("P")}.`],
  ["", `Buy what a port exports, and take it where it is wanted.`],
  [
    "",
    `${accent("u")} adds ${UPGRADE.units} units of hold for ${grouped(UPGRADE.price)}. ${accent("q")} or Space leaves.`,
  ],
  ["Beware", `${tint("bad", "Land")} wrecks you, and a ${tint("bad", "black storm cloud")} (X) sinks you.`],
  ["", "White clouds are harmless. Pirates (P) take cargo if they catch you."],
  ["Winds", "The monsoon blows from the north-east in winter and the south-west"],
  ["", "in summer. Running before it is twice as fast as beating into it."],
]);

/** Where there is a choice of voyages to make room for. The rest is taught port by port. */
export const BRIEF_INSTRUCTIONS = linesOf([
  ["Sail", `Click a port or the sea, or Tab to a port and Enter. ${accent("f")} is fast time.`],
  ["Trade", `Buy what is cheap with ${accent("b")}, and sell it where it is wanted with ${accent("a")}.`],
  ["Beware", `A ${tint("bad", "black storm cloud")} (X) sinks you, and pirates (P) want your cargo.`],
  ["Winds", "North-east in winter, south-west in summer. Run before them."],
]);
