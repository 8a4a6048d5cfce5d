// A bout and a cup, as they wait in the database for a restart.
import * as v from "valibot";
import type { GameTypes } from "../../engine/game";
import type { Snapshot } from "../../engine/playthrough";
import { Refusal } from "../../engine/refusal";
import { parseEnvelope, parseJson, SAVED_GAME } from "../../storage/disk/envelope";
import { check, gameId, whole } from "../../storage/disk/schema";
import { savedGameIn } from "../../storage/saves/saves";
import { newScorecard, type Scorecard } from "../../table/bouts/bout";
import { both, ruling } from "../../table/bouts/messages";
import { versusGames, type GameModule } from "../../ui/stage/game-module";
import type { TableSettings } from "./terms";

const sitter = v.object({ name: v.string(), account: v.nullable(whole(1)) });
const settings = {
  game: v.string(),
  choices: v.record(v.string(), v.union([v.string(), v.number()])),
};

const keptBout = v.object({
  ...settings,
  word: v.nullable(v.string()),
  players: both(sitter),
  card: v.object({
    id: gameId,
    names: both(v.string()),
    isRated: v.boolean(),
    notice: both(whole(0)),
    timeOuts: both(whole(0)),
    ruling,
  }),
});

const keptCup = v.object({ ...settings, entrants: v.array(sitter), winners: v.array(whole(0)) });

export type Sitter = v.InferOutput<typeof sitter>;
export type KeptBout = v.InferOutput<typeof keptBout>;
export type KeptCup = v.InferOutput<typeof keptCup>;

export const sitterAt = ({ name, account }: Sitter): Sitter => ({ name, account });

function settingsIn(games: readonly GameModule[], kept: KeptBout | KeptCup): TableSettings {
  const game = versusGames(games).find((each) => each.game.name === kept.game);
  if (!game) throw new Refusal(`there is no game called ${kept.game}`);
  return { game, choices: kept.choices };
}

/** Both refuse what they cannot read. */
export function readCup(games: readonly GameModule[], terms: string): KeptCup & { settings: TableSettings } {
  const kept = check(keptCup, parseJson(terms, "a cup"), "a cup");
  return { ...kept, settings: settingsIn(games, kept) };
}

export interface ReadBout extends KeptBout {
  settings: TableSettings;
  card: Scorecard;
  snapshot: Snapshot<GameTypes>;
}

export function readBout(
  games: readonly GameModule[],
  { id, terms, save }: Record<"id" | "terms" | "save", string>,
): ReadBout {
  const kept = check(keptBout, parseJson(terms, id), id);
  const settings = settingsIn(games, kept);
  const { snapshot } = savedGameIn(parseEnvelope(save, id, SAVED_GAME), settings.game, id);
  // A restart is nobody's fault, so both have all their time away again.
  return { ...kept, settings, snapshot, card: { ...newScorecard(kept.card), ...kept.card } };
}
