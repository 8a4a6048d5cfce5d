import type { Command } from "../../rules/orders";
import type { Feature, Voyage } from "../../rules/voyage";

/** One row of an office's list. */
export interface Business {
  name: string;
  /** At the right of the row. */
  figure: string;
  /** Shown while the row is selected, before anything is paid. */
  about: string;
  /** What Enter does, and its word among the hints. */
  action?: { verb: string; command: Command; question?: string };
  /** The port that it concerns, whose way is then shown on the chart. */
  port?: number;
}

/** A place in port, beside the market. */
export interface Office {
  title: string;
  /** Its name among the tabs. */
  tab: string;
  /** Null for one that is open from the first port. */
  feature: Feature | null;
  /** Is said in the port in which its `news` first opens to a newcomer. */
  news: { of: Feature; text: string };
  /** Above the list. */
  notices(voyage: Voyage, port: number, width: number): string[];
  /** One line below it. */
  foot?(voyage: Voyage, port: number, width: number): string;
  business(voyage: Voyage, port: number): Business[];
}
