import { FAIR } from "../../../../engine/rule-sets";
import { capitalized } from "../../../../engine/words";
import type { Paint } from "../../../../graphics/drawing";
import { lettering } from "../../../../graphics/lettering";
import { SMALLEST_SIZE, type Key, type Size } from "../../../../terminal/events";
import { JOIN_KEY } from "../../../../ui/play/hosting";
import { rulesAction, rulesSwitch } from "../../../../ui/play/rules-switch";
import { usualWord } from "../../../../ui/play/table-page";
import { Decor } from "../../../../ui/render/decor";
import { banner, standardArea, topBar, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, asManyAsFit, bold, dim, tint, widthOf } from "../../../../ui/render/text";
import { actionFor, applies, outOfFooter, wayOut, type Action } from "../../../../ui/stage/actions";
import { hintAt, hintText } from "../../../../ui/stage/hints";
import type { Page } from "../../../../ui/stage/page";
import { savesProblemLine, type FileList } from "../../../../ui/widgets/file-list";
import { PROGRESS } from "../../progress/chapter";
import { nextRival } from "../../progress/circuit";
import { isStandard, STANDARD_SETTINGS } from "../../progress/records";
import { circuitSetup, rememberChoices } from "../../progress/remember";
import { opponentOf } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { SIDE_PAINTS } from "../art/paints";
import { tallyLine } from "../result/verdict";
import { namesAt, sidesAt, type SeatContext } from "../seat-context";
import { howToPlay, keysPanel, tappingAdvice } from "./advice";
import { KeysPage } from "./keys-page";
import { askNames, SetupForm } from "./setup-form";

const SCORING = [
  "Put the whole puck over the far goal line to score.",
  "A round ends at the goal count, or at 2:00, when the leader takes it.",
  "Most rounds win a level: Easy, Medium, then Hard. Most levels win the match.",
];

export class WelcomePage implements Page {
  readonly name = "welcome";
  readonly showsProgress = true;
  private readonly decor = new Decor();
  private readonly form: SetupForm;
  private readonly saves: FileList;

  constructor(private readonly context: SeatContext) {
    const { table, host } = context;
    this.form = new SetupForm(table, (changes) => host?.table.choose(changes));
    this.saves = host?.saves() ?? { paths: [], problem: null };
  }

  picture(size: Size): Picture {
    const { host, table } = this.context;
    const { left, top, width, height } = standardArea(size);
    const invitation = host?.hosting?.invitation(size.columns);
    // From the foot up: two lines of messages, the settings, and four or five lines of words. The title gets what is left.
    const formTop = top + height - 11;
    const wordsTop = formTop - (height < 24 && !invitation ? 4 : 5);
    const titleTop = Math.max(top + 1, wordsTop - 6);
    const scale = wordsTop - titleTop >= 5 ? 2 : 1;
    const decor = this.decor.get(size, [wordsTop], () => {
      const paint = (letter: number): Paint => SIDE_PAINTS[letter < 3 ? "top" : "bottom"].lettering;
      return {
        backdrop: [
          lettering("AIR HOCKEY", { centre: size.columns / 2, top: 2 * titleTop + 2 - scale, scale, paint }),
        ],
      };
    });
    const formLeft = left + Math.floor((width - 76) / 2);
    const form = this.form.panel({ left: formLeft, top: formTop, width: 39, height: 8 });
    return {
      decor,
      panels: [
        topBar(size, tallyLine(table) || bold("Carnival · Air Hockey")),
        invitation
          ? { ...banner(size, wordsTop, invitation), selectable: table.seating.waitingForGuest }
          : banner(size, wordsTop + Number(!this.mayBeAlone), SCORING),
        ...this.opponentPanels(size, formTop - 1),
        host ? form : { ...form, selected: undefined, click: undefined, lines: form.lines.map(unmarked) },
        keysPanel(this.context, formLeft + 40, formTop),
        banner(size, formTop + 8, [
          this.message,
          savesProblemLine(this.saves) || dim(tappingAdvice(this.context).join()),
        ]),
        ...(host ? [rulesSwitch(size, this.rulesAction)] : []),
      ],
    };
  }

  get about(): string[] {
    return [...howToPlay(this.context), ...tappingAdvice(this.context)];
  }

  actions(): Action[] {
    const { stage, table, seat, host } = this.context;
    const { hasGuestSeat, guest } = table.seating;
    const [save] = this.saves.paths;
    // Enter may also close a number that is being typed.
    const keys = FAIR[table.setup.rules].hasUsualKeys && !this.form.isTyping ? ["t", "enter"] : ["t"];
    const start = { keys, label: guest?.peer ? "ready" : "start", run: () => this.start() };
    if (!host) return [{ ...start, when: seat.peer !== null }, ...this.extraActions, this.exit];
    return [
      { ...start, when: !table.seating.waitingForGuest, keepsPlace: true },
      ...this.form.actions,
      ...this.opponentActions,
      ...this.extraActions,
      ...(host.hosting?.copyActions ?? []),
      {
        keys: ["c"],
        label: "continue",
        when: save !== undefined,
        run: () => save && host.continueSaved(save),
      },
      {
        keys: ["h"],
        label: hasGuestSeat ? "stop hosting" : "host online",
        when: host.hosting !== null,
        run: () => host.hosting?.offer(),
      },
      { keys: ["k"], label: "keys", run: () => stage.push(new KeysPage(stage)) },
      this.rulesAction,
      this.exit,
    ];
  }

  takeKey(key: Key): boolean {
    const { stage, host } = this.context;
    const leavesForm = actionFor([this.naming, this.exit], key) !== null;
    return host !== null && !leavesForm && this.form.takeKey(key, stage.clock.now());
  }

  /** True for a host who has still to find an opponent. */
  private get mayBeAlone(): boolean {
    const { table, host } = this.context;
    return host !== null && !table.seating.hasGuestSeat && FAIR[table.setup.rules].offersMore;
  }

  private get exit(): Action {
    const { table, leave } = this.context;
    return wayOut(usualWord(table.setup, "exit"), leave, this.mayBeAlone ? ["q", "esc"] : ["q"]);
  }

  private get rulesAction(): Action {
    const { table, host } = this.context;
    return rulesAction(table.setup.rules, (rules) => host?.table.choose({ rules }));
  }

  private get naming(): Action {
    const people = sidesAt(this.context).length;
    const when = people > 0 && FAIR[this.context.table.setup.rules].keepsProfile;
    return { keys: ["n"], label: people === 2 ? "names" : "name", when, run: () => askNames(this.context) };
  }

  /** They stay off the footer, which classic scripts may click. */
  private get extraActions(): Action[] {
    const { table, host } = this.context;
    const { mayBeAlone: when, form } = this;
    const isUnusual = host !== null && FAIR[table.setup.rules].offersMore && !isStandard(table.setup);
    const watch = table.setup.computer.bottom ? "another player" : "watch";
    return [
      this.naming,
      {
        keys: ["s"],
        label: "standard settings",
        when: isUnusual,
        run: () => host?.table.choose(STANDARD_SETTINGS),
      },
      {
        keys: [JOIN_KEY],
        label: "join a friend",
        when: when && Boolean(host?.joinFriend),
        run: () => host?.joinFriend?.(),
      },
      { keys: ["w"], label: watch, when, run: () => form.changeStandIn() },
    ]
      .filter(applies)
      .map(outOfFooter);
  }

  private get opponentActions(): Action[] {
    if (!this.mayBeAlone) return [];
    const { table, host } = this.context;
    const next = nextRival(table.profile.read(PROGRESS).records);
    const circuit = `the circuit of rivals${next ? `: ${capitalized(next)} is next` : ""}`;
    const opponent = table.setup.computer.top ? "another opponent" : "play the computer";
    return [
      { keys: ["r"], label: circuit, run: () => host?.table.choose(circuitSetup(table.profile)) },
      { keys: ["o"], label: opponent, run: () => this.form.changeOpponent(1) },
    ].map(outOfFooter);
  }

  private start(): void {
    const { table, seat, host } = this.context;
    if (host) rememberChoices(table.profile, table.setup, table.seating.hasGuestSeat);
    if (table.seating.guest?.peer) table.sayReady(seat);
    else host?.table.start();
  }

  private get message(): string {
    if (this.form.refusal) return tint("bad", this.form.refusal);
    return asManyAsFit(
      [this.prompt, ...this.extraActions.map((action) => hintText([action]))],
      "   ",
      SMALLEST_SIZE.columns,
    );
  }

  private get prompt(): string {
    const { table, seat } = this.context;
    if (table.seating.guest?.peer && seat.role !== "watcher") return accent(this.readiness);
    if (seat.role !== "host")
      return accent(`You are ${seat.role === "guest" ? "in" : "watching"}. The host will start the match.`);
    if (table.seating.waitingForGuest) return accent("Waiting for your friend to join...");
    return accent(`${table.seating.hasGuestSeat ? "Your friend is here. " : ""}Press ${bold("t")} to start`);
  }

  /** With a peer, a match waits for both. */
  private get readiness(): string {
    const { table, seat } = this.context;
    const other = table.seating.players.find((player) => player !== seat);
    const name = namesAt(table)[opponentOf(nearSideOf(seat.role))];
    if (other?.away[0]) return `${name} is ${other.away[0]}.`;
    if (seat.isReady) return `You are ready. Waiting for ${name}...`;
    return `${name} is ${other?.isReady ? "ready" : "here"}. Press ${bold("t")} when you are ready`;
  }

  private opponentPanels(size: Size, row: number): Panel[] {
    const hints = this.opponentActions;
    if (hints.length === 0) return [];
    const lead = this.context.table.setup.computer.top ? "" : `${bold("Alone?")}  `;
    const click = (column: number): string | undefined => hintAt(hints, size.columns + widthOf(lead), column);
    return [{ ...banner(size, row, [lead + hintText(hints)]), click }];
  }
}

const unmarked = (line: string): string => line.replace(/[◂▸]/g, " ");
