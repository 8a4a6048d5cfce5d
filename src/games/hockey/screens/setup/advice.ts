import { FAIR } from "../../../../engine/rule-sets";
import type { Panel } from "../../../../ui/render/picture";
import { accent, dim, keyLabel, padEnd, shown } from "../../../../ui/render/text";
import { RULES } from "../../rules/rule-sets";
import { signatureOf } from "../../rules/signatures/signature";
import { bindingsOn, keysText } from "../bindings";
import { signatureText } from "../circuit/signature-words";
import { briefNames, inColor } from "../names";
import { namesAt, sidesAt, type RinkContext, type SeatContext } from "../seat-context";

const LEARNING =
  "A rival guards the last three places where you scored, which are marked ×. Vary your shots, and keep the rally going: their mistakes come late. They punish a rush to the centre line.";

export function howToPlay({ table }: RinkContext): string[] {
  const cushioning = " Draw back as it lands to cushion it: then slide across to aim, and forward to strike.";
  return [
    "Hit the puck with the end of your slider to angle it, and move into it to drive it." +
      (RULES[table.setup.rules].touch ? cushioning : ""),
    "A round ends at the goal count or at 2:00. Most rounds take the level, and most levels take the match.",
  ];
}

export function signatureAdvice({ table }: SeatContext): string[] {
  const signature = signatureOf(table.setup);
  return signature ? [signatureText(signature), LEARNING] : [];
}

/** For two players at a keyboard whose terminal repeats only the last key, and reports no releases. */
export function tappingAdvice(context: SeatContext): string[] {
  const applies = sidesAt(context).length === 2 && !context.stage.reportsReleases;
  return applies ? ["Tap the keys: in this terminal, one player's key stops the other's hold."] : [];
}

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
    return ` ${inColor(side, `${padEnd(briefNames(namesAt(table), 9)[side], 9)} `)}${keys ? accent(keys) : dim(other)}`;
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
