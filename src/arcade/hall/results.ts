// What a finished bout leaves in each account, and in the database.
import type { GameTypes } from "../../engine/game";
import { Playthrough } from "../../engine/playthrough";
import { Refusal, tolerate } from "../../engine/refusal";
import { Backlog } from "../../storage/disk/backlog";
import type { Disk } from "../../storage/disk/disk";
import { award, CUP_PRIZE } from "../../storage/profile/prizes";
import { Profile } from "../../storage/profile/profile";
import { shelveReplay } from "../../storage/saves/replay-shelf";
import { ENDS, otherEnd, type ByEnd } from "../../table/bouts/versus";
import type { End } from "../../table/joining/prediction";
import type { VersusModule } from "../../ui/stage/game-module";
import { ACCOUNT_FOLDER, diskOf } from "../account-files";
import type { MatchResult, RatingChange } from "../database/matches";
import type { Place } from "./member";
import type { HallServices } from "./services";

interface FinishedBout {
  game: VersusModule;
  playthrough: Playthrough<GameTypes>;
  match: MatchResult;
}

/** Rejects with a refusal if the disk is to blame. Each step can be done again, and then changes nothing. */
export async function storeResult(
  services: HallServices,
  bout: FinishedBout,
): Promise<ByEnd<RatingChange | null>> {
  const { accounts, how } = bout.match;
  for (const end of ENDS) {
    const account = accounts[end];
    if (account !== null && how !== "abandoned") await storeInAccount(services, bout, account, end);
  }
  return services.ask("finishMatch", bout.match);
}

async function storeInAccount(
  services: HallServices,
  { game, playthrough, match }: FinishedBout,
  account: number,
  end: End,
): Promise<void> {
  const { id, winner, how, accounts } = match;
  const gaveUp = how === "played" || !winner ? null : otherEnd(winner);
  await changeAccount(services, account, (profile, disk) => {
    if (accounts.host !== accounts.guest)
      game.versus.remember(
        profile,
        { id, state: playthrough.state, gaveUp, hasGuestSeat: true },
        winner === null ? "drawn" : winner === end ? "won" : "lost",
      );
    // One that is too large to keep must not cost the result.
    tolerate(() => shelveReplay(disk, ACCOUNT_FOLDER, id, playthrough));
  });
}

/** They hear of it once it is stored. */
export async function awardCup(services: HallServices, champion: Place): Promise<void> {
  if (champion.account === null) return;
  if (await changeAccount(services, champion.account, (profile) => award(profile, CUP_PRIZE)))
    champion.member?.bell.tell(`You win ${CUP_PRIZE.name}, for your shelf.`);
}

/** They may have left, so this does not go through a visit. */
async function changeAccount<Result>(
  { lockers, clock }: HallServices,
  account: number,
  change: (profile: Profile, disk: Disk) => Result,
): Promise<Result> {
  try {
    const locker = await lockers.open(account);
    const disk = diskOf(locker.files, (use) => use());
    const result = change(new Profile(disk, ACCOUNT_FOLDER, new Backlog(clock)), disk);
    await locker.flush();
    if (locker.problem) throw new Refusal(locker.problem);
    return result;
  } finally {
    lockers.release(account);
  }
}
