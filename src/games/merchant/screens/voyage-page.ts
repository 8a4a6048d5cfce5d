import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import { ARROW_STEPS, type Key, type Pointer, type Size } from "../../../terminal/events";
import { pressPause } from "../../../ui/play/pause-key";
import { centred, hintBar, hintText, type Hint, type Picture } from "../../../ui/render/picture";
import { accent, bold, shortened } from "../../../ui/render/text";
import type { Notice } from "../../../ui/stage/notice";
import type { Help, Page } from "../../../ui/stage/page";
import type { Stage } from "../../../ui/stage/stage";
import { ask } from "../../../ui/widgets/dialogs";
import type { Merchant } from "../rules/game";
import { homeOf } from "../rules/port/fit-out";
import { RULES, type Options } from "../rules/rule-sets";
import { sceneOf } from "../rules/scene";
import { meaningOf, type Goal } from "../rules/sea/course";
import type { VoyageEvent } from "../rules/voyage";
import { CardControls } from "./card-controls";
import type { ChartViewport } from "./chart/chart-viewport";
import { Helm } from "./chart/helm";
import { LateKeys } from "./late-keys";
import { LedgerPage } from "./ledger-page";
import { PortControls } from "./port/port-controls";
import { FAST_KEY, seaHelp, seaHints } from "./sea-keys";
import { VoyageView, type Attention } from "./voyage-view";

/** A voyage under way: at sea; or in port, or asked something, where their controls take over the keys. */
export class VoyagePage implements Page {
  private readonly view: VoyageView;
  private readonly helm: Helm;
  private readonly portControls: PortControls;
  private readonly cardControls: CardControls;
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
    this.helm = new Helm(homeOf(table.state.setup, table.seed));
    this.cardControls = new CardControls(table, seat);
    this.lateKeys = new LateKeys(stage.clock);
    this.portControls = new PortControls(stage, table, seat);
  }

  picture(size: Size): Picture {
    const { state } = this.table;
    const picture = this.view.picture(
      sceneOf(state),
      size,
      this.stage.settings.current.calm,
      this.attention(size),
    );
    if (
      state.port !== null &&
      this.options.hasExtras &&
      !this.portControls.showsChart &&
      !this.cardControls.isAsking
    )
      picture.panels.push(...this.portControls.offices.panels(this.view.portLayout(size, state.port).frame));
    if (this.paused && this.stage.top.overlay === undefined) {
      // One row, since a course can be planned on the chart beneath.
      const lines = [` ${bold(accent("PAUSED"))}  ${hintText([["p", "resume"]])}`];
      picture.panels.push({ ...centred(size, 18, 1), top: 2, lines, ground: "bar" });
    }
    picture.panels.push(hintBar(size, this.hints));
    return picture;
  }

  help(): Help {
    if (this.cardControls.isAsking) return this.cardControls.help();
    return this.inPort ? this.portControls.help() : seaHelp(this.options);
  }

  key(key: Key): void {
    const { name } = key;
    const { state } = this.table;
    if (name === "ctrl+s") this.save();
    else if (this.lateKeys.catches(key)) return;
    else if (name === "l") this.cover(() => this.stage.push(new LedgerPage(this.stage, state)));
    else if (this.cardControls.isAsking) this.keyOnCard(key);
    else if (name === "tab" || name === "shift+tab") this.tab(name === "tab" ? 1 : -1);
    else if (this.inPort) this.keyInPort(key);
    else this.keyAtSea(key);
  }

  pointer({ action, column, row, exact }: Pointer): void {
    if (this.cardControls.isAsking) return;
    const { port, setup } = this.table.state;
    const place = this.viewport.goalAt({ column, row, exact: this.options.exactPointer ? exact : undefined });
    const goal = place && meaningOf(setup, place);
    const market =
      port === null || this.portControls.showsChart ? null : this.view.marketArea(this.stage.size, port);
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
    if (this.resumesItself || this.inPort || this.cardControls.isAsking) this.table.resume(this.seat);
    this.resumesItself = false;
  }

  ticked(): void {
    this.view.advance(sceneOf(this.table.state), 1);
  }

  happened({ type }: VoyageEvent): void {
    if (this.options.fairHelm) this.lateKeys.expect();
    if (type !== "port call") return;
    // The marker has done its work.
    this.helm.point(null);
    this.portControls.arrive();
  }

  private get options(): Options {
    return RULES[this.table.setup.rules];
  }

  private get inPort(): boolean {
    return this.table.state.port !== null;
  }

  private get paused(): boolean {
    return this.table.paused && !this.inPort && !this.cardControls.isAsking && !this.table.outcome;
  }

  private get viewport(): ChartViewport {
    return this.view.viewport(this.stage.size, this.table.state.port);
  }

  private get hints(): Hint[] {
    if (this.cardControls.isAsking) return this.cardControls.hints;
    return this.inPort ? this.portControls.hints : seaHints(this.table.state, this.paused);
  }

  private attention({ columns }: Size): Attention {
    const { helm, cardControls, portControls, lateKeys } = this;
    const { offices, showsChart } = portControls;
    const concerned = this.inPort && !showsChart ? offices.selected?.port : undefined;
    const attention = helm.attention(
      this.table.state,
      columns,
      concerned === undefined ? helm.marker : { port: concerned },
    );
    attention.card = {
      selected: cardControls.chooser.index,
      click: (choice) => void (lateKeys.areDue || cardControls.choose(choice)),
    };
    if (this.inPort) {
      attention.caption ||= offices.introduction || (offices.current ? "" : portControls.caption());
      attention.hidesPort = showsChart;
      attention.market = {
        selected: portControls.chooser.index,
        click: (trade, good) => void (lateKeys.areDue || portControls.click(trade, good)),
      };
    }
    if (this.notice.text) attention.caption = accent(shortened(this.notice.text, columns));
    return attention;
  }

  private tab(steps: number): void {
    this.helm.tab(steps, this.table.state);
    if (!this.inPort || !this.options.fairHelm) return;
    this.portControls.showsChart = true;
    this.portControls.offices.current = null;
  }

  private keyOnCard(key: Key): void {
    if (key.name === "q") this.cover(() => this.askToQuit());
    else this.cardControls.key(key);
  }

  private keyInPort(key: Key): void {
    const { name } = key;
    const { marker } = this.helm;
    const { fairHelm } = this.options;
    // Time stands still in port anyway, so a pause from before does not follow the ship out.
    this.table.resume(this.seat);
    this.notice.clear();
    if (name === "enter" && marker && fairHelm && !this.portControls.offices.current)
      return this.sailFromQuay(marker);
    if (name !== "q" && name !== "space" && !fairHelm) this.helm.point(null);
    this.portControls.key(key);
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
    else if (name === "q" || (name === "esc" && this.options.ownPace)) this.cover(() => this.askToQuit());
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
    const { ownPace } = this.options;
    // Where a player can retire, that is what ends a voyage.
    const [title, meaning] = ownPace ? ["Leave for now?", "leave"] : ["End the voyage?", "end it"];
    ask(
      this.stage,
      title,
      [
        `You can continue it later. Only a voyage that is sailed to its last day${ownPace ? ", or that you retire from in port," : ""} is ranked.`,
      ],
      [
        { keys: ["y"], meaning, choose: () => this.table.giveUp(this.seat) },
        { keys: ["n"], meaning: "sail on" },
      ],
    );
  }
}
