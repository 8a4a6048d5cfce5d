import { createHash, randomInt, timingSafeEqual } from "node:crypto";

/** Short words, each with one obvious spelling. With at least 256 of them, five make at least 40 bits. */
export const WORDS = `
  acorn actor album alien amber angel ankle apple apron arrow atlas attic bacon badge bagel baker banjo barn basil
  bench bike bingo bird bison blade boat bone book boot brick bride broom brush bunny cabin cable cake camel camp
  candy canoe cargo chair chalk chess chief chin cider city clam cliff clock cloud clown coach cobra cocoa coin
  comet cook corn cotton crab crane crow crown cube daisy dance delta denim desk dice dime dingo dish dog doll
  donkey door dove dragon dream dress drum duck eagle earth echo elbow elk ember fable falcon farm fence fern
  field finch fish flag flame flute foam fork fox frog frost fruit fudge garden gecko ghost giant gift ginger
  globe glove goat gold goose grape gravy hammer harp hawk hazel hedge hero hill hippo honey hotel house igloo
  ink iron ivory jacket jam jazz jelly judge juice jungle kayak kettle king kite kiwi koala ladder lake lamp
  laser lemon lily lime lion lotus magic mango maple melon milk mint monkey moon moth mouse muffin nest noodle
  north nurse oak ocean olive onion opera otter oven owl panda paper parrot pasta peach pencil pepper piano
  pilot pirate pizza planet pond pony puppy queen quilt rabbit radar radio raven rice river robin robot rocket
  rope ruby salad salt sand scarf shark sheep shell ship silk silver skunk sloth snail snake snow soap sofa
  soup spider spoon squid star stone storm sugar swan table taco tango taxi tent tiger toast tomato torch tower
  train tree truck tulip tuna turtle uncle velvet violin wagon walnut water wheat window wizard wolf yoga zebra`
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
