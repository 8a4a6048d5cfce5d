import { utcDate } from "../../../engine/calendar";
import { cycle, itemAt, type Range } from "../../../engine/numbers";
import { signed } from "../../../engine/words";
import type { Shape } from "../../../graphics/drawing";
import { stroke } from "../../../graphics/shapes";
import type { Area } from "../../../graphics/viewport";
import { MAX_NAME_LENGTH } from "../../../storage/scores/leaderboard";
import type { Pointer, Size } from "../../../terminal/events";
import { Decor } from "../../../ui/render/decor";
import { banner, centred, pageArea, topBar, type Picture } from "../../../ui/render/picture";
import { accent, bold, dim, fit, padEnd, padStart, shown, tint } from "../../../ui/render/text";
import { watchFile } from "../../../ui/replay/replay-tools";
import { outOfFooter, wayOut, type Action } from "../../../ui/stage/actions";
import type { VersusModule } from "../../../ui/stage/game-module";
import type { Page } from "../../../ui/stage/page";
import { Chooser } from "../../../ui/widgets/chooser";
import type { MatchRow, PlayerCard } from "../../database/matches";
import { isProvisional, ratingText } from "../../ratings";
import { orNotice, type HallContext } from "./hall-context";

const GRAPH = { labels: 6, leastRange: 100 };

export const changeText = (change: number): string =>
  tint(
    Math.round(change) > 0 ? "good" : Math.round(change) < 0 ? "bad" : "dim",
    signed(Math.round(change) || 0),
  );

/** One account's rating and matches, in one game at a time. */
export class PlayerPage implements Page {
  readonly name = "player";
  readonly about = [
    "A rating with ? is provisional. A match is rated between two accounts, at the standard settings, when neither has an edge from lag.",
  ];
  private readonly decor = new Decor();
  private readonly chooser = new Chooser(() => this.card?.recent.length ?? 0);
  private card: PlayerCard | null = null;

  constructor(
    private readonly context: HallContext,
    private readonly player: { account: number; name: string },
    private game: VersusModule,
  ) {
    this.load();
  }

  picture(size: Size): Picture {
    const { card, player, game } = this;
    const bar = topBar(size, `${bold(shown(player.name))} · ${game.versus.noun}`);
    if (!card) return { panels: [bar] };
    const { top, height } = pageArea(size);
    const { left, width } = centred(size, 76, 0);
    const graph = {
      left: left + GRAPH.labels,
      top: top + 3,
      width: width - GRAPH.labels - 1,
      height: Math.floor(height / 3),
    };
    const listTop = graph.top + graph.height + 1;
    const list = { left, top: listTop, width, height: top + height - 1 - listTop };
    const ratings = card.history;
    const range = rangeOf(ratings);
    const scale = Array.from({ length: graph.height }, (_, row) =>
      dim(
        `${padStart(row === 0 ? String(range.max) : row === graph.height - 1 ? String(range.min) : "", 4)} │`,
      ),
    );
    return {
      decor: this.decor.get(size, [card], () => ({ backdrop: lineThrough(ratings, range, graph) })),
      panels: [
        bar,
        banner(size, top + 1, [this.headline(card)]),
        ratings.length > 1
          ? { ...graph, left, width: GRAPH.labels, lines: scale }
          : banner(size, graph.top + (graph.height >> 1), [dim("No rated match yet.")]),
        card.recent.length > 0
          ? this.chooser.panel(list, "Recent matches", card.recent.map(matchLine), () => undefined)
          : {
              ...list,
              title: "Recent matches",
              border: "faint",
              align: "center",
              lines: ["", dim("None yet.")],
            },
      ],
    };
  }

  actions(): Action[] {
    const { context, player } = this;
    const { stage, hall, member } = context;
    const match = this.card?.recent[this.chooser.index];
    const [isOwn, isRefused] = [player.account === member.account, member.refuses(player)];
    const otherGame = cycle(hall.games, this.game, 1);
    const turn = (): void => {
      this.game = otherGame;
      this.load();
    };
    const opponent = match?.opponent && match.name ? { account: match.opponent, name: match.name } : null;
    const showOpponent = (): void => {
      stage.close(this);
      if (opponent) stage.push(new PlayerPage(context, opponent, this.game));
    };
    return [
      this.chooser.action,
      { keys: ["enter"], label: "watch", when: match !== undefined, run: () => match && this.watch(match) },
      outOfFooter({ keys: ["i"], label: "that opponent's page", when: opponent !== null, run: showOpponent }),
      { keys: ["g"], label: otherGame.versus.noun, run: turn },
      {
        keys: ["x"],
        label: isRefused ? "allow" : "refuse",
        help: `${isRefused ? "allow" : "refuse"} their challenges and their talk`,
        when: !isOwn,
        run: () => orNotice(context, () => hall.setRefusal(member, player.account, !isRefused)),
      },
      wayOut("back", () => stage.close(this)),
    ];
  }

  pointer(pointer: Pointer): void {
    this.chooser.wheel(pointer);
  }

  private headline({ rating, tally: { won, drawn, lost } }: PlayerCard): string {
    const { member } = this.context;
    const own = `Rating ${bold(accent(ratingText(rating)))}${isProvisional(rating) ? dim(", provisional") : ""}`;
    if (this.player.account === member.account) return own;
    const tally =
      won + drawn + lost > 0
        ? `Against you: won ${won}, drawn ${drawn}, lost ${lost}`
        : dim("You have not met");
    return `${own}    ${tally}${member.refuses(this.player) ? tint("bad", "    Refused") : ""}`;
  }

  private load(): void {
    const { game, context } = this;
    this.card = null;
    context.desk.readPlayerCard(this.player.account, game, (card) => {
      if (game === this.game) this.card = card;
      context.stage.redraw();
    });
  }

  private watch({ id, opponent }: MatchRow): void {
    const { game: gameModule } = this;
    const { desk, catalog, stage } = this.context;
    desk.readMatchReplay(id, [this.player.account, opponent], gameModule, (replay) => {
      if (stage.top === this) catalog.visit(() => watchFile(catalog.context, { gameModule, replay }));
    });
  }
}

function matchLine({ at, name, score, points, against, how, change }: MatchRow): string {
  const result = score === 1 ? "beat" : score === 0 ? "lost to" : "drew with";
  const cause = how === "played" ? "" : "by forfeit";
  const rated = change === null ? "unrated" : signed(Math.round(change) || 0);
  return `${utcDate(new Date(at))}  ${padEnd(result, 10)}${fit(name ?? "someone unnamed", MAX_NAME_LENGTH + 2)}${padStart(`${points}-${against}`, 7)}  ${padEnd(cause, 12)}${padStart(rated, 9)}`;
}

/** In fifties. */
function rangeOf(ratings: readonly number[]): Range {
  const min = 50 * Math.floor(Math.min(...ratings) / 50);
  return { min, max: Math.max(min + GRAPH.leastRange, 50 * Math.ceil(Math.max(...ratings) / 50)) };
}

function lineThrough(
  ratings: readonly number[],
  { min, max }: Range,
  { left, top, width, height }: Area,
): Shape[] {
  const points = ratings.map((rating, index) => ({
    x: left + 0.5 + ((width - 1) * index) / Math.max(1, ratings.length - 1),
    y: 2 * (top + height) - 0.5 - ((2 * height - 1) * (rating - min)) / (max - min),
  }));
  const paint = { tone: "accent", ascii: "*", rank: 1, weight: 3 } as const;
  return points.slice(1).map((point, before) => stroke(itemAt(points, before), point, 0.7, paint));
}
