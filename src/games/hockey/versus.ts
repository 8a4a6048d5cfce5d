// Hockey between two people at an arcade.
import { valuesIn } from "../../engine/numbers";
import { byEnd, ENDS, type Versus } from "../../table/bouts/versus";
import type { VersusScreens } from "../../ui/bouts/bout-context";
import { joinableHockey } from "./joining";
import type { Choices } from "../../table/bouts/versus";
import { lastSetup, rememberMatch } from "./progress/remember";
import { standingOf, type Hockey } from "./rules/game";
import { matchGoals } from "./rules/match";
import { DEFAULT_SETUP, LEVELS, RANGES, type Setup } from "./rules/setup";
import { BoutRinkPage } from "./screens/remote/bout-rink-page";
import { summaryPanels } from "./screens/result/summary";
import { nearSideOf, releasesOf } from "./seats";

const ALL_LEVELS = "all three";

const choicesOf = ({ level, rounds, goals, slider, goalWidth }: Setup): Choices => ({
  Levels: level ?? ALL_LEVELS,
  "Rounds a level": rounds,
  "Goals to win": goals,
  "Slider size": slider,
  "Goal width": goalWidth,
});

export const versusHockey: Versus<Hockey> & VersusScreens<Hockey> = {
  noun: "air hockey",
  options: {
    Levels: [ALL_LEVELS, ...LEVELS],
    "Rounds a level": valuesIn(RANGES.rounds),
    "Goals to win": valuesIn(RANGES.goals),
    "Slider size": valuesIn(RANGES.slider),
    "Goal width": valuesIn(RANGES.goalWidth),
  },
  standard: choicesOf(DEFAULT_SETUP),
  lastChoices: (profile) => choicesOf(lastSetup(profile, "deluxe")),
  setupFor: (choices, { host, guest }) => ({
    ...DEFAULT_SETUP,
    rules: "deluxe",
    level: LEVELS.find((level) => level === choices.Levels) ?? null,
    rounds: Number(choices["Rounds a level"]),
    goals: Number(choices["Goals to win"]),
    slider: Number(choices["Slider size"]),
    goalWidth: Number(choices["Goal width"]),
    names: { bottom: host, top: guest },
  }),
  scoreOf: ({ results }) => byEnd((end) => matchGoals(results)[nearSideOf(end)]),
  winnerOf: (match) => ENDS.find((end) => nearSideOf(end) === standingOf(match).winner) ?? null,
  letGo: (_, end) => releasesOf(nearSideOf(end)),
  remember: rememberMatch,
  joinable: joinableHockey,
  page: (context, boutActions) => new BoutRinkPage(context, boutActions),
  pingsAt: () => ({ left: 1, top: 1 }),
  summary: summaryPanels,
};
