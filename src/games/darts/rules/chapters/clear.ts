import type { Rung } from "./rung";

export const CLEAR: readonly Rung[] = [
  {
    name: "Two bunches",
    darts: 2,
    goal: { type: "clear" },
    lesson: "Leave every circle gray. Find the two that meet all the others.",
    circles: `
      -11 2 6 Yellow  -18 8 5 Red  -16 -6 5 Green  -3 7 5 Green  11 -6 6 Red  17 1 5 Yellow
      18 -12 5 Red  3 -11 5 Green`,
  },
  {
    name: "Second wave",
    darts: 2,
    goal: { type: "clear" },
    lesson: "A dart in gray costs a point, and still grays its neighbours. So the order matters.",
    circles: `
      -5 0 6 Red  5 0 6 Green  -11 7 5 Yellow  -12 -6 5 Green  14 1 5 Yellow  7 -9 5 Red
      5 9 4.5 Green`,
  },
  {
    name: "Patience",
    darts: 3,
    goal: { type: "clear" },
    point: "The green hub must be hit, but only after the red beside it has scored.",
    circles: `
      5.6 -6.7 6 Red  -7.8 1.1 5 Red  11.5 -14.7 6 Yellow  -11.8 8.6 6 Green  -13 -4.8 4.5 Green
      -2.2 7.7 6 Yellow  13.5 -6.3 4.5 Yellow  -4.5 -16.2 5 Red  -4.4 -7.2 6 Green
      -6.3 15.2 4.5 Yellow`,
  },
  {
    name: "One red",
    darts: 4,
    goal: { type: "clear" },
    point: "Only one red can be afforded: the one whose gray neighbour finishes the top.",
    circles: `
      10.7 0 5 Red  10.6 -8.4 5 Yellow  3.8 4.1 5 Red  11 8.4 5 Green  16.8 -4.3 4 Yellow
      -3.2 -8.3 5 Green  18.5 10.8 5 Red  9.5 -16.6 5 Yellow  3.4 -12.1 5 Yellow  4.3 11.5 4 Green
      3.7 -3.9 5 Yellow  15.8 -19.2 3.5 Green  -3.2 0.2 5 Yellow  -3.2 -16 4.5 Red`,
  },
  {
    name: "Linchpin",
    darts: 4,
    goal: { type: "clear" },
    point: "One red holds the two halves together, and the green beside it finishes the job gray.",
    circles: `
      -4 4 4.5 Green  -6.3 -11.1 5 Red  -13 -6.7 5 Green  3.5 6.1 5 Green  -18.7 -2.7 4 Yellow
      10.6 8.5 4 Red  10 1.6 4.5 Yellow  -14.1 19.5 3.5 Yellow  -9.6 8.8 4.5 Green
      -13 -14.6 4.5 Yellow  -5.7 -2.9 5 Red  -0.5 -7.4 3.5 Yellow  -2.4 11.8 5 Red
      -9.2 16.7 5 Green`,
  },
  {
    name: "Greengrocer",
    darts: 4,
    goal: { type: "clear" },
    point: "Three greens do the clearing, and one of them waits until the red beside it has scored.",
    circles: `
      -1.7 1.1 5 Green  -6.4 7.7 5 Red  -17.8 -0.4 5 Green  -5.1 -6.3 5 Red  -8.8 -13.3 5 Green
      2.2 -5.2 4 Yellow  -2.8 14.6 5 Green  -16.6 -13 4.5 Red  -9.4 0.5 5 Green  1.5 8.4 5 Red
      3.9 14.7 3.5 Green  -14.3 6.8 5 Yellow  -11.2 14.6 5 Green  -4.4 -18.2 3.5 Yellow
      -23.9 1.2 3.5 Green`,
  },
  {
    name: "Stragglers",
    darts: 5,
    goal: { type: "clear" },
    point: "No red can be afforded, and one dart in gray catches both stragglers.",
    circles: `
      0 -5.4 5 Yellow  -8.3 -6.4 5 Red  7.1 -3.9 4 Yellow  11.3 2 5 Red  -12.3 -0.2 4 Red
      18.7 1.2 4 Green  -16.4 -6.3 5 Green  22.8 -2.4 3.5 Green  16.6 8.4 5 Green  2.7 -16.8 4 Yellow
      -3.5 -13.1 5 Green  14.7 15.1 3.5 Green  -8.8 -18.1 4 Yellow  21.6 15.1 5 Green
      -22 -9.3 3.5 Green  -5.2 0.9 5 Red`,
  },
  {
    name: "Bait",
    darts: 5,
    goal: { type: "clear" },
    point: "All six reds are bait: five darts only just go round the ring.",
    circles: `
      15 -13.5 5 Red  3.9 -5 5 Red  -3.2 -1.1 5 Yellow  -10.9 2 5 Yellow  3.5 -12.4 4 Yellow
      22.1 17.9 4 Green  3.3 2.4 4 Red  7.8 7.7 5 Green  4.9 13.4 3.5 Green  -17.3 -3.1 5 Red
      8.7 -16.1 4 Red  22.3 2.8 5 Red  -17.8 4.2 4 Yellow  22.1 10.5 5 Yellow  15.5 6 4.5 Yellow
      -3.2 -9.3 5 Yellow  23.8 -4 3.5 Green  20.4 -8.7 4 Yellow`,
  },
  {
    name: "Far tip",
    darts: 6,
    goal: { type: "clear" },
    point: "The one red to take is at the far tip, where it grays the least.",
    circles: `
      14.7 0 5 Yellow  21.8 -3.8 5 Green  20.9 3.1 3.5 Yellow  14.9 -8.2 5 Green
      21.3 -10.7 3.5 Yellow  7.8 -4.2 5 Red  7.9 3.5 5 Red  7.6 9.7 3.5 Red  1.4 -0.3 4.5 Green
      5.9 16 5 Green  -4.7 -3.4 4 Yellow  -9.1 -7.6 4 Red  -0.8 16.3 4 Green  -16 -9.5 5 Green
      -16 -16.8 4.5 Green  -20.9 -5.3 4 Red  12.1 -15 4 Green  -10.8 -19.5 3.5 Yellow`,
  },
  {
    name: "Lasso",
    darts: 6,
    goal: { type: "clear" },
    point: "The last yellow is hit gray, so that the red beside it can score first.",
    circles: `
      3.8 -10.3 5 Yellow  2 -16.2 3.5 Yellow  3.6 5.4 4 Red  6.6 10.8 4.5 Red  11.9 -11 5 Red
      13.5 11.6 4 Yellow  -0.9 1.5 4 Green  1.6 16.8 5 Green  -16.4 8.2 5 Yellow
      18.7 -14.1 4.5 Green  18.3 7.7 4 Yellow  18.3 -6.4 5 Green  -6.6 16.5 5 Green
      -20.5 14.3 4.5 Green  -9.8 10.1 4 Yellow  9.6 17.8 5 Red  18.3 0.5 5 Yellow  -16.4 1.7 4 Red
      -1.5 -5 4.5 Yellow`,
  },
];
