// What the help and the hints say at sea.
import { usualWord } from "../../../ui/play/key-words";
import type { Hint } from "../../../ui/render/picture";
import type { Help } from "../../../ui/stage/page";
import { RULES, type Options } from "../rules/rule-sets";
import type { Voyage } from "../rules/voyage";

export const FAST_KEY = "f";

export function seaHelp({ fairHelm, ownPace, hasExtras }: Options): Help {
  const fast: Hint[] = ownPace ? [[FAST_KEY, "fast time, until a storm, a sail or a landfall"]] : [];
  return {
    about: [
      `The gold ship is you, ◉ a port, P or a black sail a pirate${hasExtras ? ", another letter or a violet sail a rival" : ""}. White clouds are harmless. Black ones, X without colour, sink you. So does land.`,
    ],
    keys: [
      [
        "click",
        fairHelm ? "sail there, round any land" : "sail straight there, or by the pilot's way to a port",
      ],
      ["arrows", "move the marker"],
      ["tab", `put the marker on the next port, ${fairHelm ? "buyers" : "nearest"} first`],
      ["enter", "sail to the marker"],
      ["space", "stop, and heave to"],
      ...fast,
      ["r", "take up the course that a port interrupted"],
      ["l", "the ledger of prices, and the news"],
      ["p", "pause; you can still plan a course"],
      ["ctrl+s", "save"],
      ["q", "leave the voyage, to continue it later"],
    ],
  };
}

export function seaHints({ setup, interrupted, haste }: Voyage, isPaused: boolean): Hint[] {
  const fast: Hint[] = RULES[setup.rules].ownPace ? [[FAST_KEY, haste ? "slow" : "fast"]] : [];
  return [
    ["tab", "port"],
    ["enter", "sail"],
    ...fast,
    interrupted ? ["r", "sail on"] : ["space", "stop"],
    ["l", "ledger"],
    ["p", isPaused ? "resume" : "pause"],
    ["?", "help"],
    ["q", usualWord(setup, "quit")],
  ];
}
