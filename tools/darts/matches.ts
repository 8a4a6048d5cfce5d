// Duels between the computer and simple ways of playing.
import { firstSnapshot, Playthrough } from "../../src/engine/playthrough";
import { freshBoard } from "../../src/games/darts/boards";
import { holderOf, isLegOver, type Contest, type Move } from "../../src/games/darts/rules/contest";
import { darts } from "../../src/games/darts/rules/game";
import { newMind, think } from "../../src/games/darts/rules/opponent";
import { SOLO, type Skill, type Terms } from "../../src/games/darts/rules/setup";
import { nextTarget } from "../../src/games/darts/screens/aiming";

/** A stand-in for the person. It is asked for moves at every tick. */
type StandIn = (seed: number) => (contest: Contest) => Move[];

export const playingAs =
  (skill: Skill): StandIn =>
  (seed) => {
    let mind = newMind(seed + 1_000_000);
    return (contest) => {
      // With the order turned round, the person's turn looks like the computer's.
      const setup = { ...contest.setup, computer: skill, first: 3 - contest.setup.first };
      const thought = think(mind, { ...contest, setup });
      mind = thought.mind;
      return thought.moves;
    };
  };

/** In the hand's ticks. */
const BLIND = { aimsAt: 60, throwsAt: 90 };

/** `tab b wait 500ms space`, on every turn. */
export const blind: StandIn = () => {
  let lastTick = -1;
  return (contest) => {
    const { ticks } = contest.hand;
    const isNew = ticks !== lastTick;
    lastTick = ticks;
    if (!isNew || holderOf(contest) !== "host" || isLegOver(contest)) return [];
    const target = ticks === BLIND.aimsAt && nextTarget(contest, 1);
    if (target) return [{ type: "aim", ...target, grain: 0 }, { type: "breathe" }];
    return ticks === BLIND.throwsAt ? [{ type: "throw" }] : [];
  };
};

/** The points of the stand-in and of the computer. Seeds take turns to begin. */
export function match(standIn: StandIn, computer: Skill, seed: number): number[] {
  const terms: Terms = { ...SOLO, rules: "deluxe", players: 2, first: 1 + (seed % 2), computer };
  const setup = { ...terms, board: freshBoard(seed, terms) };
  const game = new Playthrough(darts, firstSnapshot(darts, setup, seed));
  const movesAt = standIn(seed);
  for (let outcome = game.outcome; ; outcome = game.outcome) {
    if (outcome) return outcome.points;
    for (const move of movesAt(game.state)) game.send(move);
    game.tick();
  }
}
