// Models of people at a simulated arcade. Each sees only its own screen's state.
import { inspect, isDeepStrictEqual } from "node:util";
import { isReplay } from "../../src/arcade/account-files";
import { Database } from "../../src/arcade/database/database";
import { listFiles, readFile } from "../../src/arcade/database/files";
import { listBouts } from "../../src/arcade/database/under-way";
import { TableBout } from "../../src/arcade/hall/table-bout";
import { JoinerApp } from "../../src/arcade/joining/joiner-app";
import { NEW_RATING } from "../../src/arcade/ratings";
import { GAMES } from "../../src/cli/games";
import { type Clock, InstantClock } from "../../src/engine/clock";
import { between, makeDice, pick } from "../../src/engine/dice";
import { Loop } from "../../src/engine/loop";
import { itemAt } from "../../src/engine/numbers";
import type { Dial } from "../../src/engine/wire";
import { hockeyModule } from "../../src/games/hockey/module";
import type { Hockey } from "../../src/games/hockey/rules/game";
import type { Match } from "../../src/games/hockey/rules/match";
import { TICKS_PER_SECOND } from "../../src/games/hockey/rules/physics/rink";
import { LEVELS } from "../../src/games/hockey/rules/setup";
import { nearSideOf } from "../../src/games/hockey/seats";
import { versusHockey } from "../../src/games/hockey/versus";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { JoinedBout } from "../../src/table/bouts/joined-bout";
import { ENDS } from "../../src/table/bouts/versus";
import type { App, Frontend } from "../../src/terminal/app";
import { keyEvent, STANDARD_SIZE } from "../../src/terminal/events";
import type { GameModule } from "../../src/ui/stage/game-module";
import { SettingsFile } from "../../src/ui/stage/settings";
import { Stage } from "../../src/ui/stage/stage";
import type { Player } from "../hockey/players";
import { type Conditions, Path } from "../network/path";
import { SimulatedNetwork } from "../network/simulated";
import { SimulatedArcade } from "./simulated";

const WORD = "mango";
const LONGEST_MS = 3_600_000;
const MISHAPS = { gapMs: [2000, 20_000], stallMs: [50, 5000] } as const;

export interface Entrant {
  by: "join" | "ssh";
  conditions: Conditions;
  /** A modified joiner may keep each move back for so long. */
  holdsBackMs?: number;
}

export interface MatchTerms {
  entrants: [Entrant, Entrant];
  player: Player;
  seed: number;
  /** Stalls, drops and restarts, for two joiners. */
  hasMishaps?: boolean;
}

export interface SimulatedResult {
  /** The entrant's place in the list, or null for a draw. */
  winner: number | null;
  how: string;
  isRated: boolean;
  mishaps: number;
  /** Of the states that a joiner took for certain. */
  states: { compared: number; disagreed: number };
  /** In both accounts: the match's row, its rating, its tally and its replay. */
  isStoredOnce: boolean;
}

/** Here the standard match is one round to three goals, so that many can be rated. */
function shortHockey(seed: number): GameModule {
  const standard = {
    ...versusHockey.standard,
    Levels: itemAt(LEVELS, seed % LEVELS.length),
    "Goals to win": 3,
  };
  return { ...hockeyModule, versus: { ...versusHockey, standard, lastChoices: () => standard } };
}

function bareFrontend(clock: Clock): Frontend {
  const nothing = (): void => undefined;
  return {
    clock,
    size: STANDARD_SIZE,
    abilities: { colors: 256, unicode: true },
    reportsReleases: true,
    changed: nothing,
    finish: nothing,
  };
}

/** The whole of `carnival join`, but for its terminal. */
export async function joinWith(
  arcade: SimulatedArcade,
  dial: Dial,
  word?: string,
  frontend = bareFrontend(arcade.clock),
): Promise<JoinerApp> {
  const stage = new Stage(frontend, new SettingsFile(LOCAL_DISK, null));
  const app = new JoinerApp({ stage, games: GAMES, dial, word });
  stage.push(app.page);
  await Promise.all([app.open(), arcade.passes(2000)]);
  return app;
}

function holdingBack(dial: Dial, clock: Clock, milliseconds: number): Dial {
  return async () => {
    const wire = await dial();
    const write = (line: string): void =>
      void (line.includes('"play"') ? clock.after(milliseconds, () => wire.write(line)) : wire.write(line));
    return { listen: (listener) => wire.listen(listener), close: () => wire.close(), write };
  };
}

interface Sitter {
  pressEnter(): void;
  tick(): void;
  /** The last state that their own program took for certain. */
  certain?(): Match | undefined;
  network?: SimulatedNetwork;
}

const nameOf = (index: number): string => `player${index + 1}`;

async function sitJoiner(
  arcade: SimulatedArcade,
  { entrants, player, seed }: MatchTerms,
  index: number,
): Promise<Sitter> {
  const { conditions, holdsBackMs } = itemAt(entrants, index);
  const network = arcade.networkFor(nameOf(index), conditions, 2 * seed + index);
  const app = await joinWith(
    arcade,
    holdsBackMs ? holdingBack(network.dial, arcade.clock, holdsBackMs) : network.dial,
    WORD,
  );
  const bout = (): JoinedBout<Hockey> | null => app.bout as JoinedBout<Hockey> | null;
  let play: ReturnType<Player> | undefined;
  return {
    network,
    pressEnter: () => app.handle(keyEvent("enter")),
    certain: () => bout()?.run?.prediction.certain,
    tick() {
      const seen = bout();
      if (seen?.run)
        for (const command of (play ??= player(nearSideOf(seen.own), seed))(seen.state)) seen.send(command);
    },
  };
}

/** Their picture and their keys each take half the round trip. */
async function sitOverSsh(
  arcade: SimulatedArcade,
  { entrants, player, seed }: MatchTerms,
  index: number,
): Promise<Sitter> {
  const { conditions } = itemAt(entrants, index);
  const path = new Path(arcade.clock, conditions, 2 * seed + index);
  const [down, up] = [path.lane(), path.lane()];
  let [app, play]: [App | undefined, ReturnType<Player> | undefined] = [undefined, undefined];
  await arcade.admit(nameOf(index), {
    word: WORD,
    pulse: { ping: conditions.roundTrip, quietMs: 0, probe: () => undefined },
    show(open, guard) {
      app = open(bareFrontend(guard.clock));
      return { resize: () => undefined, end: () => undefined, lose: () => undefined };
    },
  });
  return {
    pressEnter: () => app?.handle(keyEvent("enter")),
    tick() {
      const bout = boutAt(arcade);
      const end = ENDS.find((each) => bout?.players[each].name === nameOf(index));
      if (!bout?.referee.isRunning || !end) return;
      const state = bout.referee.playthrough.state as Match;
      down(() =>
        (play ??= player(nearSideOf(end), seed))(state).forEach((command) =>
          up(() => bout.referee.play(end, command)),
        ),
      );
    },
  };
}

const boutAt = ({ venue }: SimulatedArcade): TableBout | null => [...venue.hall.tables][0]?.bout ?? null;

/** Keeps every state that a referee reaches, by its age. After a kill one age may have several. */
class StateLog {
  readonly counts = { compared: 0, disagreed: 0 };
  private readonly states = new Map<number, Match[]>();
  private readonly seen = new WeakSet<object>();

  follow(bout: TableBout | null): void {
    if (!bout || this.seen.has(bout)) return;
    const note = (): void => {
      const state = bout.referee.playthrough.state as Match;
      this.states.set(state.age, [...(this.states.get(state.age) ?? []), state]);
    };
    this.seen.add(bout);
    note();
    bout.referee.listeners.add({ changed: () => undefined, ticked: note });
  }

  compare(state: Match | undefined): void {
    if (!state || this.seen.has(state)) return;
    const asSent = (each: Match): unknown => JSON.parse(JSON.stringify(each));
    this.seen.add(state);
    this.counts.compared++;
    if (!this.states.get(state.age)?.some((each) => isDeepStrictEqual(asSent(each), asSent(state))))
      this.counts.disagreed++;
  }
}

export async function playAtArcade(terms: MatchTerms): Promise<SimulatedResult> {
  const { entrants, seed, hasMishaps } = terms;
  const [clock, dice, log] = [new InstantClock(), makeDice(seed, 9), new StateLog()];
  const arcade = new SimulatedArcade(clock, { games: [shortHockey(seed)], seed });
  const sitters: Sitter[] = [];
  // The first to sit has the bottom slider.
  for (const index of seed % 2 === 0 ? [0, 1] : [1, 0])
    sitters[index] = await (itemAt(entrants, index).by === "join" ? sitJoiner : sitOverSsh)(
      arcade,
      terms,
      index,
    );
  await arcade.passes(3000);
  // Near the limit of an edge, the table may ask again.
  for (let tries = 0; !boutAt(arcade) && tries < 20; tries++) {
    const ready = [...arcade.venue.hall.tables].flatMap((table) => [...table.ready.keys()]);
    sitters.forEach(
      (sitter, index) => ready.some(({ name }) => name === nameOf(index)) || sitter.pressEnter(),
    );
    await arcade.passes(500);
  }

  const tick = (): void => {
    log.follow(boutAt(arcade));
    for (const sitter of sitters) {
      log.compare(sitter.certain?.());
      sitter.tick();
    }
  };
  // Out of step with the referee's ticks, by as much as a person would be.
  clock.advance(between(dice, 0, 1000 / TICKS_PER_SECOND));
  new Loop(clock, TICKS_PER_SECOND, {
    waits: () => false,
    tick,
    draw: () => undefined,
    interrupted: () => undefined,
  }).run();

  let [mishaps, nextMishap] = [0, clock.now() + between(dice, ...MISHAPS.gapMs)];
  while (arcade.db.count("SELECT count(*) AS count FROM matches") === 0) {
    if (clock.now() > LONGEST_MS) throw new Error(`Match ${seed} never ended.`);
    await arcade.passes(250);
    if (!hasMishaps || clock.now() < nextMishap) continue;
    const mishap = pick(dice, ["stall", "stall", "with a reset", "silently", "closed", "killed"] as const);
    const { network } = pick(dice, sitters);
    if (mishap === "stall") network?.path.stall(between(dice, ...MISHAPS.stallMs));
    else if (mishap === "closed" || mishap === "killed") await arcade.restart(mishap);
    else network?.drop(mishap);
    mishaps++;
    nextMishap = clock.now() + between(dice, ...MISHAPS.gapMs);
  }
  // So that anything left over would be stored again.
  await arcade.restart("killed", 0);
  await arcade.passes(250);
  if (arcade.troubles.length > 0) throw new Error(`Match ${seed}: ${inspect(arcade.troubles[0])}`);
  const result = resultIn(arcade.db);
  arcade.db.close();
  return { ...result, mishaps, states: log.counts };
}

function resultIn(db: Database): Omit<SimulatedResult, "mishaps" | "states"> {
  const rows = db.all<{
    account: number;
    name: string;
    score: number;
    how: string;
    change: number | null;
    now: number | null;
  }>(
    `SELECT matches.account, name, score, how, change, ratings.rating AS now
      FROM matches JOIN accounts ON accounts.id = matches.account LEFT JOIN ratings USING (account) ORDER BY name`,
  );
  const isOnce = ({ account, change, now }: (typeof rows)[number]): boolean => {
    const { counted } = JSON.parse(Buffer.from(readFile(db, account, "profile.json") ?? []).toString()) as {
      counted: string[];
    };
    const replays = listFiles(db, account).filter(({ path }) => isReplay(path));
    const isRatedOnce =
      change === null ? now === null : Math.abs((now ?? 0) - change - NEW_RATING.rating) < 1e-6;
    return counted.length === 1 && replays.length === 1 && isRatedOnce;
  };
  const winner = rows.findIndex(({ score }) => score === 1);
  return {
    winner: winner < 0 ? null : winner,
    how: itemAt(rows, 0).how,
    isRated: itemAt(rows, 0).change !== null,
    isStoredOnce: rows.length === 2 && rows.every(isOnce) && listBouts(db).length === 0,
  };
}
