import { type ChildProcess, fork } from "node:child_process";
import type { Cue, Speaker } from "./cue";
import type { FromPlayer, ToPlayer } from "./player";

const MOST_UNSENT = 8;

/** Plays through a child process, so that nothing the audio library does can reach the screen, or stall a game. */
export class ChildSpeaker implements Speaker {
  readonly kind = "audio";
  private child: ChildProcess | null = null;
  private isReady = false;
  private unsent = 0;

  constructor(private readonly launcher: string) {}

  open(failed: (cause: string) => void): void {
    if (this.child) return;
    const child = fork(this.launcher, { stdio: ["ignore", "ignore", "ignore", "ipc"], execArgv: [] });
    const fail = (cause: string): void => {
      if (this.child !== child) return;
      this.close();
      failed(cause);
    };
    child.on("message", (message: FromPlayer) => {
      if (message.type === "failed") fail(message.cause);
      else if (this.child === child) this.isReady = true;
    });
    child.on("error", () => fail("its player would not start"));
    child.on("close", () => fail("its player has stopped"));
    this.child = child;
  }

  close(): void {
    // It may be stuck in the library, where no gentler signal is heard.
    this.child?.kill("SIGKILL");
    [this.child, this.isReady] = [null, false];
  }

  /** A sound that would be late is not played. */
  play(cue: Cue): void {
    if (this.unsent < MOST_UNSENT) this.send({ type: "play", cue });
  }

  hush(): void {
    if (this.unsent <= MOST_UNSENT) this.send({ type: "hush" });
  }

  private send(message: ToPlayer): void {
    if (!this.child || !this.isReady) return;
    this.unsent++;
    this.child.send(message, () => this.unsent--);
  }
}
