// One match between simulated players on two machines. Each sees only its own end's picture.
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { InstantClock } from "../../src/engine/clock";
import { between, makeDice, pick } from "../../src/engine/dice";
import { distance } from "../../src/engine/numbers";
import { MatchEasing } from "../../src/games/hockey/easing";
import { joinableHockey } from "../../src/games/hockey/joining";
import type { Hockey } from "../../src/games/hockey/rules/game";
import { matchGoals, type Match } from "../../src/games/hockey/rules/match";
import { SIDES, type Setup, type Side } from "../../src/games/hockey/rules/setup";
import { Backlog } from "../../src/storage/disk/backlog";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { Profile } from "../../src/storage/profile/profile";
import type { AnyTable } from "../../src/table/any-table";
import type { JoinableGame } from "../../src/table/joining/joinable";
import { JoinedTable } from "../../src/table/joining/joined-table";
import { PeerSeat } from "../../src/table/joining/peer-seat";
import type { Seat, SeatListener } from "../../src/table/seats";
import { Table } from "../../src/table/table";
import type { Services } from "../../src/table/table-game";
import { Path, type Conditions } from "../network/path";
import { SimulatedNetwork } from "../network/simulated";
import type { Player } from "./players";

const STEP_MS = 250;
const LONGEST_MS = 3_600_000;
const MISHAPS = { gapMs: [2000, 20_000], stallMs: [50, 5000] } as const;

export interface Terms {
  setup: Setup;
  player: Player;
  conditions: Conditions;
  seed: number;
  /** For the saves and replays. */
  folder: string;
  /** Stalls and dropped connections. */
  hasMishaps?: boolean;
}

export interface RemoteResult {
  winner: Side | null;
  /** On every tick's commands, every filmed scene and the last state. */
  endsAgree: boolean;
  goalsTakenBack: number;
  mishaps: number;
  /** How far the puck was from where it was guessed, each time that it was. */
  corrections: number[];
}

function servicesOn(clock: InstantClock, folder: string, seed: number): Services {
  const backlog = new Backlog(clock);
  return {
    clock,
    disk: LOCAL_DISK,
    folder,
    backlog,
    profile: new Profile(LOCAL_DISK, null, backlog, false),
    rules: "deluxe",
    nextSeed: () => seed,
  };
}

/** A player in a seat, who notes any goal that is shown and then is gone. */
class Sitter implements SeatListener<Hockey> {
  goalsTakenBack = 0;
  readonly seat: Seat;
  private goals = { top: 0, bottom: 0 };

  constructor(
    private readonly table: AnyTable<Hockey>,
    private readonly play: ReturnType<Player>,
    sit: (listener: Sitter) => Seat,
  ) {
    this.seat = sit(this);
  }

  changed(): void {
    if (this.table.phase === "setup") return;
    const goals = matchGoals(this.table.state.results);
    if (SIDES.some((side) => goals[side] < this.goals[side])) this.goalsTakenBack++;
    this.goals = goals;
  }

  ticked(): void {
    this.changed();
    for (const command of this.play(this.table.state)) this.table.send(this.seat, command);
  }

  ended(): void {
    throw new Error("The joiner's visit ended early.");
  }
}

function hostedTable(clock: InstantClock, { setup, folder, seed, player }: Terms): [Table<Hockey>, Sitter] {
  const table = new Table(joinableHockey, servicesOn(clock, `${folder}/host`, seed), setup);
  table.keepGuestSeat(true);
  return [table, new Sitter(table, player("bottom", seed), (sitter) => table.sit("host", sitter))];
}

function measuringCorrections(corrections: number[]): JoinableGame<Hockey> {
  class MeasuredEasing extends MatchEasing {
    override correct(was: Match, is: Match): void {
      const gap = distance(was.puck, is.puck);
      if (gap > 0 && was.phase.type === is.phase.type) corrections.push(gap);
      super.correct(was, is);
    }
  }
  return { ...joinableHockey, newEasing: () => new MeasuredEasing() };
}

export async function playJoined(terms: Terms): Promise<RemoteResult> {
  const { player, conditions, seed, folder } = terms;
  const [clock, dice, corrections] = [new InstantClock(), makeDice(seed, 9), [] as number[]];
  const game = measuringCorrections(corrections);
  const [table, host] = hostedTable(clock, terms);
  const links = new Set<PeerSeat<Hockey>>();
  const path = new Path(clock, conditions, seed);
  const network = new SimulatedNetwork(path, (wire) => new PeerSeat(game, table, clock, wire, links));
  const pass = async (milliseconds: number): Promise<void> => {
    await nextTurn();
    clock.advance(milliseconds);
  };

  const joining = JoinedTable.join(game, servicesOn(clock, `${folder}/joiner`, seed), network.dial);
  await pass(3000);
  const joined = await joining;
  const guest = new Sitter(joined, player("top", seed), (sitter) => joined.sit(sitter));
  joined.sayReady();
  table.sayReady(host.seat);

  let mishaps = 0;
  const awaitMishap = (): void =>
    void clock.after(between(dice, ...MISHAPS.gapMs), () => {
      const mishap = pick(dice, ["stall", "stall", "with a reset", "silently"] as const);
      if (mishap === "stall") path.stall(between(dice, ...MISHAPS.stallMs));
      else network.drop(mishap);
      mishaps++;
      awaitMishap();
    });
  if (terms.hasMishaps) awaitMishap();

  while (joined.phase !== "finished") {
    if (clock.now() > LONGEST_MS) throw new Error(`Match ${seed} never ended.`);
    if (table.phase === "setup") joined.sayReady();
    if (table.phase === "playing" && !table.gettingReady && table.seating.everyoneIsHere)
      table.resume(host.seat);
    await pass(STEP_MS);
  }
  return {
    winner: table.outcome?.winner ?? null,
    endsAgree: isDeepStrictEqual([table.record, table.state], [joined.record, joined.state]),
    goalsTakenBack: host.goalsTakenBack + guest.goalsTakenBack,
    mishaps,
    corrections,
  };
}

/** The guest's picture and keys each take half the round trip. Returns the winner. */
export function playOverPlainSsh(terms: Terms): Side | null {
  const clock = new InstantClock();
  const [table] = hostedTable(clock, terms);
  const path = new Path(clock, terms.conditions, terms.seed);
  const [down, up, play] = [path.lane(), path.lane(), terms.player("top", terms.seed)];
  const seat: Seat = table.sit("watcher", {
    changed: () => undefined,
    ticked() {
      const { state } = table;
      down(() => play(state).forEach((command) => up(() => table.send(seat, command))));
    },
  });
  table.takeGuestSeat(seat);
  table.start();
  while (table.phase === "playing") clock.advance(STEP_MS);
  return table.outcome?.winner ?? null;
}
