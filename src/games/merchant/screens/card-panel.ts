import type { Size } from "../../../terminal/events";
import { centred, type Panel } from "../../../ui/render/picture";
import { accent, dim, padEnd, shown, widthOf, wrap } from "../../../ui/render/text";
import type { CardScene } from "../rules/extras-scene";

const TEXT_WIDTH = 70;

/** The choice that the player is on, and what a click on one does. A replay has neither. */
export interface CardChoice {
  selected: number;
  click(choice: number): void;
}

/** An encounter in the middle of the window: its story, and each choice beside its odds. */
export function cardPanel(size: Size, { title, text, choices }: CardScene, choice?: CardChoice): Panel {
  const labels = choices.map(({ label }, index) => `${index + 1} ${shown(label)}`);
  const labelWidth = Math.max(...labels.map(widthOf)) + 2;
  const rows = choices.flatMap(({ odds, canAfford }, index) => {
    const notes = canAfford ? odds : odds.map((line) => `${line}: you cannot`);
    const lines = notes.flatMap((line) => wrap(shown(line), TEXT_WIDTH - labelWidth));
    const label = (canAfford ? accent : dim)(labels[index] ?? "");
    const mark = index === choice?.selected ? "▸" : " ";
    return (lines.length > 0 ? lines : [""]).map((line, row) => ({
      index,
      text: `${row === 0 ? mark : " "}${padEnd(row === 0 ? label : "", labelWidth)}${canAfford ? line : dim(line)}`,
    }));
  });
  const story = [...wrap(shown(text), TEXT_WIDTH).map((line) => ` ${line}`), ""];
  const lines = [...story, ...rows.map((row) => row.text)].slice(0, size.rows - 4);
  const width = Math.max(widthOf(title) + 4, ...lines.map(widthOf)) + 3;
  return {
    ...centred({ ...size, rows: size.rows - 1 }, width, lines.length + 2),
    title: shown(title),
    border: "accent",
    lines,
    focus: story.length + rows.findIndex(({ index }) => index === (choice?.selected ?? 0)),
    click(_, line) {
      const row = rows[line - story.length];
      return void (row && choice?.click(row.index));
    },
  };
}
