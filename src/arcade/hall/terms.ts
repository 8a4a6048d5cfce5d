// On what terms two people would play.
import { isDeepStrictEqual } from "node:util";
import { edgeOf, noticeFor, type Reach } from "../../table/bouts/lag";
import { byEnd, ENDS, type ByEnd, type Choices } from "../../table/bouts/versus";
import type { End } from "../../table/joining/prediction";
import type { VersusModule } from "../../ui/stage/game-module";
import type { Place } from "./member";

export interface TableSettings {
  game: VersusModule;
  choices: Choices;
}

interface MatchTerms {
  reaches: ByEnd<Reach>;
  edge: End | null;
  notice: ByEnd<number>;
  /** Null if it is rated. */
  whyUnrated: string | null;
}

export function termsOf({ game, choices }: TableSettings, pair: ByEnd<Place>): MatchTerms {
  const { ticksPerSecond } = game.game;
  const reaches = byEnd((end) => pair[end].member?.reachIn(game) ?? { ping: null, predicts: false });
  const isMeasured = ENDS.every((end) => reaches[end].ping !== null);
  const edge = isMeasured ? edgeOf(reaches, ticksPerSecond) : null;
  const causes = [
    edge && `${pair[edge].name} has an edge from lag`,
    ENDS.some((end) => pair[end].account === null) && "a visitor is playing",
    pair.host.account === pair.guest.account && "both are one account",
    !isDeepStrictEqual(choices, game.versus.standard) && "the settings are not the standard ones",
    !isMeasured && "a ping is not known yet",
  ];
  return {
    reaches,
    edge,
    notice: noticeFor(reaches, ticksPerSecond),
    whyUnrated: causes.find(Boolean) || null,
  };
}
