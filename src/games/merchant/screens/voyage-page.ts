import { Memo } from "../../../engine/memo";
import { FAIR } from "../../../engine/rule-sets";
import type { Area } from "../../../graphics/viewport";
import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import type { Key, Pointer, Size } from "../../../terminal/events";
import { LateKeys } from "../../../ui/play/late-keys";
import { pauseAction, saveAction, usualWord } from "../../../ui/play/table-page";
import { centred, type Picture } from "../../../ui/render/picture";
import { accent, bold, shortened } from "../../../ui/render/text";
import { arrows, described, outOfFooter, tabbing, wayOut, type Action } from "../../../ui/stage/actions";
import { hintText } from "../../../ui/stage/hints";
import type { Notice } from "../../../ui/stage/notice";
import type { Page } from "../../../ui/stage/page";
import type { Stage } from "../../../ui/stage/stage";
import { ask } from "../../../ui/widgets/questions";
import { ghostAt, type Ghost } from "../ghost";
import type { Merchant } from "../rules/game";
import { homeOf } from "../rules/port/fit-out";
import { optionsOf, type Options } from "../rules/rule-sets";
import { sceneOf, type Scene } from "../rules/scene";
import { meaningOf, type Goal } from "../rules/sea/course";
import type { VoyageEvent } from "../rules/voyage";
import { voyageEar } from "../sound";
import { CardControls } from "./card-controls";
import type { ChartViewport } from "./chart/chart-viewport";
import { Helm } from "./chart/helm";
import { LedgerPage } from "./ledger-page";
import { clearFrame } from "./port/clear-frame";
import { CONTRACTS } from "./port/contracts-office";
import { PortControls } from "./port/port-controls";
import { VoyageView, type Attention } from "./voyage-view";

/** About as long as a person takes to see that the screen has changed, and to stop. */
const REACTION_MS = 600;
const HAMMERING_MS = 250;

const ABOUT = {
  card: "The clock waits for your answer. Beside each choice is what may come of it now, and how likely that is. Some are remembered later.",
  port: "Prices move against you as you trade, and are slow to recover.",
  sea: (rivals: string) =>
    `The gold ship is you, ◉ a port, P or a black sail a pirate${rivals}. White clouds are harmless. Black ones, X without colour, sink you. So does land.`,
};

/** Who is there, besides the rivals. */
interface Company {
  /** True if the table was paused only until this person gives an order. */
  isAwaited: boolean;
  ghost: Ghost | null;
}

/** A voyage under way: at sea; or in port, or asked something, where their controls take over the keys. */
export class VoyagePage implements Page {
  private readonly view: VoyageView;
  private readonly helm: Helm;
  private readonly portControls: PortControls;
  private readonly cardControls: CardControls;
  private readonly lateKeys: LateKeys;
  private readonly scenes = new Memo<Scene>();
  private readonly listen: () => void;
  /** True if the clock was stopped only for a page of our own, and should start again with its closing. */
  private resumesItself = false;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Merchant>,
    private readonly seat: Seat,
    private readonly notice: Notice,
    private readonly company: Company,
  ) {
    this.view = new VoyageView(table.state.setup);
    this.listen = stage.sound.listener(voyageEar, () => this.scene);
    this.helm = new Helm(homeOf(table.state.setup, table.seed));
    this.cardControls = new CardControls(table, seat);
    this.lateKeys = new LateKeys(stage, REACTION_MS, HAMMERING_MS);
    this.portControls = new PortControls(stage, table, seat);
  }

  picture(size: Size): Picture {
    const picture = this.view.picture(
      this.scene,
      size,
      this.stage.settings.current.calm,
      this.attention(size),
    );
    if (this.showsOffices) picture.panels.push(...this.portControls.offices.panels(this.officeFrame(size)));
    if (this.paused && !this.awaitsOrder && this.stage.top.overlay === undefined) {
      // One row, since a course can be planned on the chart beneath.
      const lines = [` ${bold(accent("PAUSED"))}  ${hintText([pauseAction(this.table, this.seat)])}`];
      picture.panels.push({ ...centred(size, 18, 1), top: 2, lines, ground: "bar" });
    }
    return picture;
  }

  get name(): string {
    return this.cardControls.isAsking ? "card" : this.inPort ? "port" : "sea";
  }

  get about(): string[] {
    if (this.cardControls.isAsking) return [ABOUT.card];
    return [
      this.inPort
        ? ABOUT.port
        : ABOUT.sea(this.options.hasExtras ? ", another letter or a violet sail a rival" : ""),
    ];
  }

  actions(): Action[] {
    const { stage, table, cardControls, helm } = this;
    const { fairHelm } = this.options;
    const save = outOfFooter(saveAction(table, this.notice));
    const openLedger = (): void => this.cover(() => stage.push(new LedgerPage(stage, table.state)));
    const ledger = {
      keys: ["l"],
      label: "ledger",
      help: "the ledger of prices, and the news",
      run: openLedger,
    };
    if (cardControls.isAsking) return [...cardControls.actions, ledger, save, this.quitting("leave", ["q"])];

    const tab = {
      ...tabbing(this.inPort ? "chart" : "port", (steps) => this.tab(steps)),
      help: `put the marker on the next port, ${fairHelm ? "buyers" : "nearest"} first`,
    };
    if (!this.inPort) return [...this.actionsAtSea(tab, ledger), save];
    const { marker } = helm;
    const sailToMarker = marker && fairHelm ? () => this.sailFromQuay(marker) : null;
    return [...this.portControls.actions({ tab, ledger, sailToMarker }), save];
  }

  takeKey(key: Key): boolean {
    const { name } = key;
    if (name === "ctrl+s") return false;
    if (this.lateKeys.catches(key)) return true;
    if (!this.inPort || this.cardControls.isAsking || ["l", "tab", "shift+tab"].includes(name)) return false;
    // Time stands still in port anyway, so a pause from before does not follow the ship out.
    this.table.resume(this.seat);
    this.notice.clear();
    if (name !== "q" && name !== "space" && !this.options.fairHelm) this.helm.point(null);
    // Any other key on the chart is for the market, which comes back.
    if (name !== "enter" || !this.helm.marker) this.portControls.showsChart = false;
    return false;
  }

  pointer({ action, column, row, exact }: Pointer): void {
    // An office that floats may move from under a click, which must not then set sail.
    if (this.cardControls.isAsking || this.officeFloats) return;
    const { port, setup } = this.table.state;
    const place = this.viewport.goalAt({ column, row, exact: this.options.exactPointer ? exact : undefined });
    const goal = place && meaningOf(setup, place);
    const market =
      port === null || this.portControls.showsChart ? null : this.view.marketArea(this.stage.size, port);
    const isUnderMarket = market !== null && column >= market.left && column < market.left + market.width;
    const isPort = goal !== null && "port" in goal;
    this.helm.point(isUnderMarket || (this.inPort && !isPort) ? null : goal);
    if (action !== "click" || !goal || isUnderMarket || this.lateKeys.catchesClick()) return;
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
    this.view.advance(this.scene, 1);
    this.listen();
  }

  happened({ type }: VoyageEvent): void {
    if (this.options.fairHelm) this.lateKeys.expect();
    if (type !== "port call") return;
    // The marker has done its work.
    this.helm.point(null);
    this.portControls.arrive();
  }

  private get options(): Options {
    return optionsOf(this.table.setup);
  }

  private get inPort(): boolean {
    return this.table.state.port !== null;
  }

  private get paused(): boolean {
    return this.table.paused && !this.inPort && !this.cardControls.isAsking && !this.table.outcome;
  }

  private get awaitsOrder(): boolean {
    const { ticks, course } = this.table.state;
    return this.company.isAwaited && this.paused && ticks === 0 && !course;
  }

  private get showsOffices(): boolean {
    return (
      this.inPort && this.options.hasExtras && !this.portControls.showsChart && !this.cardControls.isAsking
    );
  }

  /** True for an office that takes the place of the market and the picture, and no more room than it needs. */
  private get officeFloats(): boolean {
    return this.showsOffices && this.options.clearsChart && this.portControls.offices.current === CONTRACTS;
  }

  private officeFrame(size: Size): Area {
    const { offices } = this.portControls;
    const port = this.table.state.port ?? 0;
    const { frame } = this.view.portLayout(size, port);
    if (!this.officeFloats) return frame;
    const height = Math.min(offices.heightAt(frame.width), size.rows - 5);
    return clearFrame(
      this.viewport,
      frame,
      height,
      [port, ...offices.portsConcerned],
      offices.selected?.port,
    );
  }

  private get viewport(): ChartViewport {
    return this.view.viewport(this.stage.size, this.table.state.port);
  }

  private get scene(): Scene {
    const { state } = this.table;
    return this.scenes.get([state], () => sceneOf(state));
  }

  private attention(size: Size): Attention {
    const { columns } = size;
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
      click: (choice) => void (lateKeys.catchesClick() || cardControls.choose(choice)),
    };
    if (this.inPort) {
      attention.caption ||= offices.introduction || (offices.current ? "" : portControls.caption(columns));
      attention.hidesPort = showsChart || this.officeFloats;
      if (this.officeFloats) attention.covered = this.officeFrame(size);
      attention.market = {
        selected: portControls.chooser.index,
        click: (trade, good) => void (lateKeys.catchesClick() || portControls.click(trade, good)),
      };
    }
    if (this.awaitsOrder && !helm.marker)
      attention.caption = accent("The clock waits for you. Click where to sail, or Tab to a port and Enter.");
    const { ghost } = this.company;
    if (ghost) attention.ghost = ghostAt(ghost, this.table.state.ticks);
    if (this.notice.text) attention.caption = accent(shortened(this.notice.text, columns));
    return attention;
  }

  private tab(steps: number): void {
    this.helm.tab(steps, this.table.state);
    if (!this.inPort || !this.options.fairHelm) return;
    this.portControls.showsChart = true;
    this.portControls.offices.current = null;
  }

  private actionsAtSea(tab: Action, ledger: Action): Action[] {
    const { table, seat, helm } = this;
    const { setup, interrupted, haste, ship } = table.state;
    const { fairHelm, ownPace } = this.options;
    const sending = (type: "sail on" | "heave to" | "hurry") => (): void => table.send(seat, { type });
    const fast = "fast time, until a storm, a sail or a landfall";
    const resume = "take up the course that a port interrupted";
    return [
      described(
        "click",
        fairHelm ? "sail there, round any land" : "sail straight there, or by the pilot's way to a port",
      ),
      outOfFooter(arrows("move the marker", (step) => helm.nudge(step, this.viewport, ship))),
      tab,
      {
        keys: ["enter"],
        label: "sail",
        help: "sail to the marker",
        run: helm.marker ? () => this.order() : sending("sail on"),
      },
      { keys: ["f"], label: haste ? "slow" : "fast", help: fast, when: ownPace, run: sending("hurry") },
      { keys: ["r"], label: "sail on", help: resume, when: interrupted !== null, run: sending("sail on") },
      {
        keys: ["space"],
        label: "stop",
        help: "stop, and heave to",
        inFooter: !interrupted,
        run: sending("heave to"),
      },
      ledger,
      {
        ...pauseAction(table, seat),
        ...(this.awaitsOrder && { label: "start" }),
        help: "pause or resume; you can still plan a course",
      },
      this.quitting(usualWord(setup, "quit"), FAIR[setup.rules].hasUsualKeys ? ["q", "esc"] : ["q"]),
    ];
  }

  private quitting(label: string, keys: string[]): Action {
    const help = "leave the voyage, to continue it later";
    return { ...wayOut(label, () => this.cover(() => this.askToQuit()), keys), help };
  }

  private order(): void {
    const goal = this.helm.choose(this.table.state);
    if (!goal) return;
    const isFirst = this.awaitsOrder;
    this.table.send(this.seat, { type: "sail", goal });
    if (isFirst) this.table.resume(this.seat);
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

  private askToQuit(): void {
    const { ownPace } = this.options;
    // Where a player can retire, that is what ends a voyage.
    const [title, label] = ownPace ? ["Leave for now?", "leave"] : ["End the voyage?", "end it"];
    const text = `You can continue it later. Only a voyage that is sailed to its last day${ownPace ? ", or that you retire from in port," : ""} is ranked.`;
    ask(this.stage, title, text, [
      { keys: ["y"], label, run: () => this.table.giveUp(this.seat) },
      { keys: ["n"], label: "sail on" },
    ]);
  }
}
