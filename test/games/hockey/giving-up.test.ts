import { joinedTable, passing } from "../../support/hosted";

test("a friend who gives up is said to forfeit, and then to have left", async () => {
  const { host, joiner } = await joinedTable();
  host.does("t");
  await passing(joiner.does("t"), 3000);
  await passing(joiner.does("q"), 1000);
  expect(host.screen).toMatch(/it counts for Host[^]*Guest gave up: /);
  await passing(joiner.does("q"), 1000);
  expect(host.screen).toContain("Guest has left");
});
