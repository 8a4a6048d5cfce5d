import type { Rung } from "./rung";

export const SPARE: readonly Rung[] = [
  {
    name: "Hands off",
    darts: 2,
    goal: { type: "spare", marked: [0], target: 15 },
    lesson: "Score exactly 15, and let no ★ turn gray. So hit no circle that overlaps a ★.",
    circles: `
      -14 0 6 Green  -7 7 6 Red  -7 -7 5 Yellow  3 9 6 Green  12 5 6 Red  17 -3 5 Green
      11 -9 5 Yellow`,
  },
  {
    name: "Small change",
    darts: 2,
    goal: { type: "spare", marked: [4], target: 9 },
    lesson: "Score exactly 9. A dart in gray is -1, but it must turn something gray.",
    circles: `
      -2 6 6 Red  -11 2 6 Yellow  8 5 6 Green  15 -1 5 Yellow  -15 -7 5 Green  17 -9 5 Green`,
  },
  {
    name: "Red for less",
    darts: 3,
    goal: { type: "spare", marked: [0, 1], target: 6 },
    point: "A red that is gray already is worth -1, which is just what 5 and 2 need.",
    circles: `
      0 -12.2 5 Green  -5.3 -16.7 4 Yellow  -8.9 -9.1 6 Red  -7.9 0.6 6 Red  -16.1 -4.1 6 Yellow
      -15.3 4 4 Yellow  -22.3 2 5 Green  7 -9.6 4 Red  -16.6 -13 4.5 Green  6.6 -16.7 5 Green`,
  },
  {
    name: "Round number",
    darts: 4,
    goal: { type: "spare", marked: [1, 4], target: 10 },
    point: "10 is a red, a green and two grays, each hit while it still has something to spoil.",
    circles: `
      0 -10.3 5 Yellow  0.2 -17.6 5 Yellow  6.4 -13.8 4.5 Yellow  -6.6 -6.5 5 Red
      0.1 -2.5 4.5 Green  6.5 -6.4 4.5 Green  6.6 1 5 Yellow  -6.6 1.1 5 Green  -13 -2.7 4.5 Yellow
      -12.9 -10.3 5 Green  -6.6 7.4 3.5 Green  13.5 -10.2 5 Red  -19 -6.1 4 Red  6.7 8.5 4.5 Red`,
  },
  {
    name: "No reds",
    darts: 5,
    goal: { type: "spare", marked: [8], target: 13 },
    point: "No red fits: it is three yellows, and two darts in their gray.",
    circles: `
      0 4.4 5 Red  0 -3.2 5 Green  5.8 0.6 3.5 Green  -6.8 0.6 4.5 Yellow  -7 7.9 4.5 Yellow
      -13.1 4.1 5 Yellow  8 7.2 5 Yellow  -6.6 -7.1 5 Yellow  -13.1 -2.9 5 Green
      -0.1 -10.6 4 Yellow  -19.1 0.6 4 Red  -13.1 -10.2 4 Yellow  14 7.4 3.5 Red  -7 13.8 3.5 Green
      -0.1 -16.9 4 Green  -16.5 -15.8 5 Red`,
  },
  {
    name: "Decoy",
    darts: 5,
    goal: { type: "spare", marked: [11], target: 13 },
    point: "The red in the middle is wanted gray, for -1 and not for 10.",
    circles: `
      0 0 4.5 Yellow  -6.6 3.8 5 Green  -6.6 -3.9 5 Red  -13.4 -0.1 5 Yellow  -13.5 -8.3 5 Red
      -19.7 -4.1 4 Red  -13.4 7.8 4.5 Green  -7 11.9 5 Green  -0.3 7.5 5 Yellow  -0.3 14.8 4 Green
      0 -7.8 5 Yellow  6.9 -3.4 5 Red  -6.6 -11.2 4 Yellow  6.9 -11.7 5 Yellow  -12.3 -15.8 5 Green
      12 0.6 3.5 Green`,
  },
  {
    name: "The heap",
    darts: 5,
    goal: { type: "spare", marked: [12, 8], target: 26 },
    point: "In the heap of reds, one is taken for 10 and its neighbour for -1.",
    circles: `
      0 10.1 5 Red  -7.5 6.8 5 Red  -8.2 -1.1 5 Green  6.4 5.3 5 Yellow  -14.8 3.5 5 Red
      -15 -3.9 4 Green  5.3 -3.1 5 Green  -20.5 8.2 4 Yellow  2.4 -10.6 5 Red  9.4 -9.3 4 Green
      -18.9 -8.9 4 Red  -0.9 2.3 5 Red  -0.8 17.4 4 Green  -13.5 18.4 4 Yellow  -14.1 11.9 5 Red
      0.8 -17.1 4 Yellow`,
  },
  {
    name: "Odd one",
    darts: 5,
    goal: { type: "spare", marked: [12, 0], target: 21 },
    point: "No three darts make 1, so only one red may score.",
    circles: `
      1.9 14.1 4.5 Red  7.9 10.8 4 Green  9.8 3.6 5 Red  -5.3 10.8 5 Green  10.7 -4 5 Green
      14.8 9.8 4.5 Yellow  4.7 -8.9 5 Yellow  12.2 -12 5 Yellow  19.2 -14.8 5 Green
      -3.8 18.1 4 Yellow  21 9 4 Yellow  -10.8 16.8 5 Red  -12.5 9.7 4 Green  5.8 -17 5 Red
      3.4 -1.1 4.5 Red  1.9 6.5 5 Green  18.1 -6.9 5 Red`,
  },
  {
    name: "Too soon",
    darts: 6,
    goal: { type: "spare", marked: [13, 7], target: 20 },
    point: "Two reds would be 20 at once, but no four darts add up to nothing.",
    circles: `
      9.2 0 4.5 Yellow  11.7 7 4.5 Red  16.8 1.2 5 Red  2.8 -1.1 3.5 Yellow  19.3 9.2 5 Yellow
      13 14.8 5 Green  -3.3 2.2 5 Red  13.5 -5.8 5 Red  21.2 -5.1 4.5 Red  -2.2 10.1 4.5 Yellow
      6.8 16.6 3.5 Green  -9.6 7.6 5 Yellow  -10.8 0 4.5 Yellow  -16.7 4.3 4.5 Green
      -16.3 11.6 4.5 Red  -10.6 -6.4 3.5 Green  4.3 5.7 5 Yellow  -21.8 1.1 4 Red  13.4 -12.9 4 Red`,
  },
  {
    name: "Small fry",
    darts: 6,
    goal: { type: "spare", marked: [14, 2], target: 23 },
    point: "23 is one red and three yellows less two, so the big reds below are only for graying.",
    circles: `
      6.1 0 3.5 Red  5.1 -6.2 4.5 Green  6.1 6.8 5 Green  6.1 14.7 5 Yellow  -0.7 10.8 5 Green
      -0.3 18 4 Yellow  12.7 10.8 4.5 Red  12.8 17.7 4 Red  -7 7.2 4 Red  2.4 -13.5 5 Red
      10.5 -11.8 5 Yellow  -12.7 7.4 3.5 Green  -2.4 -7.7 5 Red  -4.7 -14.5 4 Yellow
      -18.5 5.2 5 Green  -8.4 -18 3.5 Green  -18.5 -2.6 5 Yellow  -21.9 11 3.5 Green`,
  },
];
