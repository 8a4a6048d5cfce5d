// An arcade for a test, and people who play there by script.
import { Visit } from "../../src/arcade/visit";
import { schemaOf } from "../../src/cli/state-schemas";
import { ScriptFrontend } from "../../src/terminal/script/frontend";
import { scriptClock } from "../../src/terminal/system-clock";
import type { Stage } from "../../src/ui/stage/stage";
import { type ArcadeOptions, SimulatedArcade } from "../../tools/arcade/simulated";
import { Person } from "./player";

/** Its daily puzzle takes three darts. */
export const MONDAY = "2026-12-28";

/** How a test's player comes: to a table, or from some way off. */
export interface Coming {
  word?: string;
  ping?: number | null;
}

export class Fair extends SimulatedArcade {
  constructor(options: ArcadeOptions = {}) {
    super(scriptClock(new Date(`${MONDAY}T12:00Z`)), options);
  }

  /** A board's names and results, in order. */
  async board(id: string): Promise<string[]> {
    const { top } = await this.venue.ask("readBoard", id, 100, null);
    return top.map(({ place, name, text }) => `${place} ${name} ${text}`);
  }

  /** The name stands for the key too. With none, they are a visitor. */
  async enter(name?: string, { word, ping = 20 }: Coming = {}): Promise<Patron> {
    const pulse = { ping, quietMs: 0, probe: () => undefined };
    let patron!: Patron;
    const visit = await this.admit(name, {
      pulse,
      word,
      show: (open, guard, gone) => {
        // A script moves the arcade's clock, and the visit's timers go through its guard.
        const clock = Object.assign(Object.create(this.clock), guard.clock, {
          advance: (milliseconds: number) => this.clock.advance(milliseconds),
        });
        const frontend = new ScriptFrontend(clock, { json: true, schemaOf });
        const stage = open(frontend) as Stage;
        const handle = stage.handle.bind(stage);
        stage.handle = (event) => guard.run(() => handle(event));
        patron = new Patron(frontend, stage);
        const end = (...farewell: string[]) => {
          patron.farewell = [...stage.rescue(), ...farewell].join("\n");
          frontend.ending = "left";
          gone();
        };
        frontend.finish = () => end();
        return { resize: (size) => stage.handle({ type: "resize", size }), end, lose: end };
      },
    });
    return Object.assign(patron, { visit, pulse, fair: this });
  }

  /** The next time that the same hour comes. Nobody may be here. */
  nextDay(): void {
    this.clock.advance(24 * 60 * 60_000);
  }
}

/** Someone at an arcade, who plays by script. */
export class Patron extends Person {
  fair!: Fair;
  visit!: Visit;
  pulse!: { ping: number | null; quietMs: number };
  /** What is left in their terminal, once the visit is over. */
  farewell: string | null = null;

  /** Each script is followed by whatever it was waiting for. */
  async plays(...scripts: string[]): Promise<this> {
    for (const script of scripts) {
      this.does(script);
      await this.fair.passes();
      await this.fair.passes();
    }
    return this;
  }

  /** From the menu and back to it, with a dart in the circle so many along each time. */
  playsDaily(tabs = 0): Promise<this> {
    return this.plays("d", `${`${"tab ".repeat(tabs)}space `.repeat(3)} wait 2s`, "wait 1s");
  }

  async backToMenu(): Promise<this> {
    for (let tries = 0; this.state.page !== "menu"; tries++) {
      if (tries > 8) throw new Error(`There is no way back from:\n${this.screen}`);
      await this.plays(/\by (end it|leave)/.test(this.screen) ? "y wait 1s" : "q wait 1s");
    }
    return this;
  }

  /** As when the link drops. */
  async drops(): Promise<void> {
    this.visit.lose();
    await this.fair.passes(500);
  }
}
