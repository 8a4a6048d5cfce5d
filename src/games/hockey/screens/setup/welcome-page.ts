import { FAIR } from "../../../../engine/rule-sets";
import { capitalized } from "../../../../engine/words";
import type { Paint } from "../../../../graphics/drawing";
import { lettering } from "../../../../graphics/lettering";
import { listSaves } from "../../../../storage/disk/folders";
import { SMALLEST_SIZE } from "../../../../terminal/app";
import type { Key, Size } from "../../../../terminal/events";
import { JOIN_KEY } from "../../../../ui/play/hosting";
import { usualWord } from "../../../../ui/play/key-words";
import { otherRules, RULES_HELP, RULES_KEY, rulesSwitch } from "../../../../ui/play/rules-switch";
import { Decor } from "../../../../ui/render/decor";
import {
  banner,
  hintAt,
  hintBar,
  hintText,
  standardArea,
  topBar,
  type Hint,
  type Panel,
  type Picture,
} from "../../../../ui/render/picture";
import { accent, asManyAsFit, bold, dim, tint, widthOf } from "../../../../ui/render/text";
import type { Help, Page } from "../../../../ui/stage/page";
import { listFiles, savesProblemLine, type FileList } from "../../../../ui/widgets/file-list";
import { PROGRESS } from "../../progress/chapter";
import { nextRival } from "../../progress/circuit";
import { isStandard, STANDARD_SETTINGS } from "../../progress/records";
import { circuitSetup, rememberChoices } from "../../progress/remember";
import { opponentOf } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { SIDE_PAINTS } from "../art/paints";
import { tallyLine } from "../result/tally-line";
import { namesAt, sidesAt, type SeatContext } from "../seat-context";
import { howToPlay, profileProblem, tappingAdvice } from "./advice";
import { KeysPage } from "./keys-page";
import { keysPanel } from "./keys-panel";
import { askNames, NAMES_KEY, SetupForm } from "./setup-form";

const SCORING = [
  "Put the whole puck over the far goal line to score.",
  "A round ends at the goal count, or at 2:00, when the leader takes it.",
  "Most rounds win a level: Easy, Medium, then Hard. Most levels win the match.",
];

const CIRCUIT_KEY = "r";
const OPPONENT_KEY = "o";
const STANDARD_KEY = "s";
const WATCH_KEY = "w";

export class WelcomePage implements Page {
  private readonly decor = new Decor();
  private readonly form: SetupForm;
  private readonly saves: FileList;

  constructor(private readonly context: SeatContext) {
    const { table, host } = context;
    this.form = new SetupForm(table, (changes) => host?.table.choose(changes));
    this.saves = listFiles(() => (host ? listSaves(host.folder, "hockey") : []));
  }

  picture(size: Size): Picture {
    const { host, table } = this.context;
    const { left, top, width, height } = standardArea(size);
    const invitation = host?.hosting.invitation(size.columns);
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
          : banner(size, wordsTop + Number(this.opponentHints.length === 0), SCORING),
        ...this.opponentPanels(size, formTop - 1),
        host ? form : { ...form, selected: undefined, click: undefined, lines: form.lines.map(unmarked) },
        keysPanel(this.context, formLeft + 40, formTop),
        banner(size, formTop + 8, [
          this.message,
          savesProblemLine(this.saves) ||
            profileProblem(this.context) ||
            dim(tappingAdvice(this.context).join()),
        ]),
        ...(host ? [rulesSwitch(size, table.setup.rules)] : []),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    const keys: Hint[] = this.context.host ? [["0-9", "type a value"], RULES_HELP] : [];
    return {
      about: [...howToPlay(this.context), ...tappingAdvice(this.context)],
      keys: [...keys, ...this.opponentHints, ...this.extraHints, ...this.hints],
    };
  }

  key(key: Key): void {
    const { stage, table, host, leave } = this.context;
    const { name } = key;
    const [latestSave] = this.saves.paths;
    if (name === "q" || (name === "esc" && host && this.opponentHints.length > 0)) return leave();
    if (name === NAMES_KEY && FAIR[table.setup.rules].keepsProfile) return askNames(this.context);
    // Enter begins the other games too. Here it may also close a number that is being typed.
    const isStart =
      name === "t" || (name === "enter" && FAIR[table.setup.rules].hasUsualKeys && !this.form.isTyping);
    if (isStart && !host) return this.start();
    if (!host || this.form.key(key, stage.clock.now()) || host.hosting.copyInvitation(name)) return;
    if (isStart) this.start();
    else if (name === CIRCUIT_KEY && this.opponentHints.length > 0)
      host.table.choose(circuitSetup(table.profile));
    else if (name === OPPONENT_KEY && FAIR[table.setup.rules].offersMore) this.form.changeOpponent(1);
    else if (name === WATCH_KEY && this.opponentHints.length > 0) this.form.changeStandIn();
    else if (name === STANDARD_KEY && FAIR[table.setup.rules].offersMore)
      host.table.choose(STANDARD_SETTINGS);
    else if (name === "k") stage.push(new KeysPage(stage));
    else if (name === "h") host.hosting.offer();
    else if (name === JOIN_KEY && this.opponentHints.length > 0) host.joinFriend();
    else if (name === "c" && latestSave) host.continueSaved(latestSave);
    else if (name === RULES_KEY) host.table.choose({ rules: otherRules(table.setup.rules) });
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
      [this.prompt, ...this.extraHints.map((hint) => hintText([hint]))],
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

  /** The keys that only a game with a profile has. They stay off the hint bar, which classic scripts may click. */
  private get extraHints(): Hint[] {
    const { table, host } = this.context;
    const people = sidesAt(this.context).length;
    if (!FAIR[table.setup.rules].offersMore) return [];
    const watch: Hint[] =
      this.opponentHints.length > 0 ? [[WATCH_KEY, people === 0 ? "another player" : "watch"]] : [];
    if (people === 0) return watch;
    const standard: Hint[] = host && !isStandard(table.setup) ? [[STANDARD_KEY, "standard settings"]] : [];
    const join: Hint[] = this.opponentHints.length > 0 ? [[JOIN_KEY, "join a friend"]] : [];
    return [[NAMES_KEY, people === 2 ? "names" : "name"], ...standard, ...join, ...watch];
  }

  /** The ways to get an opponent, for someone who may be alone. */
  private get opponentHints(): Hint[] {
    const { table, host } = this.context;
    if (!host || table.seating.hasGuestSeat || !FAIR[table.setup.rules].offersMore) return [];
    const next = nextRival(table.profile.read(PROGRESS).records);
    return [
      [CIRCUIT_KEY, `the circuit of rivals${next ? `: ${capitalized(next)} is next` : ""}`],
      [OPPONENT_KEY, table.setup.computer.top ? "another opponent" : "play the computer"],
    ];
  }

  private opponentPanels(size: Size, row: number): Panel[] {
    const hints = this.opponentHints;
    if (hints.length === 0) return [];
    const lead = this.context.table.setup.computer.top ? "" : `${bold("Alone?")}  `;
    const click = (column: number): string | undefined => hintAt(hints, size.columns + widthOf(lead), column);
    return [{ ...banner(size, row, [lead + hintText(hints)]), click }];
  }

  private get hints(): Hint[] {
    const last: Hint[] = [
      ["?", "help"],
      ["q", usualWord(this.context.table.setup, "exit")],
    ];
    const { hasGuestSeat, guest } = this.context.table.seating;
    const start: Hint = ["t", guest?.peer ? "ready" : "start"];
    if (!this.context.host) return this.context.seat.peer ? [start, ...last] : last;
    const carryOn: Hint[] = this.saves.paths.length > 0 ? [["c", "continue"]] : [];
    const host: Hint = ["h", hasGuestSeat ? "stop hosting" : "host online"];
    return [start, ["↑↓←→", "set"], ...carryOn, host, ["k", "keys"], ...last];
  }
}

const unmarked = (line: string): string => line.replace(/[◂▸]/g, " ");
