// The bouts and the cups that a restart must not lose.
import { envelopeOf, SAVED_GAME } from "../../storage/disk/envelope";
import { Database } from "./database";

/** `save` is the body of a saved game, which is turned into text here, off the thread that ticks. */
export function keepBout(db: Database, id: string, terms: object, save: object): void {
  const { text } = envelopeOf(SAVED_GAME, save);
  db.run("INSERT OR REPLACE INTO bouts VALUES (?, ?, ?)", id, JSON.stringify(terms), text);
}

export function forgetBout(db: Database, id: string): void {
  db.run("DELETE FROM bouts WHERE id = ?", id);
}

/** Null forgets it. */
export function keepCup(db: Database, word: string, terms: object | null): void {
  if (terms) db.run("INSERT OR REPLACE INTO cups VALUES (?, ?)", word, JSON.stringify(terms));
  else db.run("DELETE FROM cups WHERE word = ?", word);
}

export const listBouts = (db: Database): { id: string; terms: string; save: string }[] =>
  db.all("SELECT id, terms, save FROM bouts ORDER BY rowid");

export const listCups = (db: Database): { word: string; terms: string }[] =>
  db.all("SELECT word, terms FROM cups");
