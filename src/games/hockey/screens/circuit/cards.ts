// The pieces that the circuit's pages are made of.
import type { RuleSet } from "../../../../engine/rule-sets";
import { capitalized } from "../../../../engine/words";
import type { Figure } from "../../../../graphics/drawing";
import type { Area } from "../../../../graphics/viewport";
import type { Panel } from "../../../../ui/render/picture";
import { wrap } from "../../../../ui/render/text";
import { setupAgainst, tableOf } from "../../rules/rivals";
import type { Rival } from "../../rules/setup";
import { signatureOf } from "../../rules/signatures/signature";
import { inColor } from "../names";
import { CHARACTERS } from "./characters";
import { PORTRAIT, portraitAt, type Mood } from "./portraits";
import { SIGNATURE_WORDS } from "./signature-words";

export const titleOf = (rival: Rival): string => inColor("top", CHARACTERS[rival].title);

export function tableText(rival: Rival, rules: RuleSet): string {
  const { level, layout, slider, goalWidth } = tableOf(rival, rules);
  const signature = signatureOf(setupAgainst(rival, rules));
  const twists = [
    signature && SIGNATURE_WORDS[signature].name.toLowerCase(),
    layout && `the ${layout}`,
    slider && `sliders of ${slider}`,
    goalWidth && `goals ${goalWidth} wide`,
  ];
  return [`${capitalized(level)} puck`, ...twists.filter(Boolean)].join(", ");
}

/** A portrait, as large as the area allows, with paragraphs to its right. */
export function card(
  area: Area,
  rival: Rival,
  mood: Mood,
  paragraphs: readonly string[],
): { figure: Figure; panel: Panel } {
  const scale = area.height >= 2 * PORTRAIT.height && area.width >= 4 * PORTRAIT.width ? 2 : 1;
  const indent = (PORTRAIT.width + 2) * scale;
  const width = area.width - indent;
  const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, width));
  const top = area.top + Math.max(0, Math.floor((PORTRAIT.height * scale - lines.length) / 2));
  return {
    figure: portraitAt({ ...area, scale }, rival, mood),
    panel: { left: area.left + indent, top, width, height: area.top + area.height - top, lines },
  };
}

export const spoken = (line: string): string => `"${line}"`;
