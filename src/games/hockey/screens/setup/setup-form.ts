import { clamp, cycle, itemAt } from "../../../../engine/numbers";
import { capitalized } from "../../../../engine/words";
import type { Area } from "../../../../graphics/viewport";
import type { Person } from "../../../../storage/profile/names";
import { MAX_NAME_LENGTH } from "../../../../storage/scores/leaderboard";
import type { AnyTable } from "../../../../table/any-table";
import type { Key } from "../../../../terminal/events";
import type { Panel } from "../../../../ui/render/picture";
import { padEnd, padStart } from "../../../../ui/render/text";
import { described, type Action } from "../../../../ui/stage/actions";
import { Chooser } from "../../../../ui/widgets/chooser";
import { askForText } from "../../../../ui/widgets/dialogs";
import { personAt } from "../../players";
import type { Hockey } from "../../rules/game";
import { asSkill, LEVELS, RANGES, SKILLS, type Setup } from "../../rules/setup";
import { sidesAt, type SeatContext } from "../seat-context";

const QUESTIONS: Record<Person, string> = {
  you: "Your name",
  friend: "Your friend's name, for the top slider",
  guest: "Your name",
};

/** Asks for the name of each person who plays from this seat. */
export function askNames(context: SeatContext): void {
  const { setup, seating } = context.table;
  const people = sidesAt(context).flatMap((side) => personAt(side, setup, seating.hasGuestSeat) ?? []);
  askInTurn(context, people.toReversed());
}

function askInTurn(context: SeatContext, [person, ...rest]: Person[]): void {
  const { stage, table, seat } = context;
  table.setAway(seat, "typing a name", person !== undefined);
  if (!person) return;
  const old = table.nameOf(person);
  const answered = (name: string | null): void => {
    if (name !== null && name !== old) table.giveName(person, name);
    askInTurn(context, name === null ? [] : rest);
  };
  askForText(stage, QUESTIONS[person], MAX_NAME_LENGTH, answered, old);
}

type NumberField = keyof typeof RANGES;
type Field = NumberField | "opponent" | "level";

const LABELS: Record<Field, string> = {
  rounds: "Rounds a level",
  goals: "Goals to win",
  slider: "Slider size",
  goalWidth: "Goal width",
  opponent: "Opponent",
  level: "Levels",
};
const FIELDS = Object.keys(LABELS) as Field[];
const LABEL_WIDTH = 16;
const VALUE_WIDTH = 10;
/** A digit that comes later than this begins a new number. */
const TYPING_GAP_MS = 1500;

const isNumber = (field: Field): field is NumberField => field in RANGES;

/** The settings on the welcome screen, changed with arrows or typed digits. */
export class SetupForm {
  /** Why the last value was refused. */
  refusal = "";
  private readonly chooser = new Chooser(() => FIELDS.length);
  private typed: { field: NumberField; digits: string; before: number; time: number } | null = null;

  constructor(
    private readonly table: AnyTable<Hockey>,
    private readonly change: (changes: Partial<Setup>) => void,
  ) {}

  panel(area: Area): Panel {
    const rows = FIELDS.map((field) => {
      const range = isNumber(field) ? `${RANGES[field].min}-${RANGES[field].max}` : "";
      return `${padEnd(LABELS[field], LABEL_WIDTH)}◂${padStart(this.valueText(field), VALUE_WIDTH)} ▸  ${range}`;
    });
    const keyAt = (column: number): string | undefined => {
      if (column < LABEL_WIDTH) return undefined;
      return column <= LABEL_WIDTH + VALUE_WIDTH / 2 ? "left" : "right";
    };
    return this.chooser.panel(area, "Settings", rows, keyAt);
  }

  get actions(): Action[] {
    return [this.chooser.formAction((by) => this.step(this.field, by)), described("0-9", "type a value")];
  }

  /** Any other key ends a number. It is taken too if the number is then refused. */
  takeKey({ name, text }: Key, now: number): boolean {
    const { field, typed } = this;
    this.refusal = "";
    if (/^\d$/.test(text) && isNumber(field)) {
      this.typeDigit(field, text, now);
    } else if (name === "backspace" && typed) {
      this.change({ [typed.field]: typed.before });
      this.typed = null;
    } else return !this.finishTyping();
    return true;
  }

  get isTyping(): boolean {
    return this.typed !== null;
  }

  changeOpponent(by: number): void {
    const { setup, seating } = this.table;
    if (!seating.hasGuestSeat)
      this.change({
        computer: { bottom: null, top: cycle([null, ...SKILLS], asSkill(setup.computer.top), by) },
      });
  }

  /** Puts a computer in the player's own place, or the next one, or none. */
  changeStandIn(): void {
    const { top, bottom } = this.table.setup.computer;
    this.change({
      computer: { top: asSkill(top) ?? "pro", bottom: cycle([null, ...SKILLS], asSkill(bottom), 1) },
    });
  }

  private get field(): Field {
    return itemAt(FIELDS, this.chooser.index);
  }

  private valueText(field: Field): string {
    const { setup, seating } = this.table;
    if (field === "level") return capitalized(setup.level ?? "all three");
    if (field === "opponent")
      return capitalized(seating.hasGuestSeat ? "guest" : (setup.computer.top ?? "a friend"));
    return this.typed?.field === field ? this.typed.digits : String(setup[field]);
  }

  private typeDigit(field: NumberField, digit: string, now: number): void {
    const { min, max } = RANGES[field];
    const earlier = this.typed?.field === field ? this.typed : null;
    // "1" is no goal width yet, so it waits however long it takes for its second digit.
    const goesOn = earlier && (now - earlier.time < TYPING_GAP_MS || Number(earlier.digits) < min);
    const typed = goesOn ? earlier : { field, digits: "", before: this.table.setup[field] };
    this.typed = { ...typed, digits: typed.digits + digit, time: now };

    const value = Number(this.typed.digits);
    if (value >= min && value <= max) this.change({ [field]: value });
    else if (value === 0 || value * 10 > max) this.finishTyping();
  }

  /** Returns false if what was typed is refused. */
  private finishTyping(): boolean {
    const { typed } = this;
    this.typed = null;
    if (!typed || Number(typed.digits) === this.table.setup[typed.field]) return true;
    this.change({ [typed.field]: typed.before });
    this.refuse(typed.field, Number(typed.digits));
    return false;
  }

  private step(field: Field, by: number): void {
    const { setup } = this.table;
    if (field === "level") {
      this.change({ level: cycle([null, ...LEVELS], setup.level, by) });
    } else if (field === "opponent") {
      this.changeOpponent(by);
    } else {
      const value = clamp(setup[field] + by, RANGES[field].min, RANGES[field].max);
      if (value === setup[field]) this.refuse(field, value + by);
      this.change({ [field]: value });
    }
  }

  private refuse(field: NumberField, value: number): void {
    this.refusal = `${LABELS[field]} must be ${RANGES[field].min}-${RANGES[field].max}, so ${value} is refused.`;
  }
}
