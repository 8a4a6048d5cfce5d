// Measures deluxe hockey with simulated players. `npm run balance:hockey -- skills 50` runs one part, on 50 matches a row.
// The two searches also take the names of opponents: `npm run balance:hockey -- serves blind zora`.
import { sum } from "../../src/engine/numbers";
import type { RuleSet } from "../../src/engine/rule-sets";
import { LEVELS, type Level, type Setup } from "../../src/games/hockey/rules/setup";
import { STYLES } from "../../src/games/hockey/rules/tactician/style";
import { percentile } from "../statistics";
import { blind, serves } from "./cheap-wins";
import { circuit, habits } from "./circuit";
import { FIXED_INPUTS, NEWCOMER, PRACTISED, withMouse, withTaps, type Player } from "./players";
import { DELUXE, percent, playSeries, winRate } from "./series";

const PLAYERS = {
  rookie: withMouse(STYLES.rookie),
  pro: withMouse(STYLES.pro),
  champion: withMouse(STYLES.champion),
  newcomer: withMouse(NEWCOMER),
  "tapping newcomer": withTaps(NEWCOMER),
  practised: withMouse(PRACTISED),
  cushioner: withMouse({ ...PRACTISED, cushions: 1, drives: 0, aims: 1 }),
  blocker: withMouse({ ...PRACTISED, cushions: 0, drives: 0, aims: 0 }),
  "tapping cushioner": withTaps({ ...PRACTISED, cushions: 1, drives: 0, aims: 1 }),
  "tapping blocker": withTaps({ ...PRACTISED, cushions: 0, drives: 0, aims: 0 }),
} satisfies Record<string, Player>;

type Name = keyof typeof PLAYERS;

function skills(matches: number): object[] {
  const pairs: [Name, Name][] = [
    ["pro", "rookie"],
    ["champion", "pro"],
    ["cushioner", "blocker"],
    ["tapping cushioner", "tapping blocker"],
    ["newcomer", "rookie"],
    ["tapping newcomer", "rookie"],
    ["practised", "pro"],
    ["practised", "champion"],
  ];
  return pairs.map(([bottom, top]) => {
    const series = playSeries(PLAYERS[bottom], PLAYERS[top], DELUXE, matches);
    return { bottom, top, "wins %": winRate(series), "loses %": percent(series.wins.top, matches) };
  });
}

function equals(matches: number): object[] {
  const row = (name: Name, level: Level, rules: RuleSet = "deluxe"): object => {
    const series = playSeries(PLAYERS[name], PLAYERS[name], { ...DELUXE, level, rules }, matches);
    const goals = series.rallies.length;
    return {
      both: name,
      level,
      rules,
      "median rally": percentile(series.rallies, 50),
      "goals a round": Number((goals / series.rounds).toFixed(1)),
      "0-0 %": percent(series.goallessRounds, series.rounds),
      "own shot %": percent(series.ownShots, goals),
      untouched: series.untouched,
    };
  };
  const names: Name[] = ["rookie", "pro", "champion", "newcomer", "practised"];
  // The last row is a control: the counts that should be none are many under classic.
  return [
    ...names.flatMap((name) => LEVELS.map((level) => row(name, level))),
    row("practised", "hard", "classic"),
  ];
}

const SLIDERS = [4, 5, 6, 7];
const WIDTHS = [4, 6, 8, 10, 12, 14, 17, 20, 24, 32];
/** Every size is tried this often. One at which the input wins even once gets the full count. */
const TRIAL_MATCHES = 5;

function fixed(matches: number): object[] {
  const sizes = SLIDERS.flatMap((slider) =>
    WIDTHS.map((goalWidth): Setup => ({ ...DELUXE, slider, goalWidth })),
  );
  return Object.entries(FIXED_INPUTS).flatMap(([input, player]) =>
    (["pro", "champion"] as const).map((skill) => {
      const rates = sizes.map((setup) => {
        const trial = playSeries(player, PLAYERS[skill], setup, TRIAL_MATCHES);
        const series = trial.wins.bottom === 0 ? trial : playSeries(player, PLAYERS[skill], setup, matches);
        return { setup, rate: winRate(series), untouched: series.untouched };
      });
      const worst = rates.reduce((most, next) => (next.rate > most.rate ? next : most));
      const at = worst.rate > 0 ? `slider ${worst.setup.slider}, width ${worst.setup.goalWidth}` : "";
      return {
        input,
        against: skill,
        "most wins %": worst.rate,
        at,
        untouched: sum(rates.map(({ untouched }) => untouched)),
      };
    }),
  );
}

const PARTS: Record<string, (matches: number, words: string[]) => object[]> = {
  skills,
  equals,
  fixed,
  circuit,
  habits,
  serves,
  blind,
};

const words = process.argv.slice(2);
const matches = Number(words.find((word) => /^\d+$/.test(word)) ?? 200);
const named = Object.entries(PARTS).filter(([name]) => words.includes(name));
for (const [, part] of named.length > 0 ? named : Object.entries(PARTS)) console.table(part(matches, words));
