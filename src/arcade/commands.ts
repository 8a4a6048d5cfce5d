import { utcToday } from "../engine/calendar";
import { Refusal } from "../engine/refusal";
import { counted, grouped } from "../engine/words";
import { MAX_NAME_LENGTH } from "../storage/scores/leaderboard";
import { padEnd, padStart } from "../ui/render/text";
import { boardsOn, rowsOf } from "./boards";
import type { BoardRow } from "./database/boards";
import { refresh, type Venue } from "./venue";

// What `ssh HOST COMMAND` does. Each gives what to print, or rejects with a refusal.

const PRINTED_PLACES = 10;

export const USAGE = `The commands are:
  table WORD        sit down at that private table; it needs ssh -t
  boards [--json]   today's boards
  export            your profile, as profile.json for Carnival at home
  link CODE         let this key open the account that showed the code
With no command, you play.`;

const NO_KEY = "That needs an ssh key. Run ssh-keygen once to make one.";

/** `key` is the fingerprint of one that has signed. */
type RemoteCommand = (venue: Venue, key: string | null) => Promise<string>;

export function commandFor(line: string): RemoteCommand | null {
  const [name = "", ...rest] = line.trim().toLowerCase().split(/\s+/);
  const flags = rest.join(" ");
  if (name === "boards" && ["", "--json"].includes(flags))
    return (venue, key) => printBoards(venue, key, flags !== "");
  if (name === "export" && flags === "") return exportProfile;
  if (name === "link") return (venue, key) => link(venue, key, flags);
  return name === "help" ? async () => USAGE : null;
}

async function printBoards(
  { games, clock, ask }: Venue,
  key: string | null,
  asJson: boolean,
): Promise<string> {
  const date = utcToday(clock);
  const asker = (key && (await ask("accountWithKey", key))?.id) || null;
  const boards = await Promise.all(
    boardsOn(games, date).map(async (name) => ({
      ...name,
      ...(await ask("readBoard", name.id, PRINTED_PLACES, asker)),
    })),
  );
  if (asJson) {
    const entryOf = ({ place, name, text }: BoardRow): object => ({ place, name, result: text });
    return JSON.stringify({
      date,
      boards: boards.map(({ gameModule, kind, title, total, top, around }) => ({
        game: gameModule.game.name,
        kind,
        title,
        total,
        top: top.map(entryOf),
        you: around.filter(({ account }) => account === asker).map(entryOf)[0] ?? null,
      })),
    });
  }
  const lineOf = (row: BoardRow | null): string =>
    row
      ? `${row.account === asker ? ">" : " "}${padStart(grouped(row.place), 7)}  ${padEnd(row.name, MAX_NAME_LENGTH + 2)}${row.text}`
      : "       ...";
  return boards
    .map((board) =>
      [`${board.title} (${counted(board.total, "player")})`, ...rowsOf(board).map(lineOf)].join("\n"),
    )
    .join("\n\n");
}

async function exportProfile({ ask, lockers }: Venue, key: string | null): Promise<string> {
  if (!key) throw new Refusal(NO_KEY);
  const account = await ask("accountWithKey", key);
  if (account) await lockers.flush(account.id);
  const bytes = account && (await ask("readFile", account.id, "profile.json"));
  if (!bytes) throw new Refusal("This key has not played here yet.");
  return Buffer.from(bytes).toString();
}

async function link(venue: Venue, key: string | null, code: string): Promise<string> {
  const { ask, linkCodes, lockers, log } = venue;
  if (!key) throw new Refusal(NO_KEY);
  const id = linkCodes.accountOf(code);
  const own = await ask("accountWithKey", key);
  if (
    own &&
    own.id !== id &&
    own.keys === 1 &&
    [...venue.present].some(({ account }) => account?.id === own.id)
  )
    throw new Refusal(`This key is here as ${own.name}. Leave that visit first.`);
  if (own) await lockers.flush(own.id);
  const { name } = await linkCodes.spend(code, (id) => ask("linkKey", key, id));
  log.info({ event: "linked", account: id, name });
  await refresh(venue, id);
  return `This key now opens the account of ${name}.`;
}
