import { isDeepStrictEqual } from "node:util";
import { GAMES } from "../../src/cli/games";
import { between, chance, makeDice, pick, wholeBetween, type Dice } from "../../src/engine/dice";
import { unpackReel } from "../../src/engine/film";
import { firstSnapshot, Playthrough } from "../../src/engine/playthrough";
import { RULE_SETS } from "../../src/engine/rule-sets";
import { verify } from "../../src/engine/verify";
import { newBoard } from "../../src/games/darts/boards";
import { ladderSetup } from "../../src/games/darts/puzzles";
import { SOLO } from "../../src/games/darts/rules/setup";
import { dailySetup } from "../../src/games/hockey/progress/daily";
import { DIRECTIONS, PUSHES } from "../../src/games/hockey/rules/physics/slider";
import { setupAgainst } from "../../src/games/hockey/rules/rivals";
import { DEFAULT_SETUP } from "../../src/games/hockey/rules/setup";
import { FITTINGS } from "../../src/games/merchant/rules/cards/tales";
import { TWO_YEARS } from "../../src/games/merchant/rules/setup";
import { check } from "../../src/storage/disk/schema";
import { WORLD } from "../support/player";

interface Trial {
  game: string;
  setup: any;
  commands(dice: Dice, state: any): any[];
}

const dartsSetup = (hand: string) => ({ ...SOLO, board: newBoard(3), players: 2, hand });
const point = (dice: Dice) => ({ x: between(dice, 0, 90), y: between(dice, 0, 90) });

const steering = (dice: Dice) =>
  chance(dice, 0.1) ? [{ type: pick(dice, PUSHES), side: "bottom", direction: pick(dice, DIRECTIONS) }] : [];

/** A new game needs a row here: a short setup, and some random play. */
const TRIALS: Trial[] = [
  {
    game: "hockey",
    setup: { ...DEFAULT_SETUP, goals: 2, computer: { top: "pro", bottom: null } },
    commands: steering,
  },
  { game: "hockey", setup: { ...setupAgainst("jinx"), goals: 2 }, commands: steering },
  {
    game: "hockey",
    setup: dailySetup({ date: "2027-03-01", isFirstTry: false }, "deluxe"),
    commands: steering,
  },
  { game: "darts", setup: dartsSetup("typed"), commands: (dice) => [{ type: "throw at", ...point(dice) }] },
  {
    game: "darts",
    setup: ladderSetup(72),
    commands: (dice) =>
      chance(dice, 0.2)
        ? [
            pick(dice, [
              { type: "throw" },
              { type: "throw" },
              { type: "undo" },
              { type: "aim", ...point(dice), grain: 0 },
            ]),
          ]
        : [],
  },
  {
    game: "darts",
    setup: dartsSetup("swaying"),
    commands: (dice) =>
      chance(dice, 0.05)
        ? [
            pick(dice, [
              { type: "throw" },
              { type: "breathe" },
              { type: "look up" },
              { type: "aim", ...point(dice), grain: 2.5 },
            ]),
          ]
        : [],
  },
  {
    game: "darts",
    setup: ladderSetup(30),
    commands: (dice) => [
      pick(dice, [
        { type: "throw" },
        { type: "throw" },
        { type: "undo" },
        { type: "aim", ...point(dice), grain: 0 },
      ]),
    ],
  },
  {
    game: "darts",
    setup: { ...dartsSetup("steady"), darts: 2, computer: "pro" },
    commands: (dice) => (chance(dice, 0.1) ? [pick(dice, [{ type: "throw" }, { type: "look up" }])] : []),
  },
  {
    game: "merchant",
    setup: { ...TWO_YEARS, world: WORLD, days: 40, money: 9000, startPort: 8 },
    commands(dice, { port, course, cards }) {
      if (cards.length > 0) return [{ type: "choose", choice: wholeBetween(dice, 0, 3) }];
      if (port === null && course) return chance(dice, 0.01) ? [{ type: "hurry" }] : [];
      if (port === null) return [{ type: "sail", goal: { port: wholeBetween(dice, 7, 11) } }];
      const trade = { good: wholeBetween(dice, 0, 9), amount: pick(dice, ["one", "most"]) };
      return [
        pick(dice, [
          ...["buy", "buy", "buy", "sell", "sell"].map((type) => ({ type, ...trade })),
          ...["upgrade", "wait", "wait out", "leave"].map((type) => ({ type })),
          { type: pick(dice, ["borrow", "repay"]), amount: pick(dice, ["some", "most"]) },
          { type: pick(dice, ["fit", "unfit"]), fitting: pick(dice, FITTINGS) },
          { type: "accept", offer: wholeBetween(dice, 0, 3) },
        ]),
      ];
    },
  },
];

function deepFreeze(value: any): any {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test("every game has a trial", () => {
  expect(new Set(TRIALS.map(({ game }) => game))).toEqual(new Set(GAMES.map(({ game }) => game.name)));
});

/** Two sets of one version are the same rules. */
function setsOf({ game: name, setup }: Trial) {
  const { game } = GAMES.find((each) => each.game.name === name)!;
  return [...new Map(RULE_SETS.map((rules) => [game.rulesVersion({ ...setup, rules }), rules])).values()];
}

test.each(TRIALS.flatMap((trial) => setsOf(trial).map((rules) => ({ ...trial, rules }))))(
  "$game, $rules: a twin that is saved and loaded at every tick plays the same game, and so does the record",
  (trial) => {
    const gameModule = GAMES.find(({ game }) => game.name === trial.game)!;
    const { game } = gameModule;
    const schemas = gameModule.schemas;
    const stored = (schema: any, value: unknown) =>
      check(schema, JSON.parse(JSON.stringify(value)), "the twin");
    const dice = makeDice(7);
    const start = firstSnapshot(game, { ...trial.setup, rules: trial.rules }, 7);
    const original = new Playthrough(game, start);
    let { state, minds } = start;

    while (original.outcome === null) {
      const commands = trial.commands(dice, original.state);
      // Frozen, so that a step that changes the state it was given throws.
      deepFreeze(original.state);
      commands.forEach((command) => original.send(command));
      original.tick();

      state = stored(schemas.state, state);
      const thought = game.computer?.think(stored(schemas.minds, minds), state);
      minds = thought?.minds ?? null;
      state = game.step(
        state,
        [...commands, ...(thought?.commands ?? [])].map((command) => stored(schemas.command, command)),
      ).state;
      // Jest is slow to compare, and needed only to show a difference.
      if (!isDeepStrictEqual(state, original.state)) expect(state).toEqual(original.state);
    }

    const { record } = original.snapshot();
    expect(record.ticks).toBeGreaterThan(5);
    expect(verify(game, record, original.outcome, (scene) => scene)).toEqual({
      state: original.state,
      parting: null,
    });
    const scenes = record.film.reels.flatMap(unpackReel).map((scene) => stored(schemas.scene, scene));
    expect(scenes.at(-1)).toEqual(game.camera.scene(original.state));
  },
);
