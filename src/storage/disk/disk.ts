export interface WriteOptions {
  /** The limit of whatever reads the file, which must never be handed one that it would refuse. */
  maxBytes?: number;
  mode?: number;
}

/**
 * Where a player's files are: this machine's own, or an account's at an arcade. Nothing here waits,
 * and whatever cannot be done is refused.
 */
export interface Disk {
  /** False also for one that cannot be reached. */
  exists(path: string): boolean;
  /** False only if there really is no such file, or the system's error is one of `absences`. */
  isPresent(path: string, absences?: readonly string[]): boolean;
  /** It changes when the file or the folder does. */
  stampOf(path: string): string;
  readBytes(path: string, maxBytes: number): Buffer;
  /** The old file stays whole until the new one is. */
  write(path: string, text: string | Buffer, options?: WriteOptions): void;
  remove(path: string): void;
  listNewestFirst(folders: string | readonly string[], name: RegExp): string[];
  withLock<Result>(path: string, action: () => Result): Result;
  /** A replay may be kept far away, and can then be read only during `use`, which is called once it is here. */
  fetch(path: string, use: () => void): void;
}
