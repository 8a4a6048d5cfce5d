import { tolerate } from "../../engine/refusal";
import { Throttle, type Cue, type Ear, type Speaker } from "../../sound/cue";
import type { Frontend } from "../../terminal/app";
import { outOfFooter, type Action } from "./actions";
import { Notice } from "./notice";
import { SettingsFile, VOLUME } from "./settings";

export const MUTE_KEY = "ctrl+n";
const FAILURE_MS = 8000;

/** One stage's sound: whether it is on, how loud, and how often. */
export class Sound {
  private readonly throttle = new Throttle();
  private hasFailed = false;

  constructor(
    private readonly frontend: Frontend,
    private readonly settings: SettingsFile,
    private readonly notice: Notice,
  ) {
    this.followSettings();
  }

  /** Undefined in a script, and for a joiner who wants none. */
  get kind(): Speaker["kind"] | undefined {
    return this.frontend.speaker?.kind;
  }

  get isOn(): boolean {
    return (
      this.kind === "relay" || (this.kind !== undefined && this.settings.current.sound && !this.hasFailed)
    );
  }

  /** The stage runs it, before any page has the key. */
  get muteAction(): Action {
    const what = this.kind === "bell" ? "the bell" : "sound";
    const when = this.kind === "audio" || this.kind === "bell";
    return outOfFooter({ keys: [MUTE_KEY], label: `${what} on or off`, when });
  }

  play(...cues: Cue[]): void {
    if (!this.isOn) return;
    const { speaker, clock } = this.frontend;
    // The square is nearer to how loud it seems.
    const volume = this.kind === "audio" ? (this.settings.current.volume / VOLUME.max) ** 2 : 1;
    for (const cue of cues)
      if (this.throttle.allows(cue, clock.now())) speaker?.play({ ...cue, gain: (cue.gain ?? 1) * volume });
  }

  /** For a page to call with each scene. While there is no sound, no scene is made, and no ear. */
  listener<Scene>(newEar: () => Ear<Scene>, sceneNow: () => Scene): (ticks?: number) => void {
    let ear: Ear<Scene> | null = null;
    const listen = (ticks = 1): void => {
      ear = this.isOn ? (ear ?? newEar()) : null;
      if (ear) this.play(...ear.hear(sceneNow(), ticks));
    };
    listen();
    return listen;
  }

  hush(): void {
    this.throttle.forget();
    this.frontend.speaker?.hush?.();
  }

  /** It holds for this run even if it cannot be kept. */
  toggle(): void {
    const { settings, notice } = this;
    const sound = !settings.current.sound;
    const news = `${this.kind === "bell" ? "The bell" : "Sound"} is ${sound ? "on" : "off"}`;
    notice.show(`${news}.`);
    tolerate(
      () => settings.change({ sound }),
      () => notice.show(`${news}, but that is not kept.`),
    );
    this.hasFailed = false;
    this.followSettings();
  }

  private followSettings(): void {
    const { speaker } = this.frontend;
    if (!this.isOn) return speaker?.close?.();
    speaker?.open?.((cause) => {
      this.hasFailed = true;
      this.notice.show(`No sound: ${cause}.`, FAILURE_MS);
    });
  }
}
