// How a match against a rival ended, whether it was finished or given up.
import { counted } from "../../../../engine/words";
import type { Size } from "../../../../terminal/events";
import { resultLayout } from "../../../../ui/play/result-layout";
import type { TopTenView } from "../../../../ui/play/top-ten-view";
import type { Decor } from "../../../../ui/render/decor";
import { centred, isRoomy, topBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, starsText, wrap } from "../../../../ui/render/text";
import { STAR_MARGINS, starsFor } from "../../progress/circuit";
import { standingOf, type Hockey } from "../../rules/game";
import { RIVALS, type Rival } from "../../rules/setup";
import { signatureOf } from "../../rules/signatures/signature";
import { scoreText } from "../names";
import { summaryPanels, type Box } from "../result/summary";
import { forfeitLine, unrankedLine, winnerHeading } from "../result/verdict";
import { namesAt, type SeatContext } from "../seat-context";
import { card, spoken, tableText, titleOf } from "./cards";
import { CHARACTERS } from "./characters";
import { PORTRAIT } from "./portraits";
import { signatureText } from "./signature-words";

/** None for a win that is not kept. */
function starsWon(context: SeatContext): number {
  const { goals, winner } = standingOf(context.table.state);
  return winner === "bottom" && !unrankedLine(context) ? starsFor(goals.bottom - goals.top) : 0;
}

/** Whom to play next. Nobody, after a win over the last. */
export const rivalAfter = (context: SeatContext, rival: Rival): Rival | undefined =>
  starsWon(context) > 0 ? RIVALS[RIVALS.indexOf(rival) + 1] : rival;

export function rivalPicture(
  context: SeatContext,
  rival: Rival,
  size: Size,
  decor: Decor,
  topTen: TopTenView<Hockey>,
): Picture {
  const { table } = context;
  const roomy = isRoomy(size);
  const { headingRow, headlineRow: top, summary } = resultLayout(size, true);
  const height = PORTRAIT.height * (roomy ? 2 : 1);
  const { left, width } = centred(size, roomy ? 96 : 70, height);
  const { winner } = standingOf(table.state);
  const mood = winner === "bottom" ? "sore" : winner || table.gaveUp ? "glad" : "calm";
  const { figure, panel } = card({ left, top, width, height }, rival, mood, accountOf(context, rival));
  return {
    decor: decor.get(size, [rival, headingRow], () => {
      const { backdrop = [], figures = [] } =
        headingRow === null ? {} : winnerHeading(context, size, headingRow);
      return { backdrop, figures: [...figures, figure] };
    }),
    panels: [
      topBar(size, `${bold("Game Over")} · Rival ${RIVALS.indexOf(rival) + 1} of ${RIVALS.length}`),
      panel,
      ...summaryPanels(context, { ...summary, top: top + height + Number(roomy) }, size, (room) =>
        outlookOf(context, rival, room),
      ),
      ...topTen.problemBanner(size, size.rows - 2),
    ],
  };
}

function accountOf(context: SeatContext, rival: Rival): string[] {
  const { table } = context;
  const { goals, winner } = standingOf(table.state);
  const { defeat, gloat, taunt } = CHARACTERS[rival];
  const stars = starsWon(context);
  const margin = STAR_MARGINS[stars];
  const earned = margin
    ? `Win by ${counted(margin, "goal")} for ${stars > 0 ? "another" : "a star"}.`
    : "A clean win!";
  const beaten = stars > 0 ? defeat : "Well played. Shall we do it properly now?";
  const said = table.gaveUp
    ? taunt
    : winner === "bottom"
      ? beaten
      : winner
        ? gloat
        : "A draw settles nothing. Again?";
  const warning = unrankedLine(context) || forfeitLine(table);
  const worth = warning ? accent(`${warning}.`) : table.gaveUp ? "" : `${starsText(stars)}  ${dim(earned)}`;
  const how = table.state.shootOut && winner ? dim(", in a shoot-out") : "";
  return [scoreText(namesAt(table), goals) + how, "", spoken(said), "", worth];
}

function outlookOf(context: SeatContext, rival: Rival, width: number): Box {
  const { table } = context;
  const next = rivalAfter(context, rival);
  const box = (title: string, ...paragraphs: string[]): Box => ({
    title,
    lines: paragraphs.flatMap((text) => wrap(text, width)),
  });
  if (!next)
    return box("Next", bold("That was the last of them."), accent("Press Enter: the whole fair is waiting."));
  if (next !== rival) return box("Next", titleOf(next), dim(tableText(next, table.setup.rules)));
  const signature = signatureOf(table.setup);
  // Finding the habit is the game, so giving up does not tell it.
  return box("Tip", accent(table.gaveUp && signature ? signatureText(signature) : CHARACTERS[rival].tip));
}
