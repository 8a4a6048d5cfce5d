import type { Rung } from "./rung";

export const WIN: readonly Rung[] = [
  {
    name: "Spoiler",
    darts: 1,
    goal: { type: "win", behind: 4 },
    lesson: "The champion is 4 ahead, and answers your dart. Leave no red.",
    circles: `
      0 0 6 Red  -9 4 6 Red  9 -4 6 Red  -17 -2 5 Green  15 4 5 Yellow`,
  },
  {
    name: "Tempo",
    darts: 2,
    goal: { type: "win", behind: 2 },
    lesson: "A red is not always best. Count who will get the last one.",
    circles: `
      0 0 5 Yellow  7.9 2.3 5 Red  5.8 -5.2 4.5 Yellow  -1.5 -8.3 5 Red  -8.1 -2.8 6 Green
      5.3 -12.8 5 Red  -9.3 -12.6 6 Green  14.4 5.3 4 Red`,
  },
  {
    name: "Fair shares",
    darts: 3,
    goal: { type: "win", behind: 2 },
    point: "A yellow spoils two reds and leaves one each, so the yellows decide it.",
    circles: `
      7 -11.3 6 Green  15.1 -8.6 4.5 Red  13.9 -15.3 4 Yellow  3 -18.3 4 Red  -16 -1.4 4 Red
      22.3 -8.1 4.5 Green  -8.2 -4.2 6 Green  2 -4.7 6 Red  -2.7 3.1 5 Yellow  10.3 -3.2 5 Yellow`,
  },
  {
    name: "The bridge",
    darts: 3,
    goal: { type: "win", behind: 7 },
    point: "The red on the bridge leaves two reds and two yellows to share, and then only a green.",
    circles: `
      0 2.8 5 Green  -3.2 -3.3 4 Green  0 10.8 4.5 Yellow  6.5 7.3 5 Red  6.4 0.5 3.5 Red
      -9.5 -5.8 4.5 Red  -1.7 17.4 4 Green  -6.6 7.3 4.5 Yellow  -15.2 -11.2 5 Red
      -21.1 -15.7 4.5 Yellow  -15.2 -18.1 3.5 Yellow  10.7 -4.8 5 Yellow  12.8 2.7 5 Green
      -13 8.6 4 Red`,
  },
  {
    name: "Gambit",
    darts: 3,
    goal: { type: "win", behind: 2 },
    point: "Every red loses: the corner yellow spoils two of them, and wins you the last yellow.",
    circles: `
      1.7 3.2 5 Red  4.1 10.2 4 Yellow  -3 9.8 5 Green  -6.1 2.5 4.5 Yellow  -9.8 -3.8 4.5 Green
      5.1 -3.2 4 Red  -10.9 8.3 5 Green  -6.5 -10.2 4.5 Red  -3.7 -16.2 4 Green
      -14.4 -10.2 5 Yellow  -8.1 15.1 4 Red  9.9 11.5 3.5 Green  -17.5 -2.5 5 Red
      -2.1 -3.9 5 Yellow`,
  },
  {
    name: "Second thought",
    darts: 3,
    goal: { type: "win", behind: 2 },
    point: "Your second dart passes over the reds, for a yellow that spoils two and wins the last.",
    circles: `
      6.6 -8 4.5 Red  9.4 3.9 4.5 Yellow  2.9 7.8 5 Green  -5.3 -12.8 5 Green  9.6 11.4 5 Red
      3.5 15.3 5 Yellow  -3.3 12.1 4.5 Red  -4 5.3 4 Red  -6.9 1.1 3.5 Red  -8.5 -5.3 5 Yellow
      -9.1 14.7 3.5 Green  10.7 -2.7 4 Red  2.4 -14 4.5 Red  -15.2 -6 4 Red`,
  },
  {
    name: "Three yellows",
    darts: 4,
    goal: { type: "win", behind: 2 },
    point: "Take the red that spoils no yellow: there are then three, and you get two.",
    circles: `
      6.9 11.8 4.5 Green  -3.1 6.5 3.5 Green  -8.7 3.5 5 Yellow  14.5 10.1 5 Red  11.7 18 5 Green
      -14.5 9.1 5 Green  -15.8 1.9 4 Red  -22.2 5.7 5 Red  21.9 8.4 5 Red  16.8 3.3 4 Green
      -21.4 -2.3 5 Red  -18.6 -8 3.5 Yellow  2 8 4 Green  -14.5 16.7 5 Green  16.8 -3 4.5 Yellow`,
  },
  {
    name: "Quiet move",
    darts: 4,
    goal: { type: "win", behind: 2 },
    point: "A quiet yellow leaves four reds that cannot spoil each other, so the last yellow is yours.",
    circles: `
      0 0 5 Red  5.9 -5.1 4.5 Red  7.8 2.3 5 Green  2 7.6 5 Red  -1.2 -8.2 5 Yellow
      -5.5 5.5 4.5 Yellow  13.5 -3.6 5 Green  -11.5 10.5 5 Green  -12.3 2.7 4.5 Green
      5.5 15.2 5 Red  18 -10.2 5 Yellow  -11.5 17.5 4 Red  -12.3 -3.3 4 Green  0 -15.8 4.5 Yellow
      15.6 4.1 5 Red`,
  },
  {
    name: "In reserve",
    darts: 4,
    goal: { type: "win", behind: 7 },
    point: "Begin where a red spoils no other, and keep the one that spoils three for later.",
    circles: `
      -5.6 13.2 5 Green  -12.3 17.8 5 Red  7.3 18.8 3.5 Green  14.9 2.3 4.5 Red  15.2 -5 5 Yellow
      -12.4 10.5 4 Red  7.5 5.1 5 Red  1 8.8 5 Yellow  21.7 -1.2 5 Red  -14 4.7 4 Yellow
      1.1 17.1 5 Green  20.8 6.5 4.5 Red  9.9 -9.7 4.5 Red  20.1 12.6 4 Red  21.7 -8.8 4.5 Red`,
  },
  {
    name: "Even split",
    darts: 4,
    goal: { type: "win", behind: 7 },
    point: "The right red spoils two reds and no yellow, so there are two yellows to share at the end.",
    circles: `
      -8.1 -5.1 5 Red  5.4 -7.9 4 Green  -9.5 -13.4 5 Red  -15.6 -8.1 5 Red  -16.5 -15.3 4 Green
      -14.6 0.3 5 Yellow  -21.3 4.4 4.5 Red  -22.1 12.3 5 Red  -8.6 12.3 5 Green  11.3 -5.2 4 Red
      -15.3 17.4 5 Yellow  -8.6 19.3 3.5 Green  -21.8 -3 5 Yellow  5.4 -13.7 3.5 Red
      -20.7 -18.4 3.5 Red  -0.6 -4.4 4.5 Yellow`,
  },
];
