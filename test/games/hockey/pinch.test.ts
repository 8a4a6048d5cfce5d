import { soak } from "../../../tools/hockey/soak";

test.each([4266, 7359, 8545, 8838])(
  "at seed %d, a puck that both sliders pinch against a wall comes free in 3 seconds, though not in deluxe-2",
  (seed) => {
    expect(soak(seed, { rules: "deluxe" }).fault).toBeNull();
    expect(soak(seed, { rules: "deluxe-2" }).fault).toContain("the puck is stuck");
  },
);
