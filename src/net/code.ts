import { createHash, randomInt, timingSafeEqual } from "node:crypto";

/**
 * Each has one obvious spelling, and at most four letters, so that the invitation fits one line and can be
 * selected. With at least 256 of them, five make at least 40 bits.
 */
export const WORDS = `
  acid arch arm army art atom baby back bag bank barn bat bath bed belt bike bird boat body bolt bold bone book
  boot bowl box boy bug bulb bull bus bush cab cafe cage cake calm camp cap cape car card cart cash cat cave chef
  chin chip city clam claw clay clip club coal coat coin cold cone cook cool corn cow crab crop crow cub cube cup
  dark dart dawn deck deep desk dice dime dish dock dog doll dome door dot dove drum duck dusk dust east echo edge
  egg elf elk elm exit face fan farm fast fern fig film fire fish flag flat fly foam fog food foot fork fox free
  frog fuel fun game gap gas gem gift girl glow glue goal goat gold golf gulf gum ham hand harp hat hawk heat hen
  herb hero hill hint hip hive home hood hook hop horn hot hug hut ice idea ink iron ivy jar jaw jazz jet job joke
  joy jug jump keg kick kid king kite kiwi lace lady lake lamp land lava lawn leaf leg lid life lily lime line
  lion lip list lock log long luck map mask mat menu milk mill mint mole moon moss moth mud mug mule nail name
  neck nest net note nut oak oil oven owl pad page palm pan park path pen pet pig pin pine pink pipe plan plug
  poem pond pony pool pot puck puma pump quiz race raft ram rat rib rice rock roof room rope ruby rug rust safe
  salt sand seal shed ship shoe shop silk skin sky sled slug snow soap sock soda sofa song soup spot star swan
  taco tank tape taxi tent tile tin top town toy tree tub tuba tuna twig van vase vest vine wall wasp web west wig
  wind wing wolf wool worm yak yard yarn yoga zero zinc zip zoo`
  .trim()
  .split(/\s+/);

export const WORDS_IN_CODE = 5;

export function newCode(): string {
  return Array.from({ length: WORDS_IN_CODE }, () => WORDS[randomInt(WORDS.length)]).join("-");
}

/** Compares digests, so that the time taken tells neither the code's letters nor its length. */
export function isCode(guess: string, code: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text.toLowerCase()).digest();
  return timingSafeEqual(digest(guess), digest(code));
}
