import { classicUnlessNamed, filling, type Migrations } from "../../storage/saves/migration";
import type { StoredGame } from "../../storage/saves/stored-game";
import { settingsOfSet } from "../../storage/scores/leaderboard";
import { namesOf } from "./players";
import { hockey, type Hockey } from "./rules/game";
import { DEFAULT_SETUP, opponentOf, type Setup } from "./rules/setup";
import { noStats } from "./rules/stats";
import { schemas } from "./schemas";

const setup: Migrations["setup"] = (stored) => ({
  names: DEFAULT_SETUP.names,
  ...classicUnlessNamed(stored),
});
const slider = filling({ swing: { x: 0, y: 0 }, reeling: 0 });

const migrations: Migrations = {
  setup,
  state: filling(
    {
      layout: "wings",
      possession: null,
      pauses: 0,
      age: 0,
      trickShots: null,
      shootOut: null,
      soreSpots: { top: [], bottom: [] },
      hasMoved: { top: true, bottom: true },
    },
    {
      setup,
      sliders: filling({}, { top: slider, bottom: slider }),
      rally: filling({ lastTouch: null, aimedBy: null, signature: null, bend: 0, passedAt: 0 }),
      stats: filling({ touches: noStats().touches, goalMap: noStats().goalMap }),
    },
  ),
  scene: filling({ crease: 0, aim: null, touch: null, heat: 0 }),
};

const SEPARATOR = " / ";

function settingsOf({ rules, rounds, goals, slider, goalWidth, level, computer }: Setup): string[] {
  const skill = computer.top ?? computer.bottom;
  const sizes = [`rounds ${rounds}`, `goals ${goals}`, `slider ${slider}`, `width ${goalWidth}`];
  return [...(skill ? [`vs ${skill}`] : []), level ?? "all levels", ...sizes, ...settingsOfSet(rules)];
}

export const storedHockey: StoredGame<Hockey> = {
  game: hockey,
  schemas,
  migrations,
  savesAfter: (event) => event.type === "round over",
  // So that no kill takes a strike back.
  savesBetween: (before, after) =>
    Boolean(after.setup.daily?.isFirstTry && before.possession && !after.possession),
  isKept: ({ setup }) => setup.daily?.isFirstTry ?? true,
  settings: (setup) => settingsOf(setup).join(SEPARATOR),

  leaderboard: {
    file: "save_best_10.game",
    columns: [
      { name: "goals", unit: "count", best: "highest" },
      { name: "against", unit: "count", best: "lowest" },
      { name: "time", unit: "time", best: "lowest" },
    ],
    leagues: false,
    // Classic's file stays at ten lines, as in release 1.
    keepsBestOf: (settings) => settings.toLowerCase().split(SEPARATOR).includes("deluxe"),
    brief(settings) {
      const unusual = settings.split(SEPARATOR).filter((part) => !settingsOf(DEFAULT_SETUP).includes(part));
      return unusual.length > 0 ? unusual.join(", ") : "standard";
    },
  },

  scores(setup, { winner, goals, seconds, unranked }) {
    if (winner === null || unranked || setup.computer[winner]) return [];
    return [
      {
        figures: [goals[winner], goals[opponentOf(winner)], seconds],
        name: setup.names[winner] || namesOf(setup)[winner],
      },
    ];
  },
};
