// How hard each rival is, and how much it helps to have learnt their habit.
import { itemAt, tenths } from "../../src/engine/numbers";
import { plainStyleOf, styleOf, setupAgainst } from "../../src/games/hockey/rules/rivals";
import { RIVALS, type Rival } from "../../src/games/hockey/rules/setup";
import { blend, type Style } from "../../src/games/hockey/rules/tactician/style";
import { BEGINNER, NEWCOMER, PRACTISED, withMouse, withTaps, type Player } from "./players";
import { playSeries, winRate } from "./series";

/** What each rival's tip tells a player to do. None changes a reaction time. */
const COUNTERS: Record<Rival, Partial<Style>> = {
  pip: { shots: "left" },
  bobo: { shots: "bank" },
  otto: { cushions: 0.7, shots: "wide" },
  vera: { readsAim: 1 },
  jinx: { overlooksRebound: 0 },
  rex: { drives: 1, aims: 1 },
  zora: { feints: 1 },
  mirando: { readsAim: 0 },
};

const STYLES = {
  beginner: BEGINNER,
  newcomer: NEWCOMER,
  improver: blend(NEWCOMER, PRACTISED, 0.5),
  practised: PRACTISED,
};

const MODELS = Object.entries(STYLES).flatMap(([name, style]) => [
  { model: name, style, playing: withMouse },
  { model: `${name}, by taps`, style, playing: withTaps },
]);

const rateAgainst = (rival: Rival, player: Player, matches: number, style = styleOf(rival)): number =>
  winRate(playSeries(player, withMouse(style), setupAgainst(rival), matches));

/** Each model's wins against each rival, and its largest steps from one to the next. */
export function circuit(matches: number): object[] {
  return MODELS.map(({ model, style, playing }) => {
    const rates = RIVALS.map((rival) => rateAgainst(rival, playing(style), matches));
    const steps = rates.slice(1).map((rate, index) => rate - itemAt(rates, index));
    const byRival = Object.fromEntries(RIVALS.map((rival, index) => [rival, itemAt(rates, index)]));
    return { model, ...byRival, easier: tenths(Math.max(0, ...steps)), harder: tenths(-Math.min(...steps)) };
  });
}

/** A habit is measured with the model that wins nearest to this share, who has most room to gain. */
const CLOSE_CONTEST = 40;

/** The control is the same change of play against the same rival with the habit taken away. */
export function habits(matches: number): object[] {
  return RIVALS.map((rival) => {
    const trials = MODELS.map((each) => ({
      ...each,
      plain: rateAgainst(rival, each.playing(each.style), matches),
    }));
    const { model, style, playing, plain } = trials.reduce((best, trial) =>
      Math.abs(trial.plain - CLOSE_CONTEST) < Math.abs(best.plain - CLOSE_CONTEST) ? trial : best,
    );
    const learnt = playing({ ...style, ...COUNTERS[rival] });
    const control = [playing(style), learnt].map((each) =>
      rateAgainst(rival, each, matches, plainStyleOf(rival)),
    );
    return {
      rival,
      model,
      plain,
      learnt: rateAgainst(rival, learnt, matches),
      "with no habit": control.join(" to "),
    };
  });
}
