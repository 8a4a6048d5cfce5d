// The real screens, from the menu on, played by a script on an instant clock and shown in an emulated terminal.
import { GAMES } from "../../src/cli/games";
import { network } from "../../src/cli/pages";
import type { InstantClock } from "../../src/engine/clock";
import type { Graphics } from "../../src/graphics/look";
import { Catalog } from "../../src/menu/catalog";
import { MenuPage } from "../../src/menu/menu-page";
import { Backlog } from "../../src/storage/disk/backlog";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { Profile } from "../../src/storage/profile/profile";
import type { Abilities } from "../../src/terminal/app";
import { ScriptFrontend } from "../../src/terminal/script/frontend";
import { ScriptParser, type ScriptStep } from "../../src/terminal/script/parser";
import { scriptClock } from "../../src/terminal/system-clock";
import type { Report } from "../../src/ui/stage/page";
import { SettingsFile } from "../../src/ui/stage/settings";
import { Stage } from "../../src/ui/stage/stage";
import type { SimulatedArcade } from "../arcade/simulated";
import { Emulator } from "../terminals/emulator";
import { CELL_PIXELS } from "../terminals/images";
import { photograph } from "./photograph";

export const FRAME_MS = 50;
/** A Monday, so that the dailies in the pictures are always the same. */
export const PICTURE_DAY = new Date("2026-12-28T12:00Z");
const ABILITIES: Abilities = { colors: 256, unicode: true, images: ["kitty"], cellPixels: CELL_PIXELS };

/** Answers the JSON state with more script steps, at every frame. */
export type Hand = (state: Report) => string;

const stepsOf = (text: string): Iterable<ScriptStep> =>
  new ScriptParser().take([{ text, line: 1, endsLine: true }]);

function frontendOn(clock: InstantClock): ScriptFrontend {
  const frontend = new ScriptFrontend(clock);
  Object.assign(frontend.abilities, ABILITIES);
  return frontend;
}

export class Studio {
  private readonly emulator = new Emulator();

  private constructor(
    private readonly frontend: ScriptFrontend,
    private readonly stage: Stage,
  ) {}

  /** The settings are kept only for a host, whose key goes beside them: their page would show the path. */
  static atHome(graphics: Graphics, seed: number, folder: string, isHost = false): Studio {
    const frontend = frontendOn(scriptClock(PICTURE_DAY));
    const { clock } = frontend;
    const speaker = { kind: "audio", play: () => undefined, hush: () => undefined } as const;
    const stage = new Stage(
      Object.assign(frontend, { speaker }),
      new SettingsFile(LOCAL_DISK, isHost ? folder : null, { graphics }),
    );
    const backlog = new Backlog(clock);
    const services = {
      clock,
      disk: LOCAL_DISK,
      files: LOCAL_DISK,
      folder,
      backlog,
      profile: new Profile(LOCAL_DISK, null, backlog, true),
      nextSeed: () => seed,
    };
    stage.push(
      new MenuPage(new Catalog({ ...services, stage, hasPerson: false, rules: "deluxe", network }, GAMES)),
    );
    return new Studio(frontend, stage);
  }

  /** `word` is that of a private table. */
  static async atArcade(arcade: SimulatedArcade, name: string, word?: string): Promise<Studio> {
    const frontend = frontendOn(arcade.clock);
    let stage: Stage | undefined;
    await arcade.admit(name, {
      pulse: { ping: 20, quietMs: 0, probe: () => undefined },
      word,
      show(open) {
        stage = open(frontend) as Stage;
        return { resize: () => undefined, end: () => undefined, lose: () => undefined };
      },
    });
    if (!stage) throw new Error(`${name} was not let in`);
    return new Studio(frontend, stage);
  }

  get state(): Report {
    return this.stage.report();
  }

  play(script: string): this {
    for (const step of stepsOf(script)) this.frontend.perform(this.stage, step);
    return this;
  }

  close(): void {
    this.stage.rescue();
  }

  async film(script: string, hand?: Hand): Promise<Buffer[]> {
    const stills: Buffer[] = [];
    await this.eachFrame(script, hand, async () => stills.push(await this.still()));
    return stills;
  }

  /** The same play, with only its last frame photographed. */
  async stillAfter(script: string, hand?: Hand): Promise<Buffer> {
    await this.eachFrame(script, hand, () => this.emulator.show(this.stage.frame()));
    return this.still();
  }

  async still(): Promise<Buffer> {
    await this.emulator.show(this.stage.frame());
    return photograph(this.emulator);
  }

  /** The frames are those of the script's waits. */
  private async eachFrame(
    script: string,
    hand: Hand | undefined,
    see: () => Promise<unknown>,
  ): Promise<void> {
    for (const step of stepsOf(script)) {
      if (step.type !== "wait") this.frontend.perform(this.stage, step);
      for (let left = step.type === "wait" ? step.milliseconds : 0; left > 0; left -= FRAME_MS) {
        if (hand) this.play(hand(this.state));
        this.frontend.clock.advance(FRAME_MS);
        await see();
      }
    }
  }
}
