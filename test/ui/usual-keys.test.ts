import { atMenu } from "../support/player";

const MENU = "Welcome to the Carnival";
const after = (keys: string) => atMenu({ rules: "deluxe" }).does(keys);
const hintsOf = (keys: string) => after(keys).stage.text()[23]!.trim();

const ENDINGS = [
  ["a match", "1 down 1 t press left press a wait 100s"],
  ["the booth", "2 3 space wait 1s space wait 1s space wait 3s"],
  ["a puzzle", "l space space space wait 3s"],
  ["a voyage", "3 down enter tab enter wait 4s 5 down enter y"],
];

test.each(ENDINGS)("after %s, r is again and q is leave", (_, keys) => {
  expect(hintsOf(keys)).toMatch(/\br again\b.*\? help +q leave$/);
  expect(after(keys).state.over).toBe(true);
  expect(after(`${keys} r`).state.over).toBe(false);
});

test.each(["1", "2", "3", "4", "5", "6", "l", "d", "m", "p"])(
  "q and Esc both return from %s to the menu",
  (key) => {
    expect(hintsOf(key)).toMatch(/\? help +q (leave|back)$/);
    for (const back of ["q", "esc"]) expect(after(`${key} ${back}`).screen).toContain(MENU);
  },
);

test.each(["r enter left wait 2s", "2 3 space wait 1s", "3 enter click 20 12"])(
  "p and Esc both stop the clock after %s",
  (keys) => {
    for (const stop of ["p", "esc"]) {
      const player = after(`${keys} ${stop} wait 5s`);
      expect(player.frontend.clock.idle).toBe(true);
    }
    expect(after(`${keys} wait 100ms`).frontend.clock.idle).toBe(false);
  },
);

test.each(["1 enter", "3 enter"])("Enter begins a game after %s", (keys) => {
  expect(hintsOf(keys)).toContain("p pause");
});

test("Enter that closes a typed number begins nothing, and nor does it in classic's hockey", () => {
  expect(after("1 down 5 enter").state).toMatchObject({ phase: "welcome", settings: { goals: 5 } });
  expect(atMenu().does("1 enter").state.phase).toBe("welcome");
});

test.each(["1 t q", "3 enter q y"])("c is continue after %s", (keys) => {
  expect(hintsOf(keys)).toContain("c continue");
});
