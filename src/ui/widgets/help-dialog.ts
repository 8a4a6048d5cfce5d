import { accent, padEnd, widthOf } from "../render/text";
import type { Help, Page } from "../stage/page";
import { dialogPanel } from "./dialog-panel";

export function helpDialog({ about, keys }: Help, close: (dialog: Page) => void): Page {
  const keyWidth = Math.max(...keys.map(([key]) => widthOf(key)));
  const text = [
    ...about,
    "",
    ...keys.map(([key, meaning]) => `${accent(padEnd(key, keyWidth))}  ${meaning}`),
  ];
  const dialog: Page = {
    overlay: true,
    typing: true,
    picture: (size) => ({ panels: [dialogPanel(size, "Help", text, [["esc", "or any key closes this"]])] }),
    help: () => ({ about, keys }),
    key: () => close(dialog),
    pointer({ action }) {
      if (action === "click") close(dialog);
    },
  };
  return dialog;
}
