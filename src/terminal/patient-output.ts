import { writeSync } from "node:fs";
import { Writable } from "node:stream";

const RETRY_MS = 10;

/** Node's own stream for a terminal. */
interface TerminalStream {
  fd: number;
  _handle?: { setBlocking(isBlocking: boolean): void };
}

/**
 * Writes to a POSIX terminal, and never waits for it: one that stalled would hold up signals, saves and guests.
 * Node's stream either waits, or spins if it could not reopen the terminal, as after `su`.
 */
export class PatientOutput extends Writable {
  constructor(private readonly terminal: TerminalStream) {
    super();
  }

  override _write(bytes: Buffer, encoding: BufferEncoding, done: (error?: Error) => void): void {
    let written = 0;
    try {
      written = this.writeWhatFits(bytes);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return done(error as Error);
    }
    if (written === bytes.length) done();
    else setTimeout(() => this._write(bytes.subarray(written), encoding, done), RETRY_MS);
  }

  /** The mode is put back at once, because the shell may share it. */
  private writeWhatFits(bytes: Buffer): number {
    const { fd, _handle: handle } = this.terminal;
    handle?.setBlocking(false);
    try {
      return writeSync(fd, bytes);
    } finally {
      handle?.setBlocking(true);
    }
  }
}
