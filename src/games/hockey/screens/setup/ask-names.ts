import type { Person } from "../../../../storage/profile/names";
import { MAX_NAME_LENGTH } from "../../../../storage/scores/leaderboard";
import { askForText } from "../../../../ui/widgets/dialogs";
import { personAt } from "../../players";
import { sidesAt, type Place } from "../seat-context";

export const NAMES_KEY = "n";

const QUESTIONS: Record<Person, string> = {
  you: "Your name",
  friend: "Your friend's name, for the top slider",
  guest: "Your name",
};

/** Asks for the name of each person who plays from this seat. */
export function askNames(place: Place): void {
  const { setup, seating } = place.table;
  ask(
    place,
    sidesAt(place)
      .toReversed()
      .flatMap((side) => personAt(side, setup, seating.hasGuestSeat) ?? []),
  );
}

function ask(place: Place, [person, ...rest]: Person[]): void {
  const { stage, table, seat } = place;
  table.setAway(seat, "typing a name", person !== undefined);
  if (!person) return;
  const old = table.nameOf(person);
  const answered = (name: string | null): void => {
    if (name !== null && name !== old) table.giveName(person, name);
    ask(place, name === null ? [] : rest);
  };
  askForText(stage, QUESTIONS[person], MAX_NAME_LENGTH, answered, old);
}
