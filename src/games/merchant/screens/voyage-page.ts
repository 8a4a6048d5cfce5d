import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import { ARROW_STEPS, type Key, type Pointer, type Size } from "../../../terminal/events";
import { ask } from "../../../ui/dialogs";
import type { Notice } from "../../../ui/notice";
import type { Help, Page } from "../../../ui/page";
import { pressPause } from "../../../ui/pause-key";
import { hintBar, type Hint, type Picture } from "../../../ui/picture";
import type { Stage } from "../../../ui/stage";
import { accent, bold, shortened } from "../../../ui/text";
import { meaningOf, type Goal } from "../rules/course";
import type { Merchant } from "../rules/game";
import { RULES, type Options } from "../rules/rule-sets";
import { sceneOf } from "../rules/scene";
import type { ChartViewport } from "./chart-viewport";
import { Helm } from "./helm";
import { LateKeys } from "./late-keys";
import { LedgerPage } from "./ledger-page";
import { PortControls } from "./port-controls";
import { VoyageView } from "./voyage-view";

const FAST_KEY = "f";

function seaHelp({ fairHelm, ownPace }: Options): Help {
  const fast: Hint[] = ownPace ? [[FAST_KEY, "fast time, until a storm, a sail or a landfall"]] : [];
  return {
    about: [
      "The gold ship is you, ◉ a port, P or a black sail a pirate. White clouds are harmless. Black ones, X without colour, sink you. So does land.",
    ],
    keys: [
      [
        "click",
        fairHelm ? "sail there, round any land" : "sail straight there, or by the pilot's way to a port",
      ],
      ["arrows", "move the marker"],
      ["tab", "put the marker on the next port, nearest first"],
      ["enter", "sail to the marker"],
      ["space", "heave to"],
      ...fast,
      ["r", "take up the course that a port interrupted"],
      ["l", "the ledger of prices, and the news"],
      ["p", "pause; you can still plan a course"],
      ["ctrl+s", "save"],
      ["q", "end the voyage"],
    ],
  };
}

/** A voyage under way: at sea, or in port, where its controls take over the keys. */
export class VoyagePage implements Page {
  private readonly view: VoyageView;
  private readonly helm = new Helm();
  private readonly portControls: PortControls;
  private readonly lateKeys: LateKeys;
  /** True if the clock was stopped only for a page of our own, and should start again with its closing. */
  private resumesItself = false;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Merchant>,
    private readonly seat: Seat,
    private readonly notice: Notice,
  ) {
    this.view = new VoyageView(table.state.setup);
    this.lateKeys = new LateKeys(stage.clock);
    this.portControls = new PortControls(stage, table, seat);
  }

  picture(size: Size): Picture {
    const { state } = this.table;
    const attention = this.helm.attention(state, size.columns);
    if (this.inPort) {
      attention.caption ||= this.portControls.caption();
      attention.market = {
        selected: this.portControls.chooser.index,
        click: (trade, good) => void (this.lateKeys.areDue || this.portControls.click(trade, good)),
      };
    }
    if (this.notice.text) attention.caption = accent(shortened(this.notice.text, size.columns));
    const picture = this.view.picture(sceneOf(state), size, this.stage.settings.current.calm, attention);
    if (this.paused && this.stage.top.overlay === undefined) {
      const lines = [bold(" PAUSED ")];
      picture.panels.push({
        left: (size.columns >> 1) - 5,
        top: 1,
        width: 10,
        height: 3,
        lines,
        border: "accent",
      });
    }
    picture.panels.push(hintBar(size, this.inPort ? this.portControls.hints : this.hints));
    return picture;
  }

  help(): Help {
    return this.inPort ? this.portControls.help() : seaHelp(this.options);
  }

  key(key: Key): void {
    const { name } = key;
    const { state } = this.table;
    const { marker } = this.helm;
    if (name === "ctrl+s") this.save();
    else if (this.lateKeys.catches(key)) return;
    else if (name === "l") this.cover(() => this.stage.push(new LedgerPage(this.stage, state)));
    else if (name === "tab" || name === "shift+tab") this.helm.tab(name === "tab" ? 1 : -1, state);
    else if (!this.inPort) this.keyAtSea(key);
    else {
      // Time stands still in port anyway, so a pause from before does not follow the ship out.
      this.table.resume(this.seat);
      this.notice.clear();
      if (name === "enter" && marker && this.options.fairHelm) return this.sailFromQuay(marker);
      if (name !== "q" && name !== "space" && !this.options.fairHelm) this.helm.point(null);
      this.portControls.key(key);
    }
  }

  pointer({ action, column, row, exact }: Pointer): void {
    const { port, setup } = this.table.state;
    const place = this.viewport.goalAt({ column, row, exact: this.options.exactPointer ? exact : undefined });
    const goal = place && meaningOf(setup, place);
    const market = port === null ? null : this.view.marketArea(this.stage.size, port);
    const isUnderMarket = market !== null && column >= market.left && column < market.left + market.width;
    const isPort = goal !== null && "port" in goal;
    this.helm.point(isUnderMarket || (this.inPort && !isPort) ? null : goal);
    if (action !== "click" || !goal || isUnderMarket || this.lateKeys.areDue) return;
    if (!this.inPort) this.order();
    else if (!this.options.fairHelm) this.notice.show("You are in port. Leave first, with q or Space.");
    else if (isPort) this.sailFromQuay(goal);
    else this.notice.show("Click a port to sail for it, or leave with q or Space.");
  }

  interrupt(): void {
    this.table.pause(this.seat);
  }

  uncover(): void {
    if (this.resumesItself || this.inPort) this.table.resume(this.seat);
    this.resumesItself = false;
  }

  ticked(): void {
    this.view.advance(sceneOf(this.table.state), 1);
  }

  /** The ship has entered a port, so the marker has done its work. */
  arrived(): void {
    this.helm.point(null);
    if (this.options.fairHelm) this.lateKeys.expect();
  }

  private get options(): Options {
    return RULES[this.table.setup.rules];
  }

  private get inPort(): boolean {
    return this.table.state.port !== null;
  }

  private get paused(): boolean {
    return this.table.paused && !this.inPort && !this.table.outcome;
  }

  private get viewport(): ChartViewport {
    return this.view.viewport(this.stage.size, this.table.state.port);
  }

  private get hints(): Hint[] {
    const way: Hint = this.table.state.interrupted ? ["r", "sail on"] : ["space", "stop"];
    return [
      ["tab", "port"],
      ["enter", "sail"],
      ...(this.options.ownPace ? [[FAST_KEY, this.table.state.haste ? "slow" : "fast"] as const] : []),
      way,
      ["l", "ledger"],
      ["p", this.paused ? "resume" : "pause"],
      ["?", "help"],
      ["q", "quit"],
    ];
  }

  private keyAtSea(key: Key): void {
    const { name, action } = key;
    const { table, seat } = this;
    const arrow = ARROW_STEPS[name];
    if (arrow) this.helm.nudge(arrow, this.viewport, table.state.ship);
    else if (action === "repeat") return;
    else if (name === "enter" && this.helm.marker) this.order();
    else if (name === "enter" || name === "r") table.send(seat, { type: "sail on" });
    else if (name === "space") table.send(seat, { type: "heave to" });
    else if (name === FAST_KEY && this.options.ownPace) table.send(seat, { type: "hurry" });
    else if (name === "p") pressPause(table, seat, key);
    else if (name === "q") this.cover(() => this.askToQuit());
  }

  private order(): void {
    const goal = this.helm.choose(this.table.state);
    if (goal) this.table.send(this.seat, { type: "sail", goal });
  }

  private sailFromQuay(goal: Goal): void {
    this.table.resume(this.seat);
    if ("port" in goal && goal.port !== this.table.state.port)
      this.portControls.depart({ type: "sail", goal });
  }

  private cover(open: () => void): void {
    this.resumesItself = !this.table.paused;
    open();
  }

  private save(): void {
    if (this.table.save())
      this.notice.show("Saved. carnival merchant --resume goes on from the latest save.");
  }

  private askToQuit(): void {
    ask(
      this.stage,
      "End the voyage?",
      ["You can continue it later. Only a voyage that is sailed to its last day is ranked."],
      [
        { keys: ["y"], meaning: "end it", choose: () => this.table.giveUp(this.seat) },
        { keys: ["n"], meaning: "sail on" },
      ],
    );
  }
}
