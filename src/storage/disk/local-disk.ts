import { existsSync } from "node:fs";
import type { Disk } from "./disk";
import { isPresent, listNewestFirst, readBytes, removeFile, stampOf, writeText } from "./files";
import { withLock } from "./lock";

export const LOCAL_DISK: Disk = {
  exists: (path) => existsSync(path),
  isPresent,
  stampOf,
  readBytes,
  write: writeText,
  remove: removeFile,
  listNewestFirst,
  withLock,
  fetch: (_, use) => use(),
};
