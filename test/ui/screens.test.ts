// Stored screens, so that a change to any drawing shows in the diff. `npx jest test/ui/screens -u` stores them again.
import { atBooth, atHockey, atMenu, atSea } from "../support/player";

const CHAMPIONS = { level: "hard", goalWidth: 16, computer: { top: "champion", bottom: "pro" } } as const;

test.each([
  ["the menu", () => atMenu(), ""],
  ["hockey's welcome", () => atHockey(), ""],
  ["a rally", () => atHockey(CHAMPIONS), "t wait 4s"],
  ["a goal", () => atHockey(), "t press left press a wait 2700ms"],
  ["the booth", () => atBooth("Clown"), "wait 1s"],
  ["the booth after a dart", () => atBooth("Clown"), "hover 25 9 wait 1s space wait 1s hover 40 16"],
  ["the chart", () => atSea(), "enter click 11 10 wait 5s"],
  ["a port", () => atSea({ start: "Aden" }), "enter down b"],
])("%s", (_, open, script) => {
  expect(`\n${open().does(script).screen}\n`).toMatchSnapshot();
});
