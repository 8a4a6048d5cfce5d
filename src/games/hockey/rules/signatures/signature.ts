// What each rival after the first has that the others lack: a shot, or a table.
import { RULES } from "../rule-sets";
import { asRival, type Rival, type Setup } from "../setup";

export const SIGNATURE_SHOTS = ["banana", "smash", "knife", "vanish"] as const;
export type SignatureShot = (typeof SIGNATURE_SHOTS)[number];
export const SIGNATURES = [...SIGNATURE_SHOTS, "bumpers", "hoop", "doors"] as const;
export type Signature = (typeof SIGNATURES)[number];

const OF_RIVAL: Record<Rival, Signature | null> = {
  pip: null,
  bobo: "banana",
  otto: "smash",
  vera: "knife",
  jinx: "bumpers",
  rex: "hoop",
  zora: "doors",
  mirando: "vanish",
};

export function signatureOf({ rules, computer }: Pick<Setup, "rules" | "computer">): Signature | null {
  const rival = RULES[rules].signatures && asRival(computer.top);
  return rival ? OF_RIVAL[rival] : null;
}
