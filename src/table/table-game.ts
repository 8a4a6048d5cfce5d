import type { Clock } from "../engine/clock";
import type { GameTypes } from "../engine/game";
import type { RuleSet } from "../engine/rule-sets";
import type { Workshop } from "../engine/slow-work";
import type { Backlog } from "../storage/disk/backlog";
import type { Disk } from "../storage/disk/disk";
import type { GivenNames } from "../storage/profile/names";
import type { Prize } from "../storage/profile/prizes";
import type { Profile } from "../storage/profile/profile";
import type { StoredGame } from "../storage/saves/stored-game";
import type { DailyGame } from "./dailies";
import type { Role } from "./seats";

/** What every table of a run shares. */
export interface Services {
  clock: Clock;
  disk: Disk;
  /** Where scores, saves and replays go. */
  folder: string;
  /** This machine's own, for a player who may name a file and be told where theirs are. */
  files?: Disk;
  backlog: Backlog;
  profile: Profile;
  /** The set that the run began with. */
  rules: RuleSet;
  nextSeed(): number;
  /** Where other people share the thread, slow work is done here. */
  workshop?: Workshop;
  /** Where names are not the player's alone to choose, this is asked to change theirs. */
  rename?(name: string): void;
  /** Hears of each deluxe game that counts, once the profile has it. */
  ended?<T extends GameTypes>(game: TableGame<T>, ending: EndedGame<T>): void;
}

/** A game that was finished, or left unfinished. */
export interface EndedGame<T extends GameTypes> {
  id: string;
  state: T["state"];
  gaveUp: Role | null;
  hasGuestSeat: boolean;
  guestStandIn?: string | undefined;
}

/** What a game adds to be played at a table. One for a single keyboard needs none of it. */
export interface TableGame<T extends GameTypes> extends StoredGame<T> {
  /** False for a command that is another seat's to send. Without this, only the host sends any. */
  permits?(role: Role, command: T["command"], table: { setup: T["setup"]; hasGuestSeat: boolean }): boolean;
  /** The setup, with what is known of the people who will play it. */
  complete?(setup: T["setup"], names: GivenNames, hasGuestSeat: boolean): T["setup"];
  /** A name for an ssh guest who has given none, which no earlier one had. */
  standInForGuest?(profile: Profile, setup: T["setup"]): string | undefined;
  /** Notes a finished game in the profile, the first time that it ends. */
  remember?(profile: Profile, ending: EndedGame<T>): void;
  /** Notes one that is left unfinished. It may be taken up again. */
  rememberLeaving?(profile: Profile, ending: EndedGame<T>): void;
  /** Does whatever slow work the next ticks or the result will ask for, so that a workshop can do it first. */
  foresee?(state: T["state"]): unknown;
  daily?: DailyGame<T>;
  /** Each is asked about the last state of every finished deluxe game. */
  prizes?: readonly Prize<T["state"]>[];
  /** Commands that let go of whatever was held down when the game was saved. */
  letGo?(setup: T["setup"]): T["command"][];
  /** Commands that tell the rules of a pause that a player took, or of a save's being taken up. */
  notePause?(setup: T["setup"]): T["command"][];
  /** How long the players get to find their place before play goes on. */
  readyMs?(setup: T["setup"], after: "pause" | "giving up"): number;
}
