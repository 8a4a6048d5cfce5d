import { FAIR } from "../../../../engine/rule-sets";
import type { Panel } from "../../../../ui/render/picture";
import { accent, dim, fit, keyLabel, padEnd, shown } from "../../../../ui/render/text";
import { bindingsOn, keysText } from "../bindings";
import { inColor } from "../names";
import { namesAt, sidesAt, type SeatContext } from "../seat-context";

/** The welcome screen's list of who steers with what. */
export function keysPanel(context: SeatContext, left: number, top: number): Panel {
  const { table, seat } = context;
  const bindings = bindingsOn(context.stage);
  const sides = sidesAt(context);
  const [topKeys, bottomKeys] = [shown(keysText(bindings, "top")), shown(keysText(bindings, "bottom"))];
  const own = sides.length === 2 ? { top: topKeys, bottom: `${bottomKeys} or mouse` } : null;
  const players = (["top", "bottom"] as const).map((side) => {
    const keys = own?.[side] ?? (sides.includes(side) ? `${bottomKeys}, ${topKeys}, mouse` : "");
    const other = table.setup.computer[side] ? "the computer" : "elsewhere";
    return ` ${inColor(side, `${fit(namesAt(table)[side].split(" ")[0] ?? "", 9)} `)}${keys ? accent(keys) : dim(other)}`;
  });
  const command = (label: string, key: string): string => ` ${padEnd(label, 10)}${accent(keyLabel(key))}`;
  const save = seat.role === "host" ? [command("Save", "ctrl+s")] : [];
  const layouts = seat.role === "host" ? ` ${dim("Not QWERTY? Press")} ${accent("k")}` : "";
  const lines = [
    ...players,
    layouts,
    command("Pause", bindings.pause),
    ...save,
    command(FAIR[table.setup.rules].hasUsualWords ? "Leave" : "Quit", bindings.quit),
  ];
  return { left, top, width: 36, height: 8, lines, border: "faint", title: "Keys" };
}
