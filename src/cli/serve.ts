import { randomInt } from "node:crypto";
import { accessSync, constants, mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import pino from "pino";
import { Arcade } from "../arcade/arcade";
import { openControl } from "../arcade/control";
import { databasePath } from "../arcade/database/database";
import { lockFolder } from "../arcade/database/folder-lock";
import { type Limits, USUAL_LIMITS } from "../arcade/limits";
import { startThreads } from "../arcade/threads";
import { openVenue } from "../arcade/venue";
import { tolerate } from "../engine/refusal";
import { describeAddress } from "../net/address";
import { parseArcadeAddress } from "../net/arcade-address";
import { hostKeyIn } from "../net/host-key";
import { MEGABYTE, onFile } from "../storage/disk/files";
import { keepHeapSmall, nextFatalSignal, print, settleIn } from "../terminal/process";
import { systemClock } from "../terminal/system-clock";
import { DEFAULT_PORT, THIS_MACHINE } from "../terminal/table-server";
import { arcadeFolderOf } from "./arcade-folder";
import { GAMES } from "./games";

interface ServeFlags {
  listen?: string;
  port?: number;
  address?: string;
  data?: string;
  invite?: string;
  pixels?: true;
  limit?: Partial<Limits>;
}

/** A log that nobody reads is dropped past this, and never holds up a game. */
const MOST_UNREAD_LOG_BYTES = MEGABYTE;

const LAST_LOG_MS = 1000;

export async function runServe(command: Command): Promise<number> {
  const flags = command.opts<ServeFlags>();
  const given = tolerate(
    () =>
      flags.address === undefined ? undefined : parseArcadeAddress(flags.address, flags.port || undefined),
    (problem) => command.error(`error: --address: ${problem}`),
  );
  const folder = arcadeFolderOf(flags);
  onFile(folder, "cannot be used", () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    settleIn(folder);
  });
  keepHeapSmall();
  const unlock = lockFolder(folder);
  const { privateKey, fingerprint } = hostKeyIn(folder);
  const output = pino
    .destination({ sync: false, maxLength: MOST_UNREAD_LOG_BYTES })
    .on("error", () => undefined);
  const log = pino(
    { base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    output,
  );
  const threads = startThreads(databasePath(folder));
  const venue = openVenue({
    ...{ clock: systemClock, games: GAMES, hostKey: privateKey, log, ask: threads.ask, work: threads.work },
    limits: { ...USUAL_LIMITS, ...flags.limit },
    randomBelow: randomInt,
    invite: flags.invite ?? null,
    allowsPixels: flags.pixels === true,
  });
  const arcade = new Arcade(venue);
  const stopped = nextFatalSignal();
  const { address, port } = await arcade.open(
    flags.listen ?? THIS_MACHINE,
    flags.port ?? DEFAULT_PORT,
    given ?? undefined,
  );
  const control = await openControl(folder, () => arcade.status());
  const { reach } = describeAddress(address);
  const { address: destination, port: publicPort } = venue.publicAddress;
  const user = flags.invite ? `${flags.invite}@` : "";
  await print(`ssh -p ${publicPort} ${user}${destination}\nHost key ${fingerprint}\n${reach}`);
  if (user) await print(`To come in under a name, use NAME+${user}${destination}`);
  log.info({ event: "open", address, port, fingerprint });

  await stopped;
  control.close();
  const unstored = await arcade.close();
  await threads.close();
  unlock();
  log[unstored > 0 ? "error" : "info"]({ event: "closed", unstored });
  await Promise.race([new Promise((resolve) => output.once("drain", resolve)), sleep(LAST_LOG_MS)]);
  return unstored > 0 ? 1 : 0;
}
