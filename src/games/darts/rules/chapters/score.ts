// The first eight teach one idea each. The rest were composed, and chosen for their looks.
import type { Rung } from "./rung";

export const SCORE: readonly Rung[] = [
  {
    name: "Balloons",
    darts: 3,
    lesson: "Red is worth the most. Aim with the mouse, the arrows or Tab. Throw with a click or Space.",
    circles: `
      -16.5 5 7 Red  0 12 7 Red  16.5 5 7 Red  -14 -3.8 4 Green  0 2.8 4 Green  14 -3.8 4 Green
      0 -13 6 Yellow`,
  },
  {
    name: "Cherries",
    darts: 3,
    lesson:
      "A hit turns gray every circle that it meets, and gray costs a point. So only one cherry can score.",
    circles: `
      4 -2 6 Red  -5 -4 6 Red  2 -11 6 Red  12 3 5.5 Yellow  10 10.5 4.5 Green  3 12 4.5 Green
      -4.5 12 5.5 Yellow`,
    formerly: `
      -7 -8 8.5 Red  7 -8 8.5 Red  0 0.3 4 Green  0 6.6 4 Green  -6.9 10.6 5.5 Yellow
      6.9 10.6 5.5 Yellow`,
  },
  {
    name: "Mouse",
    darts: 3,
    lesson: "One red can spoil two others. Press h, and the sight stripes what it would turn gray.",
    circles: `
      0 -4 13 Red  -14 9 8 Red  14 9 8 Red  -5.7 -2.5 3 Green  5.7 -2.5 3 Green  0 -16.5 4 Yellow`,
  },
  {
    name: "Beanstalk",
    darts: 3,
    lesson: "Size counts for nothing. If a dart goes wrong, u takes it back.",
    circles: `
      2 -19 5 Red  -2 -9.5 7 Red  2 0 5 Red  -2 9.5 7 Red  2 19 5 Red  9 -19 4 Green
      9 0 4 Green  9 19 4 Green  -11 9.5 4 Yellow`,
  },
  {
    name: "Fish",
    darts: 3,
    lesson: "Only one of these reds can score. Take the one that leaves you the most.",
    circles: `
      -5 0 10 Red  10.5 0 8.5 Red  -16.7 7 5.5 Yellow  -16.7 -7 5.5 Yellow  -1 11.6 4 Green
      -1 -11.6 4 Green  15 3 3 Green`,
  },
  {
    name: "Primrose",
    darts: 3,
    lesson: "A yellow can be worth more than a red, if it leaves room for others.",
    circles: `
      0 0 7 Red  0 12 7 Yellow  -10.4 -6 7 Yellow  10.4 -6 7 Yellow  0 -10.2 5.7 Green
      -8.8 5.1 5.7 Green  8.8 5.1 5.7 Green`,
  },
  {
    name: "Clover",
    darts: 3,
    lesson:
      "A dart hits the nearest centre, so these greens hide most of a red. The part that shows is still 10.",
    circles: `
      0 0 5 Red  0 5.2 9 Green  -4.5 -2.6 9 Green  4.5 -2.6 9 Green  0 -16.2 7 Red
      -10.6 -19.3 5.5 Red  10.6 -19.3 5.5 Red`,
  },
  {
    name: "Owl",
    darts: 3,
    lesson: "Each eye is a red, with its centre hidden under a gray. Throw at the ring.",
    circles: `
      -14 5 3.5 Gray  14 5 3.5 Gray  -14 5 8 Red  14 5 8 Red  0 -1 9 Red  0 -12.4 4 Yellow
      -17 14.5 4 Green  17 14.5 4 Green`,
  },
  {
    name: "Bell",
    darts: 3,
    lesson: "The red with the fewest neighbours is not always right. Think of what your last dart will have.",
    circles: `
      12.4 0 5 Red  -12.4 0 5 Red  0 -2.1 10 Yellow  -11.9 -8.5 6 Green  11.9 -8.5 6 Green
      -9.3 8.8 6 Red  9.3 8.8 6 Red  0 11.7 6 Yellow  -18.4 -3.7 4.5 Green  18.4 -3.7 4.5 Green`,
  },
  {
    name: "Butterfly",
    darts: 3,
    circles: `
      0 0 6 Green  0 8.1 4.5 Yellow  12.3 6.5 10 Red  -12.3 6.5 10 Red  -7.3 -6.1 5 Red
      7.3 -6.1 5 Red  14.5 -5.8 4.5 Yellow  -14.5 -5.8 4.5 Yellow  0 -8.7 4.5 Green
      11.6 -11.7 4 Green  -11.6 -11.7 4 Green`,
  },
  {
    name: "Fir tree",
    darts: 3,
    circles: `
      7.6 0 4.5 Red  -3.8 6.6 4.5 Red  -3.8 -6.6 4.5 Green  -7.6 0 4.5 Red  3.8 -6.6 4.5 Green
      3.8 6.6 4.5 Red  10.8 -6.3 4 Green  0 12.5 4 Yellow  -10.8 -6.3 4 Green  0 0 5 Red`,
  },
  {
    name: "Thistle",
    darts: 3,
    circles: `
      0 0 4.5 Red  0 7.5 5 Green  -6.5 -3.8 5 Red  6.5 -3.8 5 Red  -5.8 3.3 4.5 Red
      0 -6.7 4.5 Yellow  5.8 3.3 4.5 Red  0 -13.6 4 Green  11.8 6.8 4 Green  -11.8 6.8 4 Green`,
  },
  {
    name: "Moth",
    darts: 3,
    circles: `
      0 0 4 Yellow  -4.2 -6.1 5 Red  4.2 -6.1 5 Red  8.7 3.1 7 Red  -8.7 3.1 7 Red
      12.8 -6.7 6 Red  -12.8 -6.7 6 Red  6.7 -12 4.5 Green  -6.7 -12 4.5 Green  13 -15.3 4 Green
      -13 -15.3 4 Green`,
  },
  {
    name: "Crab",
    darts: 4,
    lesson: "Four darts. The best score tells you which colours to look for.",
    circles: `
      0 -2.6 10 Red  -13.1 -10.6 7 Red  13.1 -10.6 7 Red  -15.1 2 8 Red  15.1 2 8 Red
      6.4 8.8 4.5 Green  -6.4 8.8 4.5 Green  12.6 12.3 4.5 Green  -12.6 12.3 4.5 Green
      5.8 -13.4 4 Yellow  -5.8 -13.4 4 Yellow  -6.9 15.1 4 Green  6.9 15.1 4 Green`,
  },
  {
    name: "Robot",
    darts: 4,
    circles: `
      0 -5.8 8 Red  -8.6 4.2 7 Red  8.6 4.2 7 Red  0 11.3 6 Yellow  9.5 -4.4 4 Red
      -9.5 -4.4 4 Red  -9.5 -12.1 6 Yellow  9.5 -12.1 6 Yellow  -8.6 13.8 5 Green
      8.6 13.8 5 Green  15.9 10.8 4.5 Green  -15.9 10.8 4.5 Green`,
  },
  {
    name: "Horseshoe",
    darts: 4,
    circles: `
      0 0 3.5 Green  0 8.4 6.5 Red  6.4 1.3 5 Red  -6.4 1.3 5 Red  -8.4 8 4 Red  8.4 8 4 Red
      -14.6 3.7 5 Red  14.6 3.7 5 Red  -5.9 13.9 4 Green  5.9 13.9 4 Green  12.2 -3.4 4.5 Red
      -12.2 -3.4 4.5 Red  16.8 -7.9 4 Yellow  -16.8 -7.9 4 Yellow  10.2 -10.8 5 Yellow
      -10.2 -10.8 5 Yellow`,
  },
  {
    name: "Spinning top",
    darts: 4,
    circles: `
      0 0 4.5 Green  -4.3 -7.9 6 Yellow  4.3 7.9 6 Red  4.3 -7.9 6 Yellow  -4.3 7.9 6 Red
      6.8 0 4.5 Red  -6.8 0 4.5 Red  -16 -5.1 8 Yellow  16 5.1 8 Red  16 -5.1 8 Yellow
      -16 5.1 8 Red  0 15.4 4 Green  0 -15.4 4 Green`,
  },
  {
    name: "Shield",
    darts: 4,
    circles: `
      5.7 -5.7 8 Red  -5.7 -5.7 8 Red  0 -14.6 5 Yellow  0 7.8 8 Yellow  -10.6 4.3 5 Red
      10.6 4.3 5 Red  -10 12.1 4.5 Green  10 12.1 4.5 Green  16.5 9 5 Green  -16.5 9 5 Green
      -17.3 -0.6 6 Red  17.3 -0.6 6 Green`,
  },
  {
    name: "Starfish",
    darts: 4,
    circles: `
      0 -7.8 4.5 Green  8.8 -10.7 6.5 Green  -8.8 -10.7 6.5 Green  -5.1 -0.4 6.5 Green
      5.1 -0.4 6.5 Red  13.8 -3.1 4.5 Red  -13.8 -3.1 4.5 Red  0 10.8 8 Red  -13.1 4 4 Red
      13.1 4 4 Red  -8 7.6 4 Yellow  8 7.6 4 Yellow  -18.4 2 4 Red  18.4 2 4 Red`,
  },
  {
    name: "Bow",
    darts: 4,
    circles: `
      0 7.6 5.5 Green  6.4 -1.9 8 Red  -6.4 -1.9 8 Red  10.8 11.3 8 Green  -10.8 11.3 8 Green
      15.9 2.3 4 Yellow  -15.9 2.3 4 Yellow  17.7 -5.3 5.5 Red  -17.7 -5.3 5.5 Red
      0 -10.4 4 Green  11.8 -11.7 5 Yellow  -11.8 -11.7 5 Red  -18.1 -12.1 3.5 Yellow
      18.1 -12.1 3.5 Yellow`,
  },
  {
    name: "Beetle",
    darts: 4,
    circles: `
      0 0 4 Green  -6.3 2.4 4 Yellow  6.3 2.4 4 Red  0 7.7 6 Green  6.5 -7.5 8 Red
      -6.5 -7.5 8 Red  -8.2 8.4 4 Green  8.2 8.4 4 Green  -15.2 2.1 7 Red  15.2 2.1 7 Red
      17.1 -7.3 4.5 Green  -17.1 -7.3 4.5 Green`,
  },
  {
    name: "Snowflake",
    darts: 4,
    circles: `
      0 0 6 Red  0 -10.2 6 Red  8.9 -5.1 6 Green  8.9 5.1 6 Red  0 10.2 6 Yellow  -8.9 5.1 6 Red
      -8.9 -5.1 6 Green  -16.6 0 5 Red  -8.3 -14.4 5 Green  8.3 -14.4 5 Green  16.6 0 5 Red
      8.3 14.4 5 Green  -8.3 14.4 5 Green`,
  },
  {
    name: "Heart",
    darts: 4,
    circles: `
      0 0 4.5 Yellow  -8.6 -5 7 Red  8.6 -5 7 Red  0 -6.1 4 Green  7.6 10 10 Red  -7.6 10 10 Red
      -15.3 0.9 4 Red  15.3 0.9 4 Red  -19.3 5.9 4 Yellow  19.3 5.9 4 Yellow  19.3 11.7 4 Green
      -19.3 11.7 4 Green`,
  },
  {
    name: "Bee",
    darts: 4,
    circles: `
      0 0 6 Yellow  12.1 6.4 10 Red  -12.1 6.4 10 Red  -6.7 -4.3 4 Red  6.7 -4.3 4 Red
      -14.2 -7.6 6 Red  14.2 -7.6 6 Red  -6.7 -11.5 4.5 Green  6.7 -11.5 4.5 Green
      0 -13.9 4 Yellow  -12 -15.4 4.5 Green  12 -15.4 4.5 Green`,
  },
  {
    name: "Hourglass",
    darts: 4,
    circles: `
      0 0 5 Red  8 -4.2 6.5 Red  -8 4.2 6.5 Green  -8 -4.2 6.5 Red  8 4.2 6.5 Green
      0 -9.9 6.5 Yellow  0 9.9 6.5 Red  8.5 -13.3 4 Red  -8.5 13.3 4 Green  -8.5 -13.3 4 Red
      8.5 13.3 4 Green  -14.9 -11 5 Red  14.9 11 5 Green  14.9 -11 5 Red  -14.9 11 5 Green`,
  },
  {
    name: "Rocket",
    darts: 4,
    circles: `
      3.2 0 4 Red  -3.2 0 4 Red  0 -6 5 Yellow  0 5.4 4 Red  -6.5 -4.6 3.5 Red  6.5 -4.6 3.5 Red
      6.5 -11.8 5 Red  -6.5 -11.8 5 Red  -11 -7 3.5 Red  11 -7 3.5 Red  -14.2 -12.3 4 Green
      14.2 -12.3 4 Green  18 -5.7 5 Green  -18 -5.7 5 Green  -19.9 -12.7 4 Green
      19.9 -12.7 4 Green`,
    formerly: `
      3.2 0 4 Red  -3.2 0 4 Red  0 -6 5 Yellow  0 10.2 8 Red  -6.5 -4.6 3.5 Red  6.5 -4.6 3.5 Red
      6.5 -11.8 5 Red  -6.5 -11.8 5 Red  -11 -7 3.5 Red  11 -7 3.5 Red  -14.2 -12.3 4 Green
      14.2 -12.3 4 Green  18 -5.7 5 Green  -18 -5.7 5 Green  -19.9 -12.7 4 Green
      19.9 -12.7 4 Green`,
  },
  {
    name: "Toad",
    darts: 5,
    lesson: "Five darts, from here to the top.",
    circles: `
      0 0 8 Red  0 -9.7 4 Yellow  -5.8 -8.2 3.5 Red  5.8 -8.2 3.5 Red  10 -3.7 4 Red
      -10 -3.7 4 Red  -9.4 1.9 3.5 Yellow  9.4 1.9 3.5 Yellow  -12.3 -10.9 5.5 Green
      12.3 -10.9 5.5 Green  -7.3 7.6 4 Red  7.3 7.6 4 Green  0 10.8 5.5 Red  -7.3 14.4 4.5 Green
      7.3 14.4 4.5 Green`,
  },
  {
    name: "Antlers",
    darts: 5,
    circles: `
      0 -10.3 4 Red  0 -16.4 3.5 Yellow  5.4 -13.9 4 Green  -5.4 -13.9 4 Green  -6 -7.1 4.5 Red
      6 -7.1 4.5 Yellow  -10.3 -3.4 3.5 Red  10.3 -3.4 3.5 Red  -4.3 1.4 5.5 Red  4.3 1.4 5.5 Red
      -13.1 3 5 Red  13.1 3 5 Red  8.4 8.6 4.5 Green  -8.4 8.6 4.5 Green  15.2 10.2 4.5 Green
      -15.2 10.2 4.5 Green`,
  },
  {
    name: "Totem",
    darts: 5,
    lesson: "Remember the primrose.",
    circles: `
      0 0 8 Yellow  0 11.4 5.5 Red  0 -11.4 5.5 Red  -6.6 -7.6 3.5 Green  6.6 7.6 3.5 Red
      6.6 -7.6 3.5 Green  -6.6 7.6 3.5 Red  -8.2 14 4.5 Red  8.2 -14 4.5 Yellow  8.2 14 4.5 Red
      -8.2 -14 4.5 Yellow  -12.5 -8.5 4 Green  12.5 8.5 4 Yellow  12.5 -8.5 4 Green
      -12.5 8.5 4 Yellow`,
  },
  {
    name: "Strawberry",
    darts: 5,
    circles: `
      7 8.3 4 Red  -7 8.3 4 Red  0 13.2 6.5 Green  -9 14.6 4 Yellow  9 14.6 4 Yellow  0 1.4 8 Red
      15.4 9.1 6.5 Red  -15.4 9.1 6.5 Red  -9.4 3.2 3.5 Red  9.4 3.2 3.5 Red  9.4 -3.6 5 Green
      -9.4 -3.6 5 Green  15 0.6 4 Green  -15 0.6 4 Green  -3.3 -9.8 5 Green  3.3 -9.8 5 Green`,
  },
  {
    name: "Pansy",
    darts: 5,
    circles: `
      10.4 7.2 8 Yellow  -10.4 7.2 8 Yellow  0 1.2 5.5 Red  7.2 -3.4 4.5 Red  -7.2 -3.4 4.5 Red
      14 -2.5 4 Green  -14 -2.5 4 Green  -12.6 -9.5 5 Red  12.6 -9.5 5 Red  18.4 -6.1 4 Green
      -18.4 -6.1 4 Green  5.7 -9.6 3.5 Red  -5.7 -9.6 3.5 Red  -7.8 -14.8 4 Yellow
      7.8 -14.8 4 Yellow  0 9.8 5 Yellow`,
  },
  {
    name: "Daisy",
    darts: 5,
    circles: `
      0 0 4.5 Yellow  -8.8 -1.8 6.5 Red  8.8 -1.8 6.5 Red  4 8.8 6.5 Red  -4 8.8 6.5 Red
      -12.5 6.2 4.5 Red  12.5 6.2 4.5 Red  0 -7.5 5.5 Red  -17.7 1 5 Green  17.7 1 5 Green
      -11.7 12.8 4.5 Green  11.7 12.8 4.5 Green  -7.8 -11.5 5.5 Yellow  7.8 -11.5 5.5 Yellow`,
  },
  {
    name: "Vase",
    darts: 5,
    circles: `
      0 10.3 6.5 Red  -8.8 13.6 4.5 Red  8.8 13.6 4.5 Red  -8.7 5.8 5 Red  8.7 5.8 5 Red
      -9.1 -1.5 4.5 Yellow  9.1 -1.5 4.5 Yellow  -14.5 10.6 4.5 Yellow  14.5 10.6 4.5 Yellow
      10 -11.2 6.5 Green  -10 -11.2 6.5 Green  -3 1.8 4 Yellow  3 1.8 4 Yellow  0 -8.1 8 Red`,
  },
  {
    name: "Brooch",
    darts: 5,
    circles: `
      8.3 2.4 5 Yellow  -8.3 2.4 5 Yellow  0 -5.1 8 Yellow  10.5 -4.8 4 Red  -10.5 -4.8 4 Red
      -16.1 -0.2 4.5 Green  16.1 -0.2 4.5 Green  -16.5 -7.1 4 Red  16.5 -7.1 4 Red
      -15 6.9 5 Yellow  15 6.9 5 Yellow  7.7 10.6 5 Red  -7.7 10.6 5 Red  0 14.5 5 Red
      -10 -11 5 Red  10 -11 5 Red`,
  },
  {
    name: "Lyre",
    darts: 5,
    circles: `
      8.8 0 4.5 Red  -8.8 0 4.5 Red  0 -3.9 6.5 Yellow  10.8 -10.4 8 Red  -10.8 -10.4 8 Red
      16.5 -0.7 5 Green  -16.5 -0.7 5 Green  0 -13.9 5 Green  12.7 5.4 4 Red  -12.7 5.4 4 Red
      20.3 -6.8 3.5 Red  -20.3 -6.8 3.5 Red  -18.3 6.8 4 Green  18.3 6.8 4 Green
      14.2 11.1 3.5 Green  -14.2 11.1 3.5 Green  -14.4 16.4 3.5 Green  14.4 16.4 3.5 Green`,
  },
  {
    name: "Peacock",
    darts: 5,
    circles: `
      0 0 3.5 Yellow  0 -6.7 4.5 Yellow  -5.5 -2.4 4 Red  5.5 -2.4 4 Red  -7 -9.1 5 Red
      7 -9.1 5 Red  5.3 6.4 6.5 Red  -5.3 6.4 6.5 Red  15.1 -2.3 8 Green  -15.1 -2.3 8 Green
      15.7 6 5.5 Red  -15.7 6 5.5 Red  -12.9 -11.4 3.5 Green  12.9 -11.4 3.5 Green
      11.4 11.7 3.5 Yellow  -11.4 11.7 3.5 Yellow  -9.6 -16 4 Green  9.6 -16 4 Green`,
  },
  {
    name: "Ram",
    darts: 5,
    circles: `
      9 0 3.5 Green  -9 0 3.5 Green  0 1.6 8 Yellow  9.6 6.1 4 Red  -9.6 6.1 4 Red
      7.7 -6.6 5 Green  -7.7 -6.6 5 Green  -16 8.2 4 Green  16 8.2 4 Green  -11.5 12.2 4 Red
      11.5 12.2 4 Red  0 -9.8 5.5 Red  5.7 10.7 4 Red  -5.7 10.7 4 Red  6.1 -12.2 3.5 Yellow
      -6.1 -12.2 3.5 Yellow`,
  },
  {
    name: "Cushion",
    darts: 5,
    circles: `
      0 0 5.5 Yellow  5.1 9.1 6.5 Red  -5.1 -9.1 6.5 Green  -5.1 9.1 6.5 Red  5.1 -9.1 6.5 Green
      -6.7 0 4.5 Red  6.7 0 4.5 Red  13.8 3.9 5.5 Red  -13.8 -3.9 5.5 Red  -13.8 3.9 5.5 Red
      13.8 -3.9 5.5 Red  -12.5 -12.8 5.5 Green  12.5 12.8 5.5 Red  12.5 -12.8 5.5 Green
      -12.5 12.8 5.5 Red  -19.5 -9.3 4 Green  19.5 9.3 4 Green  19.5 -9.3 4 Green
      -19.5 9.3 4 Green`,
  },
  {
    name: "Bridge",
    darts: 5,
    circles: `
      0 11.3 5 Green  0 2.1 6.5 Red  6.1 8 4 Yellow  -6.1 8 4 Yellow  -9.2 2.1 4.5 Red
      9.2 2.1 4.5 Red  6.7 -4.5 5 Yellow  -6.7 -4.5 5 Yellow  -13.6 -2.8 3.5 Red
      13.6 -2.8 3.5 Red  12.5 8.2 4 Green  -12.5 8.2 4 Green  -15.5 3.1 4 Red  15.5 3.1 4 Yellow
      -13.6 -9.7 5.5 Green  13.6 -9.7 5.5 Green`,
  },
  {
    name: "Rose window",
    darts: 5,
    circles: `
      11.4 0 4 Red  5.7 9.8 4 Green  -5.7 9.8 4 Green  -11.4 0 4 Red  -5.7 -9.8 4 Green
      5.7 -9.8 4 Green  5.7 3.3 4 Yellow  0 6.6 4 Red  -5.7 3.3 4 Yellow  -5.7 -3.3 4 Red
      0 -6.6 4 Green  5.7 -3.3 4 Red  0 -12.6 4 Green  10.9 -6.3 4 Red  10.9 6.3 4 Green
      0 12.6 4 Yellow  -10.9 6.3 4 Green  -10.9 -6.3 4 Red`,
  },
];
