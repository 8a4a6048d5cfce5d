import { GAMES } from "../../src/cli/games";
import { schemaOf } from "../../src/cli/state-schemas";
import type { InstantClock } from "../../src/engine/clock";
import type { RuleSet } from "../../src/engine/rule-sets";
import { loadBoard } from "../../src/games/darts/boards";
import { SOLO } from "../../src/games/darts/rules/setup";
import { BoothPage } from "../../src/games/darts/screens/booth-page";
import { DEFAULT_SETUP, type Setup } from "../../src/games/hockey/rules/setup";
import { HostPage } from "../../src/games/hockey/screens/host-page";
import { TWO_YEARS } from "../../src/games/merchant/rules/setup";
import { MerchantPage } from "../../src/games/merchant/screens/merchant-page";
import { loadWorld } from "../../src/games/merchant/world-files";
import { Catalog } from "../../src/menu/catalog";
import { MenuPage } from "../../src/menu/menu-page";
import type { Speaker } from "../../src/sound/cue";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import type { Abilities } from "../../src/terminal/app";
import { ScriptFrontend } from "../../src/terminal/script/frontend";
import { ScriptParser } from "../../src/terminal/script/parser";
import { scriptClock } from "../../src/terminal/system-clock";
import type { Network } from "../../src/terminal/table-server";
import type { Context } from "../../src/ui/stage/game-module";
import type { Page } from "../../src/ui/stage/page";
import { SettingsFile } from "../../src/ui/stage/settings";
import { Stage } from "../../src/ui/stage/stage";
import { tempFolder } from "./folders";
import { servicesFor } from "./services";
import { heldToSchema } from "./state-schemas";

export interface PlayerOptions {
  folder?: string;
  /** Where the player has named no saves folder. */
  profileFolder?: string;
  settings?: string;
  seed?: number;
  abilities?: Abilities;
  rules?: RuleSet;
  /** True to be taken for someone at a terminal, and not for a script. */
  hasPerson?: boolean;
  network?: Partial<Network>;
  /** For two people at one time. */
  clock?: InstantClock;
  speaker?: Speaker;
}

/** Nothing listens unless a test asks for it. */
export const NO_NETWORK: Network = {
  addresses: () => [],
  openServer: () => new Promise(() => undefined),
  dialFor: () => () => new Promise(() => undefined),
};

/** Someone at the real screens, in this process, who plays by script. */
export class Person {
  constructor(
    readonly frontend: ScriptFrontend,
    readonly stage: Stage,
  ) {}

  does(script: string): this {
    const pieces = script.split("\n").map((text, index) => ({ text, line: index + 1, endsLine: true }));
    for (const step of new ScriptParser().take(pieces)) this.frontend.perform(this.stage, step);
    return this;
  }

  resizes(columns: number, rows: number): this {
    return this.does(`size ${columns} ${rows}`);
  }

  waitsFor(condition: (state: any) => boolean): this {
    for (let waited = 0; !condition(this.state); waited++) {
      if (waited > 20_000) throw new Error(`It never happened:\n${this.screen}`);
      this.does("wait 50ms");
    }
    return this;
  }

  get state(): any {
    return heldToSchema(JSON.parse(JSON.stringify(this.stage.report())));
  }

  get screen(): string {
    return this.stage.text().join("\n");
  }
}

/** The person whose machine it is. */
export class Player extends Person {
  readonly folder: string;
  readonly context: Context;
  readonly warnings: string[];

  constructor(
    open: (context: Context) => Page,
    {
      folder = tempFolder(),
      profileFolder,
      settings,
      seed = 1,
      abilities,
      rules = "classic",
      hasPerson = false,
      network,
      clock = scriptClock(),
      speaker,
    }: PlayerOptions = {},
  ) {
    const warnings: string[] = [];
    const frontend = new ScriptFrontend(clock, { json: true, schemaOf, warn: (line) => warnings.push(line) });
    Object.assign(frontend.abilities, abilities);
    Object.assign(frontend, { speaker });
    const services = servicesFor(clock, folder, () => seed++, profileFolder);

    super(frontend, new Stage(frontend, new SettingsFile(LOCAL_DISK, settings ?? null), services.profile));

    this.folder = folder;
    this.warnings = warnings;
    this.context = {
      ...services,
      stage: this.stage,
      rules,
      hasPerson,
      network: { ...NO_NETWORK, ...network },
    };
    this.stage.push(open(this.context));
  }
}

export const WORLD = loadWorld();
export const portNamed = (name: string): number => WORLD.ports.findIndex((port) => port.name === name);
export const catalogAt = (context: Context): Catalog => new Catalog(context, GAMES);

export const atMenu = (options?: PlayerOptions): Player =>
  new Player((context) => new MenuPage(catalogAt(context)), options);

export function atHockey(setup: Partial<Setup> = {}, options?: PlayerOptions): Player {
  return new Player(
    (context) => new HostPage(context, { ...DEFAULT_SETUP, rules: context.rules, ...setup }),
    options,
  );
}

export function atBooth(board = "Circle1.dat", choices: any = {}, options?: PlayerOptions): Player {
  return new Player(
    (context) =>
      new BoothPage(context, { rules: context.rules, ...SOLO, ...choices }, () => loadBoard(board)),
    options,
  );
}

export function atSea({ start, ...setup }: any = {}, options?: PlayerOptions): Player {
  const whole = {
    ...TWO_YEARS,
    world: WORLD,
    startPort: start ? portNamed(start) : null,
    ...setup,
  };
  return new Player((context) => new MerchantPage(context, { rules: context.rules, ...whole }), options);
}

export const resuming = (path: string, options?: PlayerOptions): Player =>
  new Player((context) => catalogAt(context).resume(path), options);
