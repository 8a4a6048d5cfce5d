import { itemAt } from "../../../../engine/numbers";
import { accent, bold, padEnd, shortened, shown, tint, widthOf } from "../../../../ui/render/text";
import { homeOf } from "../../rules/port/fit-out";
import { squaresBetween } from "../../rules/sea/ways";
import type { Voyage } from "../../rules/voyage";
import { middleOf } from "../../rules/world";
import { buyersLine } from "../prospects";

const TOPIC_WIDTH = 13;

/** Enough of a dealt voyage to make a plan: its twists, where home's exports should sell, and the pirates. */
export function outlookLines(voyage: Voyage, width: number, most: number): string[] {
  const { world, startPort } = voyage.setup;
  const home =
    startPort ?? world.ports.findIndex(({ name }) => name === homeOf(voyage.setup, voyage.seed).name);
  const { name, exports: cargoes } = itemAt(world.ports, home);
  const topic = (text: string): string => bold(accent(padEnd(text, TOPIC_WIDTH)));
  const room = width - TOPIC_WIDTH;
  const inPort = { ...voyage, port: home, ship: middleOf(itemAt(world.ports, home)) };
  const twists = voyage.twists.map(
    (twist) =>
      `${bold(tint("good", `${shown(twist.name)}.`))} ${shortened(twist.text, width - widthOf(twist.name) - 2)}`,
  );
  const trade = cargoes.map(
    (good, index) => topic(index === 0 ? name : "") + buyersLine(inPort, home, good, room),
  );
  const coasts = [...world.ports.keys()]
    .filter((port) => itemAt(world.ports, port).pirates)
    .sort((a, b) => squaresBetween(world, home, a) - squaresBetween(world, home, b))
    .map((port) => itemAt(world.ports, port).name);
  const pirates =
    topic("Pirates") + (coasts.length > 0 ? shortened(`off ${coasts.join(", ")}`, room) : "none");
  const lines = [...twists, ...trade.slice(0, Math.max(1, most - twists.length - 1)), pirates];
  return [
    ...lines,
    topic("Ledger") + `${accent("l")} shows what every port exports and wants this time.`,
  ].slice(0, most);
}
