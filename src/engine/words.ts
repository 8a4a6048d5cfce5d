const QUOTE_LENGTH = 30;

/** Leaves nothing that a terminal would obey: no control characters, and no changes of direction. */
export function plain(text: string): string {
  return text
    .replace(/[\t\n\r\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** A piece of someone's input, fit to go in a message. */
export function quote(text: string): string {
  return `"${plain(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}...` : text)}"`;
}

/** For comparing what a person typed with a name. */
export function folded(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** 1,234,567. `toLocaleString` would load ICU, which is slower than starting the game. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

/** Up to 20. */
export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

export function signed(value: number): string {
  return (value > 0 ? "+" : "") + grouped(value);
}

export function minutesAndSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
