// Walks from a few starts to every screen that their keys lead to, and tries each key that it shows.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InstantClock } from "../../src/engine/clock";
import { RULE_NAMES, type RuleSet } from "../../src/engine/rule-sets";
import { CurtainCallPage } from "../../src/games/hockey/screens/circuit/curtain-call-page";
import { boardingCard } from "../../src/games/merchant/rules/cards/boarding";
import { keyEvent } from "../../src/terminal/events";
import { applies, type Action } from "../../src/ui/stage/actions";
import { shownKeyOf } from "../../src/ui/stage/hints";
import { atDaily, atPuzzle } from "../games/darts/playing";
import { beaten } from "../games/hockey/playing";
import { aboard, cloudAt, contract, deluxe, voyage } from "../games/merchant/ship";
import { Fair } from "../support/arcade";
import { ROOT, tempFolder } from "../support/folders";
import { atTable, givesUp, inBout } from "../support/hall";
import { hostedTable, joinedTable, passing } from "../support/hosted";
import { atBooth, atHockey, atMenu, atSea, Person, Player } from "../support/player";

type Open = () => Person | Promise<Person>;

/** A Monday, whose daily is quick to compose. */
const options = (rules: RuleSet, folder = tempFolder()) => ({
  rules,
  folder,
  clock: new InstantClock(() => Date.parse("2026-12-28T12:00Z")),
  abilities: { colors: 256, unicode: true, joinsBlocks: true } as const,
});

/** Each visit gets a copy of the files that `play` leaves. */
function after(rules: RuleSet, play: string): () => Player {
  let played: string | undefined;
  return () => {
    played ??= atMenu(options(rules)).does(play).folder;
    const folder = tempFolder();
    cpSync(played, folder, { recursive: true, preserveTimestamps: true });
    return atMenu(options(rules, folder));
  };
}

const SHORT = { goals: 1, level: "easy" } as const;
const WON = "t press left press a wait 9s";
const busy = () => deluxe({ money: 50_000, contracts: [contract("Aden", 100)] }, "Calicut");

const STARTS: [string, Open][] = [
  ...RULE_NAMES.flatMap((rules): [string, Open][] => [
    [`${rules}: a newcomer's menu`, () => atMenu(options(rules))],
    [
      `${rules}: a regular's menu`,
      after(rules, `1 down 1 down down down down right ${WON} wait 9s r wait 9s wait 9s r q q 3 enter q y q`),
    ],
    [`${rules}: a match in play`, () => atHockey({}, options(rules)).does("t wait 2s")],
    [`${rules}: a match won`, () => atHockey(SHORT, options(rules)).does(WON).does("wait 9s")],
    [`${rules}: a dart thrown`, () => atBooth("Clown", {}, options(rules)).does("space wait 1s")],
    [`${rules}: the last dart`, () => atBooth("Clown", { darts: 1 }, options(rules)).does("space")],
    [
      `${rules}: a booth's result`,
      () => atBooth("Clown", { darts: 1 }, options(rules)).does("space wait 2s"),
    ],
    [`${rules}: under sail`, () => atSea({}, options(rules)).does("enter tab enter wait 200ms")],
    [`${rules}: a port`, () => atSea({ start: "Calicut" }, options(rules)).does("enter")],
    [`${rules}: a voyage's end`, () => atSea({ days: 1 }, options(rules)).does("enter wait 2s")],
  ]),
  [
    "the last goal",
    () =>
      atHockey(SHORT, options("deluxe"))
        .does("t press left press a")
        .waitsFor(({ over }) => over)
        .does("wait 1s"),
  ],
  ["a rival's show", () => atHockey({}, options("deluxe", beaten(2))).does("r enter wait 1s")],
  ["a rival left", () => atHockey({}, options("deluxe", beaten(2))).does("r enter wait 9s q")],
  [
    "a settled match",
    () => atHockey({ goals: 1 }, options("deluxe")).does("t left press a until levels.bottom = 2"),
  ],
  ["a trick shot", () => atMenu(options("deluxe")).does("h wait 1s")],
  ["the trick shots' result", () => atMenu(options("deluxe")).does(`h ${"up wait 2500ms ".repeat(15)}`)],
  ["a loss to a rival", () => atHockey({}, options("deluxe", beaten(7))).does("r enter press left wait 60s")],
  [
    "the end of the circuit",
    () => {
      const player = atHockey({}, options("deluxe", beaten(8)));
      player.stage.push(new CurtainCallPage((player.stage.top as any).context));
      return player;
    },
  ],
  ["a booth that was left", () => after("deluxe", "2 3 space q y")().does("2")],
  ["a puzzle missed", () => atPuzzle(4, options("deluxe")).does("space space space wait 2s")],
  ["a puzzle that answers back", () => atPuzzle(72, options("deluxe")).does("tab space wait 1s")],
  [
    "a duel lost",
    () =>
      atBooth("Clown", { players: 2, darts: 1 }, options("deluxe")).does(
        "space space wait 3s space space wait 2s",
      ),
  ],
  ["a daily begun", () => atDaily(options("deluxe")).does("tab space")],
  ["a daily finished", () => atDaily(options("deluxe")).does("space space space wait 2s")],
  [
    "a wreck",
    () =>
      atSea({}, options("classic"))
        .does("enter click 40 3")
        .waitsFor(({ over }) => over),
  ],
  ["every office", () => aboard(busy())],
  ["pirates", () => aboard({ ...busy(), cards: [boardingCard(busy())] })],
  ["an open table", async () => (await hostedTable({}, options("deluxe"))).host],
  ["an ssh guest", async () => (await hostedTable({}, options("deluxe"))).join()],
  ["a peer", async () => (await joinedTable()).joiner],
  [
    "an account at an arcade",
    async () => {
      const fair = new Fair();
      fair.venue.linkCodes.issue = () => "the-same-code-each-time";
      return (await fair.enter("alice")).plays("a");
    },
  ],
  [
    "an arcade's hall",
    async () => {
      const fair = new Fair();
      for (const name of ["bob", "carol", "dave"])
        await (await fair.enter(name)).plays(name === "dave" ? "" : "o a enter");
      return (await fair.enter("alice")).plays("o");
    },
  ],
  ["a table of three", async () => (await atTable(["alice", "bob", "carol"])).people[0]],
  ["a bout of hockey", async () => (await inBout()).alice],
  ["a bout of darts", async () => (await inBout("right")).alice],
  [
    "a bout's result",
    async () => {
      const { alice, bob } = await inBout();
      await givesUp(bob);
      return alice;
    },
  ],
  [
    "an arcade's boards",
    async () => {
      const fair = new Fair();
      await (await fair.enter("bob")).playsDaily();
      return (await (await (await fair.enter("alice")).playsDaily(1)).backToMenu()).plays("b");
    },
  ],
];

const innermost = (page: any): object => (page.page ? innermost(page.page) : page);
const pageOf = ({ stage }: Person): string => innermost(stage.top).constructor.name;
const offeredBy = ({ stage }: Person): Action[] => stage.top.actions().filter(applies);
const nameOf = (action: Action): string => `${shownKeyOf(action)} ${action.label}`.replace(/\d+/g, "N");
/** Two screens are alike if the same page offers the same keys. */
const kindOf = (person: Person): string => `${pageOf(person)}: ${offeredBy(person).map(nameOf).join(", ")}`;

/** All that a key could have changed, a moment after it. */
async function effectsOn(person: Person): Promise<string> {
  const { stage, frontend } = person;
  await passing(person, 150);
  const { panels, playfield } = stage.picture();
  const figures = playfield?.figures.map(({ x, y }) => [x, y]);
  const all = [panels, figures, person.state, stage.settings.current, frontend.ending];
  return JSON.stringify(all).replace(/carnival-\w{6}|-\d{6}-\w{5}/g, "");
}

const pagesSeen = new Set<string>();
const actionsSeen = new Set<string>();

/** Returns the faults of the screen that `path` leads to, and of each beyond it that has a key not yet tried. */
async function walk(open: Open, path: string[]): Promise<string[]> {
  const visit = async (...more: string[]) => {
    const person = await open();
    for (const key of [...path, ...more]) person.stage.handle(keyEvent(key));
    return person;
  };
  const person = await visit();
  const kind = kindOf(person);
  const actions = offeredBy(person);
  const names = actions.map((action) => `${pageOf(person)} ${nameOf(action)}`);
  if (path.length > 0 && (person.frontend.ending || names.every((name) => actionsSeen.has(name)))) return [];
  names.forEach((name) => actionsSeen.add(name));
  pagesSeen.add(pageOf(person));
  // Reading the state holds it, and so the name of each page, to its schema.
  expect(person.state.page).toBe(person.stage.top.name);

  const keys = [...(person.stage.top.typing ? [] : ["?"]), ...actions.flatMap((action) => action.keys)];
  const faults = keys
    .filter((key, index) => keys.indexOf(key) < index)
    .map((key) => `${key} is claimed twice`);
  const unchanged = await effectsOn(person);
  if (unchanged !== (await effectsOn(await visit()))) faults.push("two visits differ, so no key could fail");
  const help = person.stage.top.typing ? null : (await visit()).resizes(76, 20).does("?").screen;

  /** Undo needs a dart, say, so a key may also work after one or two others that leave the same keys showing. */
  const worksLater = async (key: string) => {
    const others = actions.flatMap((action) =>
      action.keys.includes(key) ? action.keys.slice(1, 3) : action.keys.slice(0, 1),
    );
    for (const before of [...others.map((other) => [other]), ["tab", "enter"]]) {
      const control = await visit(...before);
      if (
        kindOf(control) === kind &&
        (await effectsOn(control)) !== (await effectsOn(await visit(...before, key)))
      )
        return true;
    }
    return false;
  };

  const onward: string[] = [];
  for (const action of actions) {
    const [key] = action.keys;
    if (help && !help.includes((action.help ?? action.label).slice(0, 20)))
      faults.push(`the help lacks ${nameOf(action)}`);
    if (key === undefined) continue;
    // Each of a menu's numbers leads somewhere else.
    if (/^\w[ -]\w/.test(action.shownAs ?? "")) onward.push(...action.keys.slice(1));
    const pressed = await visit(key);
    if (kindOf(pressed) !== kind) onward.push(key);
    else if ((await effectsOn(pressed)) === unchanged && !(await worksLater(key)))
      faults.push(`${nameOf(action)} does nothing`);
  }
  const found = faults.map((fault) => `${pageOf(person)}, after "${path.join(" ")}": ${fault}`);
  for (const key of onward) found.push(...(await walk(open, [...path, key])));
  return found;
}

test("on every screen, each key that is shown does something and is in the help, and no two actions claim a key", async () => {
  const faults: string[] = [];
  for (const [start, open] of STARTS)
    faults.push(...(await walk(open, [])).map((fault) => `${start}: ${fault}`));
  expect(faults).toEqual([]);

  const pages = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [
      ...readFileSync(join(ROOT, "src", path), "utf8").matchAll(
        /(?<!abstract )class (\w+) (?:implements Page|extends (?:PickerPage|Interlude|MatchPage|RinkPage|MenuPage))/g,
      ),
    ])
    .map(([, name]) => name);
  expect([...pagesSeen].toSorted()).toEqual([...pages, "Object"].toSorted());
}, 600_000);

test("c continues a game that was left, in the darts lobby too, which offers it only then", () => {
  const player = atMenu({ rules: "deluxe" }).does("2");
  expect(player.screen).not.toContain("c continue");
  expect(player.does("3 space q y").screen).toContain("c continue the game that you left");
  expect(player.does("c").state.throws).toHaveLength(1);
});

test.each(RULE_NAMES)(
  "in %s, . waits a day from the question about a storm, as the question says",
  (rules) => {
    const state = voyage({}, "Calicut", 1, rules);
    const player = aboard({ ...state, cards: [], clouds: [cloudAt(state.ship.x, state.ship.y, true)] }).does(
      "q",
    );
    expect(player.screen).toMatch(/Sail into the storm[^]*\. waits a/);
    expect(player.does(".").state).toMatchObject({ day: 1, port: "Calicut" });
    expect(player.screen).not.toContain("Sail into the storm");
  },
);

test("a key that does not apply keeps its place in the footer: gray in colour, and blank without", () => {
  const footerIn = (colors: 0 | 256) =>
    atMenu({ abilities: { colors, unicode: false } })
      .does("5")
      .stage.text()[23]!;
  expect(footerIn(256).trim()).toBe("^v choose  enter watch  ? help  q back");
  expect(footerIn(0)).toBe(footerIn(256).replace("^v choose  enter watch", " ".repeat(22)));
});

test("a dialog hides the keys of the page under it", () => {
  expect(atSea().does("enter q").stage.text()[23]!.trim()).toBe("");
});

test("the way out keeps a key that the player has taken from another action", () => {
  const settings = tempFolder({
    "settings.json": '{"format":"carnival settings","version":2,"keys":{"quit":"tab"}}',
  });
  const player = atHockey(SHORT, { rules: "deluxe", settings }).does(WON).does("wait 9s");
  expect(player.stage.text()[23]).toMatch(/w watch {9,}esc settings +\? help +tab leave/);
  expect(player.does("tab").frontend.ending).toBe("left");
});
