import { createHash } from "node:crypto";

/** Stands for a long text that must never change. */
export const fingerprintOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 16);
