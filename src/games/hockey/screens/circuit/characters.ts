// Who the rivals are, and what they say.
import type { Rival } from "../../rules/setup";
import type { IceColor } from "../art/paints";

interface Character {
  title: string;
  ice: IceColor;
  greeting: string;
  /** After their own goals, and after yours, in turn. */
  scoring: readonly string[];
  conceding: readonly string[];
  /** Then, of the place where it went in: left, right or middle. */
  learning?(place: string): string;
  /** After a match that they won, and one that they lost. */
  gloat: string;
  defeat: string;
  /** To someone who gives up. */
  taunt: string;
  /** The way to beat them, for a player who has lost to them. */
  tip: string;
  /** At the end of the circuit. */
  farewell: string;
}

export const CHARACTERS: Record<Rival, Character> = {
  pip: {
    title: "Pip the balloon seller",
    ice: "navy",
    greeting: "New here? I'll show you how it goes. Mind the balloons.",
    scoring: ["Oh! Was that me?", "Sorry! Sort of."],
    conceding: ["You're getting it!", "I was watching my balloons.", "Pop!"],
    gloat: "I won? I never win! Have another go.",
    defeat: "You learn quickly. Go and see Bobo. Don't smell his flower.",
    taunt: "Going? I can hold your place. I am good at holding things.",
    tip: "Pip waits on the right, by the balloons. Shoot left.",
    farewell: "I taught them that. Everyone! I taught them that!",
  },
  bobo: {
    title: "Bobo the clown",
    ice: "teal",
    greeting: "I always keep my eye on the puck. Wherever it was going, there I am!",
    scoring: ["Honk!", "I meant the other one, but I'll take it."],
    conceding: ["Who put a wall there?", "It went that way. I saw it!", "No fair, it turned!"],
    learning: (place) => `I have my big eye on the ${place} now.`,
    gloat: "Beaten by a man in these shoes. Honk honk.",
    defeat: "This tear is painted on. The other one is real.",
    taunt: "Was it the shoes? It is usually the shoes.",
    tip: "Bobo forgets that pucks bounce. Shoot off a side wall.",
    farewell: "I have had the walls taken out of my caravan.",
  },
  otto: {
    title: "Big Otto, the strongman",
    ice: "slate",
    greeting: "Otto lifts horses. Otto bends bars. Otto does not care for running.",
    scoring: ["BOOM.", "That was Otto's gentle one."],
    conceding: ["Otto needs a moment.", "Stand still, little puck!", "Too far. Too far."],
    learning: (place) => `Otto watches the ${place} now.`,
    gloat: "Strong beats quick. Now Otto has a nap.",
    defeat: "Otto is not tired. Otto is only lying down.",
    taunt: "Otto waits. Otto is good at waiting.",
    tip: "Otto tires. Cushion, and send him from corner to corner.",
    farewell: "Otto will carry you round the fair. Slowly.",
  },
  vera: {
    title: "Vera the knife thrower",
    ice: "wine",
    greeting: "Ten thousand throws, and every one in the same spot. Do hold still.",
    scoring: ["The very same hole.", "You flinched."],
    conceding: ["A scratch.", "Hm. Sharp.", "I shall remember that."],
    learning: (place) => `The ${place}. Not twice.`,
    gloat: "Not a hair out of place. Next volunteer, please.",
    defeat: "You stood just where I throw. Nobody has ever dared.",
    taunt: "Leaving already? You still have both ears.",
    tip: "Vera always throws at your left corner. Go there as she takes aim.",
    farewell: "I am practising a second spot. Tell nobody.",
  },
  jinx: {
    title: "Jinx the juggler",
    ice: "plum",
    greeting: "A straight line? How dull. Everything is better after a bounce.",
    scoring: ["Hup, and in!", "Round the houses!"],
    conceding: ["Dropped one.", "That's part of the act.", "Butterfingers!"],
    learning: (place) => `One more hand for the ${place}.`,
    gloat: "You watched the hands. Never watch the hands.",
    defeat: "Five clubs I can keep up. You, I cannot.",
    taunt: "Go on, then. I shall keep it all in the air for you.",
    tip: "Jinx always banks. Ignore the first line: meet the rebound.",
    farewell: "Catch! It's the trophy. Oh, well caught.",
  },
  rex: {
    title: "Captain Rex, the lion tamer",
    ice: "teal",
    greeting: "Walk right up to the beast, and never give an inch. That's the secret.",
    scoring: ["Back! Back, I say!", "Sit."],
    conceding: ["It got behind me!", "Steady, Rex.", "That one bites."],
    learning: (place) => `Whip to the ${place}!`,
    gloat: "Tamed. You may have a biscuit.",
    defeat: "I shall go and put my head in something safer.",
    taunt: "Never turn your back on the cage, cadet.",
    tip: "Rex crowds the line, with no time for a fast shot. Drive it past.",
    farewell: "The lions would like your autograph.",
  },
  zora: {
    title: "Madame Zora, the fortune teller",
    ice: "plum",
    greeting: "I know where you will shoot, my dear. You are about to show me.",
    scoring: ["As foretold.", "It was in your tea leaves."],
    conceding: ["The mists were thick.", "You changed your mind!", "That was not in the cards."],
    learning: (place) => `I foresee the ${place} again.`,
    gloat: "I see another match in your future. It looks much the same.",
    defeat: "I knew that you would win, of course. I did not like to say.",
    taunt: "You will be back. It is not even a hard one to see.",
    tip: "Zora follows your aim. Show one corner, then switch and strike.",
    farewell: "I see a long and happy rally.",
  },
  mirando: {
    title: "The Great Mirando",
    ice: "slate",
    greeting: "Twenty years unbeaten. Watch closely: the puck is going exactly there.",
    scoring: ["Now you see it.", "Was this your corner?"],
    conceding: ["Who told you?", "A mere rehearsal.", "Impossible. And I should know."],
    learning: (place) => `I have seen the ${place} trick now.`,
    gloat: "And for my next trick, your chances vanish.",
    defeat: "You looked the other way. In twenty years, nobody looked the other way.",
    taunt: "A vanishing act? That is my line of work.",
    tip: "Mirando never plays the shot that he shows. Stay in the middle.",
    farewell: "The table is yours. The rabbit stays with me.",
  },
};
