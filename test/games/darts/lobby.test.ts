import { atMenu } from "../../support/player";

const atLobby = () => atMenu({ rules: "deluxe" }).does("2");

test("from the menu, deluxe darts opens on a choice, and classic on the booth", () => {
  expect(atLobby().screen).toMatch(/1 Puzzles[^]*2 Daily[^]*3 Booth[^]*4 Boards/);
  expect(atMenu().does("2").state).toMatchObject({ game: "darts", throws: [] });
});

test("the ladder opens on the next puzzle, and shows the stars that were won", () => {
  const player = atLobby().does("enter enter tab space tab space tab space wait 2s q");
  expect(player.screen).toMatch(/ 1 Balloons +3 darts +\*\*\*[^]*> 2 Cherries/);
  expect(player.does("q").screen).toContain("Next: 2, Cherries");
});

test("the daily is one key away", () => {
  expect(atLobby().does("2").state.puzzle).toMatchObject({ type: "daily", isFirstTry: true });
});

test("the opponent, the darts and the hand hold for the booth and the boards", () => {
  const player = atLobby().does("o o d s");
  expect(player.screen).toMatch(/>3 Booth[^]*against the pro computer[^]*5 darts[^]*steady/);
  expect(player.does("enter").screen).toMatch(
    /a new board +You . Leg 1 of 2 . Dart 1 of 5[^]*Pro[^]*Not ranked/,
  );
  expect(player.does("q o o o 4 down enter").screen).toMatch(
    /Circle1.dat +Player 1 . Dart 1 of 5[^]*Player 3/,
  );
});
