import type { Cancel } from "../../../engine/clock";
import { cycle, itemAt } from "../../../engine/numbers";
import { grouped, minutesAndSeconds } from "../../../engine/words";
import type { Area } from "../../../graphics/viewport";
import { MAX_NAME_LENGTH } from "../../../storage/scores/leaderboard";
import { ENDS } from "../../../table/bouts/versus";
import type { Pointer, Size } from "../../../terminal/events";
import { banner, centred, pageArea, topBar, type Panel, type Picture } from "../../../ui/render/picture";
import {
  accent,
  bold,
  dim,
  fit,
  padEnd,
  shortened,
  shown,
  spread,
  tint,
  unstyled,
} from "../../../ui/render/text";
import { outOfFooter, wayOut, type Action } from "../../../ui/stage/actions";
import type { VersusModule } from "../../../ui/stage/game-module";
import { hintText } from "../../../ui/stage/hints";
import type { Page } from "../../../ui/stage/page";
import { Chooser, withoutSelection } from "../../../ui/widgets/chooser";
import { askForText } from "../../../ui/widgets/dialogs";
import { HallTable } from "../../hall/hall-table";
import { EVERYONE, Member, VISITORS } from "../../hall/member";
import { TableBout } from "../../hall/table-bout";
import { LONGEST_WORD } from "../../hall/words";
import { ratingText } from "../../ratings";
import { orNotice, pastimes, sitAtWord, type HallContext } from "./hall-context";
import { PlayerPage } from "./player-page";

const WIDTHS = { people: 40, tables: 36 };
const REFRESH_MS = 1000;

/** Who is here and which tables are live, and every way to a match. */
export class HallPage implements Page {
  readonly name = "hall";
  readonly about = [
    "Challenge someone, watch a table, or ask for anyone. While you wait you can play anything, and a line at the foot of the screen calls you.",
    "A private table is not listed. Whoever has its word can sit down at it.",
  ];
  private game: VersusModule;
  /** As they were last listed, so that a key means the row that was seen. */
  private people: Member[] = [];
  private bouts: { table: HallTable; bout: TableBout }[] = [];
  private readonly choosers = {
    people: new Chooser(() => this.people.length),
    tables: new Chooser(() => this.bouts.length),
  };
  private list: "people" | "tables" = "people";
  private pastimes: Action[] = [];
  private cancelRefresh: Cancel | null = null;

  constructor(private readonly context: HallContext) {
    const { hall, member } = context;
    this.game = hall.searches.get(member)?.game ?? itemAt(hall.games, 0);
    this.uncover();
  }

  picture(size: Size): Picture {
    const { context, game, choosers, people, bouts, list } = this;
    const { top, height } = pageArea(size);
    const area = { ...centred(size, WIDTHS.people + WIDTHS.tables, 0), top: top + 2, height: height - 7 };
    const panelOf = (which: typeof list, at: Area, title: string, rows: string[]): Panel => {
      const panel = choosers[which].panel(at, title, rows, () => void (this.list = which));
      return which === list ? panel : withoutSelection(panel);
    };
    const peopleArea = { ...area, width: WIDTHS.people };
    const tablesArea = { ...area, left: area.left + WIDTHS.people, width: WIDTHS.tables };
    const personRows = people.map((each, index) =>
      choosers.people.isInView(index, area) ? this.personLine(each) : "",
    );
    const tabs = context.hall.games.map((each) =>
      each === game ? bold(accent(`▸ ${each.title} ◂`)) : dim(`  ${each.title}  `),
    );
    return {
      panels: [
        topBar(size, bold("The hall")),
        banner(size, top + 1, [tabs.join("  ")]),
        panelOf("people", peopleArea, `Here now: ${grouped(people.length)}`, personRows),
        bouts.length > 0
          ? panelOf(
              "tables",
              tablesArea,
              "Live tables",
              bouts.map(({ bout }) => boutLine(bout)),
            )
          : {
              ...tablesArea,
              title: "Live tables",
              border: "faint",
              align: "center",
              lines: ["", dim("None just now.")],
            },
        banner(size, area.top + area.height, [
          ...this.statusLines,
          `${dim("On your own:")} ${hintText(this.pastimes)}`,
        ]),
      ],
    };
  }

  actions(): Action[] {
    const { context, game, list } = this;
    const { stage, hall, member } = context;
    const isSeeking = hall.searches.has(member);
    const cross = (): void => void (this.list = list === "people" ? "tables" : "people");
    const turn = (): void => {
      this.game = cycle(hall.games, game, 1);
      if (isSeeking) hall.seek(member, this.game);
    };
    const typeWord = (): void =>
      askForText(
        stage,
        "The table's word",
        LONGEST_WORD,
        (word) => void (word && sitAtWord(context, word, game)),
        "",
        "sit down",
      );
    const { refusesEveryone } = member;
    return [
      outOfFooter({ ...this.choosers[list].action, keys: ["up", "down"] }),
      outOfFooter({
        keys: ["left", "right"],
        label: "the other list",
        when: this.bouts.length > 0,
        run: cross,
      }),
      ...(list === "people" ? this.personActions() : [this.watchAction()]),
      {
        keys: ["a"],
        label: isSeeking ? "stop" : "anyone",
        help: "ask for anyone, or stop asking",
        run: () => hall.seek(member, isSeeking ? null : game),
      },
      { keys: ["g", "tab"], label: "game", help: "the other game", run: turn },
      {
        keys: ["t"],
        label: "table",
        help: "a private table, with a line to send",
        run: () => sitAtWord(context, hall.newWord(), game),
      },
      outOfFooter({ keys: ["w"], label: "sit down at the table of a word", run: typeWord }),
      outOfFooter({
        keys: ["n"],
        label: refusesEveryone ? "take challenges again" : "take no challenges",
        run: () => hall.setRefusal(member, EVERYONE, !refusesEveryone),
      }),
      ...this.pastimes,
      wayOut("back", () => stage.close(this)),
    ];
  }

  pointer(pointer: Pointer): void {
    this.choosers[this.list].wheel(pointer);
  }

  uncover(): void {
    this.pastimes = pastimes(this.context);
    this.refresh();
  }

  close(): string[] {
    this.cancelRefresh?.();
    return [];
  }

  private get statusLines(): string[] {
    const { hall, member, stage } = this.context;
    const [search, challenge] = [hall.searches.get(member), hall.challenges.of(member)];
    const refusing =
      this.people.length > 1 ? dim("x refuses that player's challenges, and n everyone's.") : "";
    const waited = search && Math.floor((stage.clock.now() - search.since) / 1000);
    let status = `${accent("a")} finds you anyone. ${accent("t")} makes a table for a friend, and ${accent("w")} goes to theirs.`;
    if (search)
      status = bold(
        `Asking for anyone (${minutesAndSeconds(waited ?? 0)}). Play on meanwhile, and you will be called.`,
      );
    if (challenge?.from === member) status = bold(`Waiting for ${shown(challenge.to.name)} to answer.`);
    return [member.refusesEveryone ? dim("You are taking no challenges. n changes that.") : refusing, status];
  }

  private personActions(): Action[] {
    const { context, game } = this;
    const { stage, hall, member } = context;
    const other = this.people[this.choosers.people.index] ?? member;
    const { account, name } = other;
    const challenge = hall.challenges.of(member);
    const isRefused = member.refuses(other);
    const asking: Action =
      challenge?.from === member
        ? { keys: ["enter"], label: "withdraw", run: () => hall.challenges.drop(member) }
        : {
            keys: ["enter"],
            label: "challenge",
            when: other !== member,
            keepsPlace: true,
            run: () => orNotice(context, () => hall.challenge(member, other, game)),
          };
    return [
      asking,
      {
        keys: ["i"],
        label: "page",
        help: "their rating and their matches",
        when: account !== null,
        keepsPlace: true,
        run: () => account !== null && stage.push(new PlayerPage(context, { account, name }, game)),
      },
      outOfFooter({
        keys: ["x"],
        label: `${isRefused ? "allow" : "refuse"} their challenges and their talk`,
        when: other !== member,
        run: () => orNotice(context, () => hall.setRefusal(member, account ?? VISITORS, !isRefused)),
      }),
    ];
  }

  private watchAction(): Action {
    const { context } = this;
    const table = this.bouts[this.choosers.tables.index]?.table;
    return {
      keys: ["enter"],
      label: "watch",
      run: () => orNotice(context, () => table && context.hall.watch(table, context.member)),
    };
  }

  private personLine(other: Member): string {
    const { hall, member } = this.context;
    const search = hall.searches.get(other);
    let doing = other.refusesEveryone ? dim("not playing") : "";
    if (search) doing = accent(`for ${search.game.game.name}`);
    if (hall.tableOf(other)) doing = dim(hall.isBusy(other) ? "at a table" : "watching");
    if (other === member) doing = dim("you");
    else if (member.refuses(other)) doing = tint("bad", "refused");
    const rating = other.account === null ? "" : ratingText(other.ratingIn(this.game));
    const line = `${fit(other.name, MAX_NAME_LENGTH + 2)}${padEnd(rating, 7)}${doing}`;
    return this.list === "people" && other === this.people[this.choosers.people.index]
      ? unstyled(line)
      : line;
  }

  /** The player first, and then those who want a game. The chosen row stays chosen. */
  private refresh(): void {
    const { hall, member, stage } = this.context;
    const { people, tables } = this.choosers;
    const [person, table] = [this.people[people.index], this.bouts[tables.index]?.table];
    const rank = (other: Member): number =>
      other === member ? 0 : hall.searches.has(other) ? 1 : hall.isBusy(other) ? 3 : 2;
    this.cancelRefresh?.();
    this.cancelRefresh = stage.clock.after(REFRESH_MS, () => stage.top === this && this.refresh());
    const wasAlone = this.people.length === 1;
    this.people = [...hall.members].sort((a, b) => rank(a) - rank(b));
    this.bouts = [...hall.tables].flatMap((each) =>
      each.word === null && each.bout ? { table: each, bout: each.bout } : [],
    );
    people.select(person && !wasAlone ? this.people.indexOf(person) : 1);
    tables.select(this.bouts.findIndex((each) => each.table === table));
    if (this.bouts.length === 0) this.list = "people";
    stage.redraw();
  }
}

function boutLine({ players, score, game }: TableBout): string {
  const [host, guest] = ENDS.map((end) => shortened(players[end].name, 9));
  return spread(`${host} ${score.host}-${score.guest} ${guest}`, game.game.name, WIDTHS.tables - 4);
}
