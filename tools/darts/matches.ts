// Games between the computer and simple ways of playing.
import { firstSnapshot, Playthrough } from "../../src/engine/playthrough";
import { freshBoard } from "../../src/games/darts/boards";
import { darts } from "../../src/games/darts/rules/game";
import { newMind, think } from "../../src/games/darts/rules/opponent";
import { SOLO, type Skill, type Terms } from "../../src/games/darts/rules/setup";

/** The points of a stand-in for the person, who plays as one of the skills, and of the computer. Seeds take turns to begin. */
export function match(standIn: Skill, computer: Skill, seed: number): number[] {
  const terms: Terms = { ...SOLO, rules: "deluxe", players: 2, first: 1 + (seed % 2), computer };
  const setup = { ...terms, board: freshBoard(seed, terms) };
  const game = new Playthrough(darts, firstSnapshot(darts, setup, seed));
  // With the order turned round, the person's turn looks like the computer's.
  const turned = { ...setup, computer: standIn, first: 3 - setup.first };
  let mind = newMind(seed + 1_000_000);
  for (let outcome = game.outcome; ; outcome = game.outcome) {
    if (outcome) return outcome.points;
    const thought = think(mind, { ...game.state, setup: turned });
    mind = thought.mind;
    for (const move of thought.moves) game.send(move);
    game.tick();
  }
}
