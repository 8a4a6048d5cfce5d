import type { Logger } from "pino";

/** It never gets what a player typed, other than a name that was accepted. */
export type Log = Pick<Logger, "info" | "warn" | "error">;
