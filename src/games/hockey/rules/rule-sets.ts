import type { RuleRow, RuleSet } from "../../../engine/rule-sets";

interface Options {
  /** Whether the mouse may aim within a cell. */
  exactPointer: boolean;
  /** The time to find the puck before play goes on. */
  readyMs: Record<"pause" | "giving up", number>;
  /** Hard's two obstacles. Diamonds send a shot onward, and change places each round. */
  obstacles: "blocks" | "diamonds";
  /** Whether a slider is kept back from a goal that it could otherwise close. */
  crease: boolean;
  /** After a goal the puck flies at whoever conceded, or waits for them to strike it. */
  serve: "flying" | "struck";
  /** Whether a hit goes by the slider's last few moments, so that it can cushion the puck, and not by this tick alone. */
  touch: boolean;
  /** The share of a driven shot's extra speed that is left after each tick. */
  boostKept: number;
  /** Whether a long rally speeds the puck up. */
  heatsUp: boolean;
  /** Whether play stops for match point, and for the goal that ends a round. */
  climax: boolean;
  /** The computer player that knows these rules. */
  computer: "blocker" | "tactician";
  /** Whether a trapped puck also shoves off a slider that pinches it from across the centre line. */
  shovesBoth: boolean;
  /** Whether a win can go unranked: for pausing too often against the computer, or for never moving. */
  ranksEarnedWins: boolean;
  /** Whether a match against the computer that is left counts as lost, until it is finished. */
  countsLeaving: boolean;
  /** Whether the goals that each side lets in are kept, for a computer player to learn from. */
  keepsSoreSpots: boolean;
  /** Whether each rival after the first has a shot or a table of their own, and the strength that suits it. */
  signatures: boolean;
  /** Whether the first rival waits for a move before the match begins. */
  waitsForPupil: boolean;
  /** Whether a drawn match against a rival goes to a shoot-out. */
  shootOut: boolean;
  /** Whether a match can be ended once two levels have settled it. */
  endsEarly: boolean;
  /** Whether a press has its long first stride only from rest. Otherwise a press in every tick gains a third. */
  capsSpeed: boolean;
}

const CLASSIC: RuleRow<Options> = {
  version: 1,
  exactPointer: false,
  readyMs: { pause: 0, "giving up": 1000 },
  obstacles: "blocks",
  crease: false,
  serve: "flying",
  touch: false,
  boostKept: 0.975,
  heatsUp: false,
  climax: false,
  computer: "blocker",
  shovesBoth: false,
  ranksEarnedWins: false,
  countsLeaving: false,
  keepsSoreSpots: false,
  signatures: false,
  waitsForPupil: false,
  shootOut: false,
  endsEarly: false,
  capsSpeed: false,
};

const DELUXE_2: RuleRow<Options> = {
  ...CLASSIC,
  version: 2,
  exactPointer: true,
  readyMs: { pause: 1000, "giving up": 1000 },
  obstacles: "diamonds",
  crease: true,
  serve: "struck",
  touch: true,
  boostKept: 0.99,
  heatsUp: true,
  climax: true,
  computer: "tactician",
};

export const RULES: Record<RuleSet, RuleRow<Options>> = {
  classic: CLASSIC,
  "deluxe-2": DELUXE_2,
  deluxe: {
    ...DELUXE_2,
    version: 3,
    shovesBoth: true,
    ranksEarnedWins: true,
    countsLeaving: true,
    keepsSoreSpots: true,
    signatures: true,
    waitsForPupil: true,
    shootOut: true,
    endsEarly: true,
    capsSpeed: true,
  },
};
