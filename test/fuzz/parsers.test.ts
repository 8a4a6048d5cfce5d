import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { GAMES } from "../../src/cli/games";
import { InstantClock } from "../../src/engine/clock";
import { Refusal } from "../../src/engine/refusal";
import { plain } from "../../src/engine/words";
import { COLORS } from "../../src/games/darts/rules/board";
import { parseBoard } from "../../src/games/darts/rules/parsing/board-file";
import { ThrowReader } from "../../src/games/darts/rules/parsing/throw-reader";
import { storedHockey } from "../../src/games/hockey/stored";
import { dailyTerms } from "../../src/games/merchant/progress/daily";
import { cardOf } from "../../src/games/merchant/rules/cards/encounters";
import { merchant } from "../../src/games/merchant/rules/game";
import { FIRST_DEALT_DAILY } from "../../src/games/merchant/rules/rule-sets";
import { loadWorld } from "../../src/games/merchant/world-files";
import { SAVED_GAME } from "../../src/storage/disk/envelope";
import { DATA_FOLDER } from "../../src/storage/disk/files";
import { makeScoreLine, parseScoreLine } from "../../src/storage/scores/score-line";
import { STANDARD_SIZE } from "../../src/terminal/events";
import { Decoder } from "../../src/terminal/input/decoder";
import { Keyboard } from "../../src/terminal/input/keyboard";
import { Inquiry } from "../../src/terminal/inquiry";
import { ScriptParser } from "../../src/terminal/script/parser";
import { aboard } from "../games/merchant/ship";
import { FIXTURES, tempFolder } from "../support/folders";
import { listReplays, listSaves, openReplay, readScores, writeEnvelope } from "../support/on-disk";
import { atHockey, atMenu, atSea, catalogAt, Player } from "../support/player";
import { enterScores } from "../support/scores";
import { RUNS } from "../support/fuzzing";

/** For the properties that touch the disk and draw screens. */
const FEWER = { numRuns: RUNS / 10 };
const STORED = join(FIXTURES, "format-1");
const CIRCUIT_SAVE = listSaves(join(FIXTURES, "format-2", "circuit"))[0]!;
const DARTS = join(FIXTURES, "format-2", "darts");
const MERCHANT = join(FIXTURES, "format-2", "merchant");
const DART_GOALS = join(FIXTURES, "format-3", "darts");
const VOYAGES = join(FIXTURES, "format-3", "merchant");
const HOCKEY = join(FIXTURES, "format-3");
const folder = tempFolder();

/** The answer, or null after a clear message. Any other error fails the test. */
function answerOf<Answer>(action: () => Answer, source: string): Answer | null {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toContain(source);
    expect(error.message).not.toMatch(/\p{Cc}/u);
    return null;
  }
}

const soupOf = (...pieces: string[]) =>
  fc
    .array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...pieces) },
        fc.string({ unit: "binary", maxLength: 2 }),
      ),
      { size: "medium" },
    )
    .map((parts) => parts.join(""));
const finite = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => value + 0);

test("terminal input decodes the same however it is cut into reads", () => {
  const text = soupOf(
    "\x1b",
    "\x1b[",
    "\x1b[<",
    "\x1bO",
    "1",
    "119",
    "1114112",
    ";",
    ":",
    "?",
    "u",
    "A",
    "M",
    "~",
    "é",
    "🎉",
    "\x03",
    ..."\x1bP \x1b] \x1b_ \x1b\\ \x07 \x1b[200~ \x1b[201~ \x1b[[ \x1b[M $ _ R c \x1b[0;0;27;1_ \x1b[0;0;55356;1_ \x1b[65;1;97;1_".split(
      " ",
    ),
  );
  const bytes = fc.oneof(
    text.map((each) => Buffer.from(each)),
    fc.uint8Array().map((each) => Buffer.from(each)),
  );
  fc.assert(
    fc.property(bytes, fc.infiniteStream(fc.integer({ min: 1, max: 5 })), (input, sizes) => {
      const decoder = new Decoder();
      const events = [];
      for (let at = 0; at < input.length;)
        events.push(...decoder.feed(input.subarray(at, (at += sizes.next().value))));
      expect(events).toEqual(new Decoder().feed(input));
      // Whatever came before, once it has been given up on, the next key counts.
      decoder.giveUp();
      expect(decoder.feed(Buffer.from("q"))).toMatchObject([{ name: "q" }]);
    }),
  );
});

test("no answer or paste of any text is ever a key", () => {
  const body = fc.string({ unit: "binary" }).map((text) => text.replace(/[\x03\x07\x18\x1a\x1b]/g, ""));
  const wrapper = fc.constantFrom(...[..."]P_^X"].map((opener) => [opener, "\\"]), ["[200~", "[201~"]);
  fc.assert(
    fc.property(body, wrapper, (text, [open, close]) => {
      const events = new Decoder().feed(Buffer.from(`\x1b${open}${text}\x1b${close}q`));
      expect(events.filter(({ type }) => type === "key")).toMatchObject([{ name: "q" }]);
    }),
  );
});

test.each(["\x1bP", "\x1b[", "\x1b[200~"])("an endless %j keeps nothing that grows", (opening) => {
  const decoder = new Decoder();
  decoder.feed(Buffer.from(opening));
  for (let read = 0; read < 20; read++) expect(decoder.feed(Buffer.alloc(65_536, "1"))).toEqual([]);
  expect(JSON.stringify(decoder).length).toBeLessThan(2000);
});

describe("boards", () => {
  const circles = fc.array(
    fc.record({
      x: finite,
      y: finite,
      radius: finite.filter((r) => r > 0),
      color: fc.constantFrom(...COLORS),
    }),
    { minLength: 1 },
  );
  const style = fc.record({
    gap: fc.constantFrom(" ", "\t", ";", "; ", ",", ", "),
    quote: fc.constantFrom("", '"'),
    end: fc.constantFrom("\n", "\r\n", "\n\n", " # note\n"),
    title: fc.constantFrom("", "My board\n", "x y radius color\n"),
    comma: fc.boolean(),
  });
  const fieldsOf = (board: any[], { gap, quote, comma }: any) =>
    board.map(({ x, y, radius, color }) =>
      [x, y, radius, color].map(
        (value) => quote + String(value).replace(".", comma && !gap.includes(",") ? "," : ".") + quote,
      ),
    );
  const textOf = (rows: string[][], { gap, end, title }: any) =>
    title + rows.map((row) => row.join(gap)).join(end);

  test("read the same in every style", () => {
    fc.assert(
      fc.property(
        circles,
        style,
        (board, how) => void expect(parseBoard(textOf(fieldsOf(board, how), how), "b")).toEqual(board),
      ),
    );
  });

  test("with any one field left out are refused", () => {
    fc.assert(
      fc.property(circles, style, fc.nat(), fc.nat(3), (board, how, row, field) => {
        const rows = fieldsOf(board, how);
        rows[row % rows.length]!.splice(field, 1);
        expect(answerOf(() => parseBoard(textOf(rows, how), "b"), "b:")).toBeNull();
      }),
    );
  });

  test("read the same with their columns in any order, among others", () => {
    const columns = fc
      .subarray(["id", "note", "Owner"])
      .chain((more) =>
        fc.shuffledSubarray(["x", "y", "radius", "color", ...more], { minLength: 4 + more.length }),
      );
    const extra = fc.constantFrom("7", "Red", "1 2 3 Green", 'a, "b"; c', "two\nlines", "x");
    fc.assert(
      fc.property(circles, columns, fc.constantFrom(..."\t,;|"), extra, (board, names, gap, other) => {
        const cell = (circle: any, name: string) => circle[name] ?? `"${other.replaceAll('"', '""')}"`;
        const rows = [names, ...board.map((circle) => names.map((name) => cell(circle, name)))];
        expect(parseBoard(rows.map((row) => row.join(gap)).join("\n"), "b")).toEqual(board);
      }),
    );
  });

  test("of any text give real circles or a message", () => {
    fc.assert(
      fc.property(
        soupOf("1", "2.5", "-", "e9", ",", ";", " ", " ", "\n", '"', "'", "#", "Red", "1 2 3 Red\n"),
        fc.constantFrom("", "", "color,x,y,r\n", "id y x r color\n", "x;y;r;color;note\n"),
        (text, header) => {
          for (const { x, y, radius } of answerOf(() => parseBoard(header + text, "b"), "b:") ?? [])
            expect(Number.isFinite(x + y) && radius > 0).toBe(true);
        },
      ),
    );
  });
});

test("throws are read exactly after any nonsense", () => {
  fc.assert(
    fc.property(soupOf("1", ".", "e", "-", ",", " ", "(", ")"), finite, finite, (nonsense, x, y) => {
      const reader = new ThrowReader();
      reader.add(`${nonsense} stop`);
      for (let answer = reader.next(); answer; answer = reader.next())
        expect(answer.typed).toBe(plain(answer.typed));
      reader.add(`(${x}, ${y})`);
      expect(reader.next()).toMatchObject({ point: { x, y } });
    }),
  );
});

test("a script of any text gives the same steps, or the same message, however it is cut", () => {
  fc.assert(
    fc.property(
      soupOf(
        "t ",
        "wait ",
        "1s ",
        "press ",
        "click ",
        "5 ",
        "type ",
        "#",
        "state ",
        "up",
        "'",
        '"',
        "expect ",
        "until ",
        "text ",
        "day",
        ">=",
        "= ",
        "size ",
        "wheel ",
      ),
      fc.nat(),
      (text, cut) => {
        const steps = (...parts: string[]) => {
          const parser = new ScriptParser();
          return answerOf(
            () => [
              ...parser.take(parts.map((part) => ({ text: part, line: 1, endsLine: false }))),
              ...parser.end(),
            ],
            "standard input:1",
          );
        };
        const characters = [...text];
        const at = cut % (characters.length + 1);
        expect(steps(characters.slice(0, at).join(""), characters.slice(at).join(""))).toEqual(steps(text));
      },
    ),
  );
});

describe("score files", () => {
  const { leaderboard } = storedHockey;
  const entry = {
    figures: [999_999_999_999_999, 0, 61.5],
    name: "",
    date: "2026-01-02",
    settings: "easy",
    replay: "r",
  };

  test("keep any name", () => {
    fc.assert(
      fc.property(
        soupOf(",", ";", '"', "'", "=", " ", "|", "a").map((text) =>
          plain(text.replaceAll("\ufeff", "")).trim(),
        ),
        (name) => {
          expect(parseScoreLine(leaderboard, makeScoreLine(leaderboard, { ...entry, name }))).toEqual({
            ...entry,
            name,
          });
        },
      ),
    );
  });

  test("lose no line when rewritten", () => {
    const line = soupOf("7", "12", ",", ";", ":", '"', "#", " ", "Ann").map((text) =>
      Buffer.from(text.replace(/[\r\n\ufeff]/g, "")).toString(),
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 9 }), (lines) => {
        writeFileSync(join(folder, leaderboard.file), lines.join("\n"));
        const entered = enterScores(folder, leaderboard, [entry]).waiting === null;
        const kept = readFileSync(join(folder, leaderboard.file), "utf8").split("\n");
        expect(kept).toEqual(expect.arrayContaining(lines.filter((text) => /[^\s,;|"]/.test(text))));
        if (entered) expect(readScores(folder, leaderboard).leagues[0]![0]).toMatchObject(entry);
      }),
      FEWER,
    );
  });
});

describe("stored JSON with one value changed", () => {
  const strange = fc.oneof(
    fc.constantFrom(undefined, null, -1, 0, 1, 3, 9, 39, 0.5, 1e300, "", "top", "\x1b[2J", [], {}, true),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const change = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 7 }), strange);

  function mutated(path: string, [route, value]: [number[], unknown], under?: string): any {
    const fields = JSON.parse(readFileSync(path, "utf8"));
    let parent = under ? fields[under] : fields;
    for (const [depth, turn] of route.entries()) {
      const key = Object.keys(parent)[turn % Object.keys(parent).length]!;
      if (
        depth < route.length - 1 &&
        parent[key] &&
        typeof parent[key] === "object" &&
        Object.keys(parent[key]).length > 0
      )
        parent = parent[key];
      else {
        parent[key] = value;
        break;
      }
    }
    return fields;
  }

  /** The files of one kind share its runs. */
  function forEachChange<File>(
    files: File[],
    check: (file: File, how: [number[], unknown], under?: string) => void,
  ) {
    const file = fc.noBias(fc.constantFrom(...files));
    return fc.assert(
      fc.asyncProperty(file, change, fc.constantFrom("state", undefined), async (...terms) => {
        check(...terms);
        // Until its promises have settled, a finished player stays in memory.
        await setImmediate();
      }),
      { numRuns: Math.round(FEWER.numRuns * Math.sqrt(files.length)) },
    );
  }

  const target = join(folder, "settings.json");
  const canBePlayed = (open: () => Player, script: string) => {
    const player = answerOf(open, target);
    if (player) expect(player.does(script).stage.text()).toHaveLength(24);
  };

  test("a save is refused or can be played, even with its checksum made right", () =>
    forEachChange(
      [
        ...[STORED, DARTS, DART_GOALS, MERCHANT, VOYAGES, HOCKEY].flatMap((from) => listSaves(from)),
        CIRCUIT_SAVE,
      ],
      (path, how, under) => {
        const fields = JSON.parse(JSON.stringify({ ...mutated(path, how, under), checksum: undefined }));
        writeEnvelope(target, SAVED_GAME, fields);
        canBePlayed(
          () => new Player((context) => catalogAt(context).resume(target), { folder }),
          "1 enter p P l q q tab enter wait 4s 2 3 4 5",
        );
      },
    ));

  test("a replay is refused or can be watched, and verifies only if it is unchanged", () => {
    const voyage = atSea({ start: "Calicut", money: 20_000 }, { rules: "deluxe" }).does(
      "enter 2 enter 3 enter 4 enter 5 down enter y",
    );
    const paths = [
      ...listReplays(STORED),
      listReplays(DARTS).at(-1)!,
      ...listReplays(DART_GOALS),
      listReplays(voyage.folder)[0]!,
    ];
    for (const path of paths) expect(() => openReplay(path, GAMES).replay.verify()).not.toThrow();
    return forEachChange(paths, (path, how) => {
      const original = JSON.stringify(JSON.parse(readFileSync(path, "utf8")));
      const text = JSON.stringify(mutated(path, how));
      writeFileSync(target, text);
      canBePlayed(
        () => new Player((context) => catalogAt(context).watch(target), { folder }),
        "wait 1s n 5 end",
      );
      expect(answerOf(() => openReplay(target, GAMES).replay.verify(), target) !== null).toBe(
        text === original,
      );
    });
  });

  const PROFILES: [chapter: string, folder: string, steps: string[]][] = [
    ["hockey", join(FIXTURES, "format-2"), ["1", "r", "esc s t wait 1s q", "q"]],
    ["hockey", HOCKEY, ["r", "q", "h", "up wait 2s q"]],
    ["darts", DARTS, ["2", "1", "enter", "tab space tab space tab space wait 2s", "q"]],
    ["darts", DART_GOALS, ["2", "1", "enter", "tab space tab space wait 2s", "q"]],
    ["merchant", MERCHANT, ["3", "up", "enter"]],
    ["prizes", join(FIXTURES, "format-2", "prizes"), ["p", "right down", "q l", "tab space wait 1s"]],
  ];

  test("a profile is reported and kept, or used", () =>
    forEachChange(PROFILES, ([game, stored, steps], how) => {
      const text = JSON.stringify(mutated(join(stored, "profile.json"), how));
      const player = atMenu({ rules: "deluxe", folder: tempFolder({ "profile.json": text }) });
      for (const step of steps) expect(player.does(step).stage.text()).toHaveLength(24);
      const { path, problems } = player.context.profile;
      for (const problem of problems) expect(problem).toMatch(/profile\.json: [^\p{Cc}]+$/u);
      if (problems.some((problem) => problem.includes(game))) expect(readFileSync(path!, "utf8")).toBe(text);
    }));

  test("the merchant's data is refused by name, or can be sailed with", () => {
    const data = tempFolder();
    return forEachChange(["encounters.json", "ports.json", "twists.json"], (file, how) => {
      cpSync(DATA_FOLDER, data, { recursive: true });
      writeFileSync(join(data, file), JSON.stringify(mutated(join(DATA_FOLDER, file), how)));
      const world = answerOf(() => loadWorld(data), join(data, file));
      if (!world) return;
      const state = merchant.start(
        {
          ...dailyTerms({ date: FIRST_DEALT_DAILY, isFirstTry: false }),
          days: 20,
          rules: "deluxe",
          world,
          startPort: 0,
        },
        how[0][0]!,
      );
      const cards = world.tales.map((tale) => cardOf(state, tale)).slice(how[0][0]! % world.tales.length);
      const player = aboard({ ...state, cards: cards.slice(0, 1) }, { folder });
      expect(player.does("1 enter 2 enter 3 5 tab enter wait 2s").stage.text()).toHaveLength(24);
    });
  });

  test("settings are reported or used, and a match can always be left", () =>
    forEachChange(
      [STORED, HOCKEY, join(HOCKEY, "sound")].map((from) => join(from, "settings.json")),
      (path, how) => {
        writeFileSync(target, JSON.stringify(mutated(path, how)));
        const player = atHockey({}, { settings: folder, folder }).does("t");
        expect(player.stage.settings.problem ?? target).toContain(target);
        expect(player.does(/(\S+) end match/.exec(player.stage.text()[23]!)![1]!).state.over).toBe(true);
      },
    ));
});

test("whatever a terminal answers, its cells have a sane size", () => {
  const number = fc.oneof(fc.nat(80), fc.nat(), fc.constantFrom("", "-1", "1e9", "9".repeat(40)));
  const answer = fc.oneof(
    fc.tuple(fc.constantFrom(4, 6), number, number).map((parts) => `\x1b[${parts.join(";")}t`),
    fc
      .oneof(fc.constantFrom("kitty(1)", "foot", "tmux 3"), fc.string())
      .map((name) => `\x1bP>|${name}\x1b\\`),
    fc.array(number).map((parts) => `\x1b[?${parts.join(";")}c`),
    number.map((state) => `\x1b[?1016;${state}$y`),
    fc.constantFrom("\x1b_Gi=31;OK\x1b\\", "\x1b_Gi=31;ENOENT\x1b\\", "\x1b[?62;4c"),
  );
  fc.assert(
    fc.property(fc.array(answer), (answers) => {
      const inquiry = new Inquiry({ abilities: { colors: 256, unicode: true }, name: "", isLocal: true });
      const keyboard = new Keyboard(
        new InstantClock(),
        (event) => event.type === "answer" && inquiry.hear(event, STANDARD_SIZE, true),
      );
      keyboard.feed(Buffer.from(answers.join("")));
      const { width, height } = inquiry.abilities.cellPixels ?? { width: 4, height: 4 };
      expect([width >= 4, height <= 64, Number.isInteger(width * height)]).toEqual([true, true, true]);
      expect(inquiry.unanswered).toBeGreaterThanOrEqual(0);
    }),
  );
});
