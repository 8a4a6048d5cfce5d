// One match across a link with a fixed delay, in which both people press the same keys at the same times.
import type { RuleSet } from "../../src/engine/rule-sets";
import type { Wire, WireListener } from "../../src/engine/wire";
import { hostedTable, joining, passing } from "../support/hosted";

export type End = "host" | "joiner";
export type Line = [sentAtMs: number, from: End, text: string];

/** It is no whole number of ticks, so that nothing depends on which of two timers comes first. */
const DELAY_MS = 41.3;
const KEYS: [End, string][] = [
  ["host", "n A n n enter t"],
  ["joiner", "n B o enter t"],
  ["host", "wait 2s left"],
  ["joiner", "press right"],
  ["joiner", "release right p"],
  ["host", "p wait 1s hover 30 20"],
  ["joiner", "press left"],
  ["host", "q"],
  ["joiner", "c wait 1s"],
  ["host", "hover 25 20 wait 12s"],
];

/** The end that is named in `recorded` is heard as it was recorded, whatever today's program says there. */
export async function playJoinedMatch(rules: RuleSet, recorded?: { end: End; lines: Line[] }) {
  const { host, answer } = await hostedTable({ goals: 2, level: "hard" }, { rules });
  const { clock } = host.frontend;
  const lines: Line[] = [];
  const listeners: Partial<Record<End, WireListener>> = {};
  const deliver = ([sentAt, from, text]: Line) =>
    clock.after(sentAt + DELAY_MS - clock.now(), () =>
      listeners[from === "host" ? "joiner" : "host"]!.data(Buffer.from(`${text}\n`)),
    );
  const wireAt = (end: End): Wire => ({
    listen: (listener) => (listeners[end] = listener),
    write(text) {
      lines.push([Number(clock.now().toFixed(3)), end, text.trimEnd()]);
      if (end !== recorded?.end) deliver(lines.at(-1)!);
    },
    close: () => undefined,
  });

  recorded?.lines.filter(([, from]) => from === recorded.end).forEach(deliver);
  answer(wireAt("host"));
  const joiner = await joining(host, () => Promise.resolve(wireAt("joiner")));
  for (const [end, keys] of KEYS) await passing({ host, joiner }[end].does(keys), 407);
  return { host, joiner, lines };
}
