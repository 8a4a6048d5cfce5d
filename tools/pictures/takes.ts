import { followsThePuck } from "./hand";
import type { Hand } from "./studio";

/** `opening` leads from the menu, unseen. `action` and `ending` are filmed, and the picture is taken between them. */
interface Take {
  seed: number;
  opening: string;
  action: string;
  ending: string;
  hand?: Hand;
}

export const TAKES: Record<string, Take> = {
  hockey: { seed: 2, opening: "r enter", action: "wait 4400ms", ending: "wait 1600ms", hand: followsThePuck },
  darts: {
    seed: 1,
    opening: `2 1 ${"down ".repeat(15)} enter h`,
    action:
      "wait 400ms tab wait 700ms tab wait 500ms space wait 900ms tab wait 500ms tab wait 500ms tab wait 600ms",
    ending: "space wait 1s",
  },
  merchant: {
    seed: 3,
    opening: "3 down enter click 39 10 wait 3s",
    action: "wait 700ms b wait 900ms q wait 200ms click 11 10 wait 2500ms",
    ending: "wait 1500ms",
  },
};
