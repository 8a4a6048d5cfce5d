import { eachMinute } from "../../engine/calendar";
import { clamp } from "../../engine/numbers";
import { FramePace } from "../../net/frame-pace";
import { boundedBy, rationed, type Allowance } from "../../net/ssh-guest-terminal";
import type { Speaker } from "../../sound/cue";
import type { App, Frontend, OpenApp } from "../../terminal/app";
import { Guard } from "../guard";
import type { ArcadeHello, FromArcade, JoinerInput, JoinerLook } from "./messages";

interface JoinerScreenTerms {
  guard: Guard;
  allowance: Allowance;
  isBackedUp(): boolean;
  send(message: FromArcade): void;
  finish(farewell: readonly string[]): void;
}

/** Runs an app for a joiner. Their program has decoded the input, and owns the terminal, so only frames are left to do. */
export class JoinerScreen {
  private readonly frontend: Frontend;
  private readonly pace: FramePace;
  private app: App | null = null;
  private isHidden = false;
  private isQueued = false;
  private hasMouse = true;

  constructor(
    { size, look }: ArcadeHello,
    private readonly terms: JoinerScreenTerms,
  ) {
    const { guard, allowance, send, finish } = terms;
    const { clock } = guard;
    const changed = (): void => this.queueDraw();
    this.frontend = {
      ...this.frontendFor(look),
      ...{ clock, changed, finish },
      size: boundedBy(allowance, size),
      copy: (text) => send({ type: "copy", text }),
    };
    this.pace = new FramePace({
      clock,
      bytesPerSecond: allowance.bytesPerSecond,
      isBackedUp: terms.isBackedUp,
      retry: changed,
    });
  }

  run(open: OpenApp): void {
    const { guard } = this.terms;
    this.app = rationed(open(this.frontend), guard.clock, guard);
    this.queueDraw();
    eachMinute(guard.clock, () => this.queueDraw());
  }

  /** While the joiner shows a bout of its own, the keys that were already on their way must do nothing here. */
  take(event: JoinerInput): void {
    if (event.type === "resize") {
      this.frontend.size = boundedBy(this.terms.allowance, event.size);
      this.app?.handle({ ...event, size: this.frontend.size });
      this.redraw();
    } else if (!this.isHidden || (event.type === "key" && event.action === "release"))
      this.app?.handle(event);
  }

  setLook(look: JoinerLook): void {
    Object.assign(this.frontend, this.frontendFor(look));
    this.queueDraw();
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.redraw();
  }

  redraw(): void {
    this.app?.forgetFrame();
    this.queueDraw();
  }

  rescue(): string[] {
    return this.app?.rescue() ?? [];
  }

  close(): void {
    this.pace.close();
    this.app = null;
  }

  private frontendFor({
    reportsReleases,
    wantsSound,
    ...abilities
  }: JoinerLook): Pick<Frontend, "abilities" | "reportsReleases" | "speaker"> {
    const { send } = this.terms;
    const relay: Speaker = {
      kind: "relay",
      play: ({ voice: { name }, gain = 1, pan = 0, pitch = 0 }) =>
        send({ type: "cue", name, gain: clamp(gain, 0, 1), pan: clamp(pan, -1, 1), pitch }),
      hush: () => send({ type: "hush" }),
    };
    return { abilities, reportsReleases, speaker: wantsSound ? relay : undefined };
  }

  private queueDraw(): void {
    if (this.isQueued || this.isHidden) return;
    this.isQueued = true;
    this.terms.guard.queueFrame(() => {
      this.isQueued = false;
      this.draw();
    });
  }

  private draw(): void {
    const { app, pace } = this;
    if (!app || this.isHidden || pace.mustSkip()) return;
    const text = app.frame();
    const { wantsMouse } = app;
    if (!text && wantsMouse === this.hasMouse) return;
    this.hasMouse = wantsMouse;
    pace.sent(text, this.frontend.size);
    this.terms.send({ type: "frame", text, wantsMouse });
  }
}
