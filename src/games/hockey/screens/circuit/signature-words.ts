// What a player is told of each signature: what it is, how to see it coming, and what to do about it.
import type { Signature } from "../../rules/signatures/signature";

interface SignatureWords {
  name: string;
  tell: string;
  answer: string;
  /** Called out on the rink as it takes hold of the puck. */
  cry?: string;
}

export const SIGNATURE_WORDS: Record<Signature, SignatureWords> = {
  banana: {
    name: "The banana",
    tell: "When the dots curve, his shot bends back.",
    answer: "Do not chase it.",
    cry: "BANANA",
  },
  smash: {
    name: "The smash",
    tell: "A row of ! is a smash: block it, and you reel.",
    answer: "Drive or cushion it.",
    cry: "SMASH",
  },
  knife: {
    name: "The knife",
    tell: "Her throw is too fast to follow, but she marks its target.",
    answer: "Stand on it.",
    cry: "KNIFE",
  },
  bumpers: {
    name: "The flying clubs",
    tell: "Two clubs sweep the middle, in steady time.",
    answer: "Shoot as a gap comes by.",
  },
  hoop: {
    name: "The hoop of fire",
    tell: "A long shot through the hoop comes out twice as fast.",
    answer: "So does yours.",
    cry: "FIRE",
  },
  doors: {
    name: "The spirit doors",
    tell: "A puck that goes in at one door comes out of the other.",
    answer: "Cross over.",
  },
  vanish: {
    name: "The vanishing puck",
    tell: "After a row of ? it is gone until the centre line.",
    answer: "It is slow: wait for it.",
    cry: "POOF",
  },
};

export function signatureText(signature: Signature): string {
  const { name, tell, answer } = SIGNATURE_WORDS[signature];
  return `${name.toUpperCase()}. ${tell} ${answer}`;
}
