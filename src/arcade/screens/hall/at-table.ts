// What the pages of one table share: its keys and its lines.
import type { GameTypes } from "../../../engine/game";
import { capitalized } from "../../../engine/words";
import type { BoutView } from "../../../table/bouts/bout";
import { ENDS } from "../../../table/bouts/versus";
import { pingText } from "../../../ui/bouts/bout-words";
import { phraseList, saidLine, sayAction } from "../../../ui/bouts/talk";
import { accent, bold, dim, shown, tint } from "../../../ui/render/text";
import { wayOut, type Action } from "../../../ui/stage/actions";
import { HallTable } from "../../hall/hall-table";
import { Member } from "../../hall/member";
import { TableBout } from "../../hall/table-bout";
import { termsOf } from "../../hall/terms";
import type { HallContext } from "./hall-context";

export const viewOf = ({ member }: HallContext, table: HallTable, bout: TableBout): BoutView<GameTypes> =>
  bout.viewFor(member, {
    heard: () => table.talk.heardBy(member),
    say: (phrase) => table.say(member, phrase),
  });

export function titleOf({ word, settings }: HallTable): string {
  return `${bold(word === null ? "A table in the hall" : `Table ${shown(word)}`)} · ${settings.game.versus.noun}`;
}

const mayTalk = (member: Member, table: HallTable): boolean =>
  table.placeOf(member)?.mayPlay === true && table.present.length > 1;

export function tableActions({ member, hall }: HallContext, table: HallTable): Action[] {
  const place = table.placeOf(member);
  const isReady = place !== undefined && table.ready.has(place);
  return [
    {
      keys: ["enter"],
      label: isReady ? "not ready" : "ready",
      when: table.endOf(member) !== null && !table.bout,
      run: (_, { seemsHeld }) => void (seemsHeld || table.toggleReady(member)),
    },
    {
      ...sayAction((phrase) => table.say(member, phrase)),
      when: mayTalk(member, table),
    },
    wayOut("leave the table", () => hall.stand(member), ["q"]),
  ];
}

/** Who plays next and how far away they are, whether it is rated, and what is waited for. */
export function nextMatchLines({ member }: HallContext, table: HallTable): string[] {
  const { pair, cup, secondsLeft, word } = table;
  if (!pair)
    return [word === null ? "There is nobody here to play now." : "Waiting for someone to sit down."];
  const { reaches, edge, whyUnrated } = termsOf(table.settings, pair);
  const who = ENDS.map((end) => `${bold(shown(pair[end].name))} ${pingText(reaches[end].ping)}`).join(
    dim("  v  "),
  );
  const unready = ENDS.map((end) => pair[end]).filter((place) => !table.ready.has(place));
  const waiting = unready.some((place) => place.member === member)
    ? bold(
        accent(
          unready.length === 1 ? "The other is ready. Press Enter to play" : "Press Enter when you are ready",
        ),
      )
    : `Waiting for ${unready.map(({ name }) => shown(name)).join(" and ")}`;
  return [
    `${dim(cup?.next ? `${capitalized(cup.stage)}: ` : "Next: ")}${who}`,
    whyUnrated ? (edge ? accent : dim)(`Not rated: ${shown(whyUnrated)}.`) : tint("good", "Rated."),
    `${waiting}${secondsLeft === null ? "" : ` (${secondsLeft} s)`}`,
  ];
}

export function talkLine({ member }: HallContext, table: HallTable): string {
  return saidLine(table.talk.heardBy(member)) || (mayTalk(member, table) ? phraseList() : "");
}
