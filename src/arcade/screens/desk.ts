import { inflateRawSync } from "node:zlib";
import type { GameTypes } from "../../engine/game";
import { Refusal } from "../../engine/refusal";
import { parseEnvelope, REPLAY } from "../../storage/disk/envelope";
import { replayPath } from "../../storage/disk/folders";
import { Replay } from "../../storage/saves/replay";
import type { Context, GameModule } from "../../ui/stage/game-module";
import { ACCOUNT_FOLDER, keyOf } from "../account-files";
import type { BoardName } from "../boards";
import type { Account } from "../database/accounts";
import type { Board, BoardRow } from "../database/boards";
import type { PlayerCard } from "../database/matches";
import type { Later } from "../later";
import { refresh, type Venue } from "../venue";

interface Customer {
  account(): Account | null;
  /** For a visitor: how to be remembered. */
  whyVisitor: string;
  later: Later;
}

/** All that one visit's pages may ask of the arcade. Each answer comes later, and a refusal is shown. */
export class Desk {
  /** Of the daily that was last finished in this visit. */
  latestBoard: string | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly context: Context,
    private readonly customer: Customer,
  ) {}

  get account(): Account | null {
    return this.customer.account();
  }

  get visitorLine(): string {
    return `Unranked visitor. ${this.customer.whyVisitor}`;
  }

  get isPrivate(): boolean {
    return this.venue.invite !== null;
  }

  get online(): number {
    return this.venue.present.size;
  }

  readBoard(id: string, places: number, use: (board: Board) => void): void {
    this.customer.later(this.venue.ask("readBoard", id, places, this.account?.id ?? null), use);
  }

  readReplay(
    { id, gameModule }: BoardName,
    { account, name }: BoardRow,
    use: (replay: Replay<GameTypes>) => void,
  ): void {
    const reading = this.venue
      .ask("readBoardReplay", id, account)
      .then((packed) => packed && inflateRawSync(packed));
    this.customer.later(
      reading.then((bytes) => replayIn(bytes, `The replay of ${name}`, gameModule)),
      use,
    );
  }

  readPlayerCard(account: number, { game }: GameModule, use: (card: PlayerCard) => void): void {
    const { ask, clock } = this.venue;
    const question = {
      account,
      game: game.name,
      viewer: this.account?.id ?? null,
      now: clock.date().getTime(),
    };
    this.customer.later(ask("readPlayerCard", question), use);
  }

  /** From whichever of its players still has it. */
  readMatchReplay(
    id: string,
    accounts: readonly (number | null)[],
    gameModule: GameModule,
    use: (replay: Replay<GameTypes>) => void,
  ): void {
    const key = keyOf(replayPath(ACCOUNT_FOLDER, id));
    const copies = Promise.all(accounts.map((account) => this.venue.ask("readFile", account ?? 0, key)));
    this.customer.later(
      copies.then((found) => replayIn(found.find(Boolean), "That replay", gameModule)),
      use,
    );
  }

  /** What a friend types, to come to a table. */
  lineTo(word: string): string {
    const { address, port } = this.venue.publicAddress;
    return `ssh -t -p ${port} ${this.isPrivate ? "CODE@" : ""}${address} table ${word}`;
  }

  rename(typed: string): void {
    const { venue, account } = this;
    if (!account) return;
    const renaming = venue.ask("renameAccount", account.id, typed).then(async (name) => {
      venue.log.info({ event: "renamed", account: account.id, from: account.name, name });
      await refresh(venue, account.id);
      return name;
    });
    this.customer.later(renaming, (name) => this.context.stage.notice.show(`You are now ${name}.`));
  }

  linkCode(account: Account): string {
    return this.venue.linkCodes.issue(account.id);
  }

  /** It ends all the account's visits. */
  deleteAccount({ id }: Account): void {
    const { venue } = this;
    // Or the opponent's win would not be rated.
    if (venue.hall.isPlaying(id)) return this.context.stage.notice.show("Finish your match first.");
    this.customer.later(
      venue.ask("deleteAccount", id).then(() => {
        venue.log.info({ event: "deleted", account: id });
        return refresh(venue, id);
      }),
      () => undefined,
    );
  }
}

function replayIn(bytes: Uint8Array | undefined, title: string, gameModule: GameModule): Replay<GameTypes> {
  if (!bytes) throw new Refusal("That replay is no longer kept.");
  return new Replay(title, parseEnvelope(Buffer.from(bytes).toString(), title, REPLAY), gameModule);
}
