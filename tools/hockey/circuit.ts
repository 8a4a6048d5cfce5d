// How hard each rival is, and how much it helps to have learnt their habit.
import { itemAt, tenths } from "../../src/engine/numbers";
import { plainStyleOf, styleOf, setupAgainst } from "../../src/games/hockey/rules/rivals";
import { RIVALS, type Rival } from "../../src/games/hockey/rules/setup";
import { blend, type Style } from "../../src/games/hockey/rules/tactician/style";
import { BEGINNER, NEWCOMER, PRACTISED, withMouse, withTaps } from "./players";
import { playSeries, winRate } from "./series";

/** What each rival's tip tells a player to do. None changes a reaction time. */
const COUNTERS: Record<Rival, Partial<Style>> = {
  pip: { shots: "left" },
  bobo: { shots: "bank" },
  otto: { cushions: 0.7, shots: "wide" },
  vera: { lean: -9 },
  jinx: { overlooksRebound: 0 },
  rex: { drives: 1, aims: 1 },
  zora: { feints: 1 },
  mirando: { readsAim: -0.8 },
};

const MODELS = {
  beginner: BEGINNER,
  newcomer: NEWCOMER,
  improver: blend(NEWCOMER, PRACTISED, 0.5),
  practised: PRACTISED,
};

/** Each model's wins against each rival, and its largest steps from one to the next. */
export function circuit(matches: number): object[] {
  return Object.entries(MODELS).flatMap(([model, style]) =>
    Object.entries({ keys: withMouse, taps: withTaps }).map(([by, playing]) => {
      const rates = RIVALS.map((rival) =>
        winRate(playSeries(playing(style), withMouse(styleOf(rival)), setupAgainst(rival), matches)),
      );
      const steps = rates.slice(1).map((rate, index) => rate - itemAt(rates, index));
      const byRival = Object.fromEntries(RIVALS.map((rival, index) => [rival, itemAt(rates, index)]));
      return {
        model,
        by,
        ...byRival,
        easier: tenths(Math.max(0, ...steps)),
        harder: tenths(-Math.min(...steps)),
      };
    }),
  );
}

/** A habit is measured with the model that wins nearest to this share, who has most room to gain. */
const CLOSE_CONTEST = 40;

/** The control is the same change of play against the same rival with the habit taken away. */
export function habits(matches: number): object[] {
  return RIVALS.map((rival) => {
    const rate = (style: Style, against = styleOf(rival)): number =>
      winRate(playSeries(withMouse(style), withMouse(against), setupAgainst(rival), matches));
    const trials = Object.entries(MODELS).map(([model, style]) => ({ model, style, plain: rate(style) }));
    const { model, style, plain } = trials.reduce((best, trial) =>
      Math.abs(trial.plain - CLOSE_CONTEST) < Math.abs(best.plain - CLOSE_CONTEST) ? trial : best,
    );
    const learnt = { ...style, ...COUNTERS[rival] };
    const [controlPlain, controlLearnt] = [style, learnt].map((each) => rate(each, plainStyleOf(rival)));
    return {
      rival,
      model,
      plain,
      learnt: rate(learnt),
      "with no habit": `${controlPlain} to ${controlLearnt}`,
    };
  });
}
