import type { Rung } from "./rung";

export const TETHER: readonly Rung[] = [
  {
    name: "Leapfrog",
    darts: 3,
    goal: { type: "tether" },
    lesson: "Begin anywhere. Each next dart must land within two circles of the last, on an o.",
    circles: `
      -21 -6 4.5 Red  -15 -2 4.5 Green  -9 2 4.5 Green  -2 4 4.5 Red  5 3 4.5 Green
      11 -1 4.5 Yellow  16 -6 4.5 Green  22 -2 4.5 Red`,
  },
  {
    name: "Stepping stone",
    darts: 3,
    goal: { type: "tether" },
    lesson: "A dart in gray costs a point, but the tether moves on with it.",
    circles: `
      -17 -6 6 Red  -11 2 6 Green  -1 5 6 Yellow  9 2 6 Red  15 -6 6 Green`,
  },
  {
    name: "Bookends",
    darts: 4,
    goal: { type: "tether" },
    point: "The two reds belong in the middle of the route, so it begins and ends on a yellow.",
    circles: `
      0 0 5 Yellow  8.1 4.2 6 Red  6.4 -4.4 4.5 Green  0.2 -7.4 4 Green  13.7 -2.8 4.5 Red
      13.9 10.2 5 Yellow  16.3 3.4 4 Green  11.9 18 5 Yellow  19.5 16.4 5 Yellow  -0.2 8.3 5 Green
      21.8 8.3 5 Red`,
  },
  {
    name: "Footbridge",
    darts: 4,
    goal: { type: "tether" },
    point: "The route crosses the bridge, from a red at one end to a red at the other.",
    circles: `
      8.8 6.7 5 Red  1.7 9.7 5 Yellow  -4.1 5.4 4 Yellow  14.1 11.7 4 Yellow  20.1 -8.9 5 Red
      13.8 -12.5 5 Red  -5.3 12.6 5 Red  0.7 17.2 5 Yellow  20.1 -16 4.5 Green  7.5 -16.1 4 Yellow
      7.7 14.1 4.5 Green  13.8 -5.4 4.5 Green  -11.3 6.8 5 Red  -13.2 14.8 5 Yellow
      12.6 0.9 4 Yellow`,
  },
  {
    name: "Short step",
    darts: 5,
    goal: { type: "tether" },
    point: "One short step, into gray, brings the far reds within reach.",
    circles: `
      0 -5 5 Green  -2.8 2.1 4.5 Yellow  1.2 8.1 4.5 Green  -6 8.6 4.5 Red  13 0.4 5 Yellow
      3 -12.1 5 Red  -10.2 2.5 5 Yellow  15.7 -6.8 4.5 Red  8.9 7.6 5 Yellow  -4.2 -10.9 4 Red
      20.6 -1.4 4.5 Green  5 14.2 4.5 Green  -8.7 -14.7 4 Green  6.5 -18.1 4 Green  16 -13.3 4 Red
      -17.8 4.8 5 Green  -12.3 9.1 3.5 Red`,
  },
  {
    name: "Dead end",
    darts: 5,
    goal: { type: "tether" },
    point: "The dead end is worth a visit, since a dart in gray leads back out.",
    circles: `
      0 0 5 Red  0 -7.6 4.5 Yellow  7.2 -4.3 5 Green  -7.3 4.1 5 Yellow  7.3 4.1 5 Green
      -0.2 8.1 5 Yellow  -6.1 -12.6 5 Red  14.5 -0.2 5 Green  14.5 -8.2 5 Green  21.1 -4.2 4.5 Green
      -7.2 12.2 5 Yellow  21.1 -11.7 5 Red  -14.5 7.9 5 Red  21.8 3.4 5 Yellow  -21.2 6.5 4 Green
      14.7 -15.8 4.5 Green  7.3 11.8 5 Green  21.8 10.7 4.5 Red`,
  },
  {
    name: "Roundabout",
    darts: 6,
    goal: { type: "tether" },
    point: "Go round the hub and not through it, since its red would spoil two others.",
    circles: `
      0 0 5 Green  0 -8 5 Red  6.9 -4 5 Green  7.1 4.3 5 Yellow  0 -15.4 4 Red  -5 -18.8 4 Green
      -7.5 -4 5 Red  5.9 11 3.5 Red  -7.1 4.2 5 Yellow  -10.3 -19.4 3.5 Yellow  -7.1 11.5 4 Green
      -13.4 -7.7 3.5 Green  -7.1 17.4 4 Red  -18 -10.5 4 Green  -22.6 -13.9 3.5 Green
      13.3 -6 3.5 Yellow  5.9 15.7 3.5 Green  17.4 -9.8 4 Green  17 -15.4 3.5 Yellow`,
  },
  {
    name: "Out of step",
    darts: 6,
    goal: { type: "tether" },
    point: "Long steps would land between the reds, and one short one puts you in time with them.",
    circles: `
      7.7 2.2 5 Red  13.3 -2.9 4.5 Yellow  6.8 -5.1 4 Yellow  14.9 3.8 4 Red  1.2 14 5 Green
      -6 17.1 5 Red  -13.1 12.5 5 Green  -11.5 5.2 4 Yellow  -12.7 0.3 3.5 Red  21 5 4 Yellow
      19.3 -5.9 4 Green  -16.9 -3.9 4 Green  -12 -16.2 4.5 Red  6.2 18 3.5 Green  -19.7 -18 5 Green
      -5.4 9.3 5 Green  -16.9 -10.4 5 Red  5.2 -10.1 3.5 Yellow  -19.5 13.6 4 Yellow
      1.9 6.5 4.5 Yellow`,
  },
  {
    name: "The ford",
    darts: 6,
    goal: { type: "tether" },
    point: "A green and a gray are only stones to cross by, between four reds.",
    circles: `
      -5.1 -5.2 4 Red  -5.4 -12.4 5 Green  1.7 -16.3 5 Green  6.8 -2.9 4 Green  -8.3 1.5 5 Green
      -2.9 7.4 5 Green  -10.8 9.2 5 Green  -15.4 3.4 4 Green  2.1 13.2 4.5 Green
      -12.6 16.4 4 Yellow  -11.6 -15.7 4 Yellow  14.3 9.8 4 Green  18 4 4.5 Green
      14.1 -2.8 5 Yellow  22 -2.3 5 Red  18.4 -8.6 4 Green  8.6 11.7 4 Red  20.5 -13.8 4 Yellow
      -5.4 15.3 5 Red  -22 2.1 4.5 Red`,
  },
  {
    name: "Doubling back",
    darts: 6,
    goal: { type: "tether" },
    point: "Going back over your own gray joins five reds in one route.",
    circles: `
      0 0 5 Yellow  1 -7.1 4 Red  0 7.5 4 Red  6.3 4.7 5 Red  7.3 -3.2 5 Yellow  7.3 -10.8 5 Red
      13.8 -7 5 Green  14.4 -15.4 5 Green  -5.5 12.5 5 Yellow  20.2 -18 3.5 Yellow  -13 8.8 5 Green
      -13 1 5 Red  -19.2 4.9 4 Red  -12.3 16.9 5 Green  -5.9 19.4 3.5 Red  20.4 -2.6 5 Red
      -22.3 -9.1 4 Green  -6.4 4.6 5 Green  10.8 9.8 4 Yellow  -20.1 -2.5 5 Red`,
  },
];
