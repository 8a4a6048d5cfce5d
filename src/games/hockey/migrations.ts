import { classicUnlessNamed, filling, type Migrations } from "../../storage/migration";
import { noStats } from "./rules/stats";

const slider = filling({ swing: { x: 0, y: 0 } });

export const migrations: Migrations = {
  setup: classicUnlessNamed,
  state: filling(
    { layout: "wings", possession: null },
    {
      setup: classicUnlessNamed,
      sliders: filling({}, { top: slider, bottom: slider }),
      rally: filling({ lastTouch: null }),
      stats: filling({ touches: noStats().touches }),
    },
  ),
  scene: filling({ crease: 0, aim: null, touch: null, heat: 0 }),
};
