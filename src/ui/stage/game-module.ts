import type { GameTypes } from "../../engine/game";
import type { RuleSet } from "../../engine/rule-sets";
import type { Ear, Voice } from "../../sound/cue";
import type { Profile } from "../../storage/profile/profile";
import { Replay } from "../../storage/saves/replay";
import type { SavedGame } from "../../storage/saves/saves";
import type { Versus } from "../../table/bouts/versus";
import type { Services, TableGame } from "../../table/table-game";
import type { Size } from "../../terminal/events";
import type { Network } from "../../terminal/table-server";
import type { VersusScreens } from "../bouts/bout-context";
import type { Picture } from "../render/picture";
import type { Page, Report } from "./page";
import type { Settings } from "./settings";
import type { Stage } from "./stage";

/** What every page of a run shares. */
export interface Context extends Services {
  stage: Stage;
  /** Absent where nobody may listen or dial out. */
  network?: Network;
  /** False for a script, which needs no time to look. */
  hasPerson: boolean;
}

/** Shows a game's scenes, leaving the bottom row free. */
export interface SceneView<T extends GameTypes> {
  /** Time has moved on to this scene. Trails and sparks go by these calls, and not by how often it is painted. */
  advance?(scene: T["scene"], ticks: number): void;
  picture(scene: T["scene"], size: Size, calm: boolean): Picture;
}

/** A game's part of the profile, for a person and for a program. */
export interface ProgressReport {
  lines: string[];
  json: object;
}

/** One saved or finished game, in a few words each. They may hold a player's text. */
export interface Summary {
  what: string;
  who: string;
  /** Or how it stands. */
  result: string;
}

/** One key in the menu, to the next thing that this player has to do. */
export interface Shortcut {
  key: string;
  name: string;
  /** How they stand in it. It may be coloured. */
  news: string;
  about: string;
  open(): Page;
}

/** What stands beside a name on an arcade's board. */
export interface Mark {
  /** The higher, the better. */
  score: number;
  text: string;
}

/** A game's daily, for the menu and for an arcade. */
export interface DailyDoor<T extends GameTypes = GameTypes> {
  key: string;
  about: string;
  /** Of a finished first try, in a few characters. It may be coloured. */
  resultOn(profile: Profile, date: string): string;
  /** Its part of the day's line to share, such as "hockey 9/15". Null until the first try is over. */
  sharedOn(profile: Profile, date: string, unicode: boolean): string | null;
  open(context: Context, date: string): Page;
  /** Of a first try's last state. */
  markOf(state: T["state"]): Mark;
  /** The same daily, beside the ghost of that replay. */
  race?(context: Context, date: string, replay: Replay<T>): Page;
}

/** A game as the rest of the program knows it: everything that the menu, the saves and the replays need. */
export interface GameModule<T extends GameTypes = GameTypes> extends TableGame<T> {
  title: string;
  blurb: string;
  /** A new game with the usual settings. */
  open(context: Context): Page;
  /** For deluxe's menu, from the profile. */
  shortcuts?(context: Context): Shortcut[];
  dailyDoor?: DailyDoor<T>;
  /** Something that a player climbs over many games, for a board of its own. */
  ladder?: { title: string; markOf(profile: Profile): Mark | null };
  /** For two people at an arcade. */
  versus?: Versus<T> & VersusScreens<T>;
  /** Works out what every player will need, before a server takes its first. */
  warmUp?(today: string): void;
  resume(context: Context, saved: SavedGame<T>): Page;
  /** The screen on which its keys are changed. */
  keysPage?(stage: Stage): Page;
  /** What is wrong with the keys in the settings, if anything. */
  keyProblems?(keys: Settings["keys"]): string[];
  summary(setup: T["setup"], scene: T["scene"]): Summary;
  /** What its camera's landmarks are: "goal", say. */
  landmarkNoun: string;
  report(state: T["state"]): Report;
  progress?(profile: Profile, rules?: RuleSet): ProgressReport;
  /** What its scenes sound like, to someone who watches. */
  ear(setup: T["setup"]): Ear<T["scene"]>;
  /** All that its ear may cue, for a joiner to know them by name. */
  voices: readonly Voice[];
  sceneView(setup: T["setup"]): SceneView<T>;
}

export type VersusModule<T extends GameTypes = GameTypes> = GameModule<T> &
  Required<Pick<GameModule<T>, "versus">>;

export const versusGames = (games: readonly GameModule[]): VersusModule[] =>
  games.filter((game): game is VersusModule => game.versus !== undefined);
