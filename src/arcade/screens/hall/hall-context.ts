import type { GameTypes } from "../../../engine/game";
import { itemAt } from "../../../engine/numbers";
import { tolerate } from "../../../engine/refusal";
import { Catalog } from "../../../menu/catalog";
import type { RemoteSeatTerms } from "../../../table/bouts/remote-seat";
import { shown } from "../../../ui/render/text";
import { outOfFooter, type Action } from "../../../ui/stage/actions";
import type { VersusModule } from "../../../ui/stage/game-module";
import { Stage } from "../../../ui/stage/stage";
import { Hall } from "../../hall/hall";
import { Member } from "../../hall/member";
import type { TableSettings } from "../../hall/terms";
import { tableWord } from "../../hall/words";
import { Desk } from "../desk";

/** What a joiner's link adds to a visit. */
export interface JoinerSeats {
  predicts(game: VersusModule): boolean;
  /** Hands the bout over to their program, until the seat is closed. */
  seat(terms: Omit<RemoteSeatTerms<GameTypes>, "say">): { tellNews(): void; close(): void };
}

/** All that one visit's pages in the hall are built from. */
export interface HallContext {
  stage: Stage;
  catalog: Catalog;
  desk: Desk;
  hall: Hall;
  member: Member;
  joiner: JoinerSeats | undefined;
}

/** Runs something that the hall may refuse, and shows why in a line. */
export function orNotice({ stage }: HallContext, action: () => void): void {
  tolerate(action, (problem) => stage.notice.show(shown(problem)));
}

/** Sits down at the table of that word. If it is new, it has the settings that they last chose at home. */
export function sitAtWord(context: HallContext, typed: string, game = itemAt(context.hall.games, 0)): void {
  const { hall, member, catalog } = context;
  orNotice(context, () => hall.sitAt(tableWord(typed), member, ownSettings(catalog, game)));
}

export const ownSettings = ({ context }: Catalog, game: VersusModule): TableSettings => ({
  game,
  choices: game.versus.lastChoices?.(context.profile) ?? game.versus.standard,
});

/** Each game's first shortcut of the menu: the computer, and a puzzle. */
export function pastimes({ catalog, hall }: HallContext): Action[] {
  return hall.games
    .flatMap((game) => game.shortcuts?.(catalog.context).slice(0, 1) ?? [])
    .map(({ key, name, open }) => outOfFooter({ keys: [key], label: name, run: () => catalog.visit(open) }));
}
