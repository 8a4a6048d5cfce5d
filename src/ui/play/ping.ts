import type { Seating } from "../../table/seats";
import type { Panel } from "../render/picture";
import { dim, tint, widthOf } from "../render/text";

/** From here on, corrections are plain to see. */
const SLOW_MS = 200;

/** A joiner's round trip, at the top left of everyone's screen. */
export function pingPanels({ guest }: Seating, where: "in the bar" | "under the bar"): Panel[] {
  const ping = guest?.joiner?.ping ?? null;
  if (ping === null) return [];
  const line = ` ${dim("ping")} ${tint(ping < SLOW_MS ? "dim" : "bad", `${ping} ms`)}`;
  const panel = { left: 0, width: widthOf(line), height: 1, lines: [line] };
  return [where === "in the bar" ? { ...panel, top: 0, ground: "bar" } : { ...panel, top: 1 }];
}
