import { itemAt } from "../../../../engine/numbers";
import { checkAim } from "../aims";
import { meetTale } from "../cards/encounters";
import { offerVote } from "../guild/vote";
import { forestalling } from "../rivals/league";
import { optionsOf } from "../rule-sets";
import { has } from "../ship";
import { isOpen, noDealings, say, type Voyage } from "../voyage";
import { middleOf, type Port } from "../world";
import { deliver, noticeboardAt } from "./contracts";
import { sendBailiffs } from "./lender";
import { AGENT_RANGE } from "./shipyard";
import { learnPrices, takeStock } from "./trade";

export function putIn(voyage: Voyage, port: number): void {
  const { world } = voyage.setup;
  const harbour = itemAt(world.ports, port);
  const goal = voyage.course?.goal ?? null;
  const isNewPort = voyage.lastPort !== port;
  voyage.interrupted = goal && "port" in goal && goal.port === port ? null : goal;
  voyage.course = null;
  voyage.port = port;
  voyage.ship = middleOf(harbour);
  if (isNewPort) voyage.dealings = noDealings(world);
  voyage.lastPort = port;
  voyage.portCalls++;
  takeStock(voyage, port);
  say(voyage, (!voyage.interrupted && forestalling(voyage, port)) || welcome(voyage, harbour));

  if (isOpen(voyage, "contracts")) noticeboardAt(voyage, port);
  if (has(voyage, "agent")) learnPrices(voyage, AGENT_RANGE);
  deliver(voyage, port);
  sendBailiffs(voyage);
  checkAim(voyage, port);
  offerVote(voyage);
  // Stepping out and back in brings no new tale, and nor does the first port.
  if (isNewPort && voyage.portCalls > 1 && !voyage.ending) meetTale(voyage);
}

function welcome({ setup, interrupted }: Voyage, { name, about, isClosed }: Port): string {
  if (interrupted) return `Welcome to ${name}. Enter takes up your course again.`;
  if (isClosed) return `${name} is closed to trade. You may shelter here.`;
  return about && optionsOf(setup).hasExtras ? `${name}. ${about}` : `Welcome to ${name}.`;
}
