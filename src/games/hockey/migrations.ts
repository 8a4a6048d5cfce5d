import { classicUnlessNamed, filling, type Migrations } from "../../storage/saves/migration";
import { DEFAULT_SETUP } from "./rules/setup";
import { noStats } from "./rules/stats";

const setup: Migrations["setup"] = (stored) => ({
  names: DEFAULT_SETUP.names,
  ...classicUnlessNamed(stored),
});
const slider = filling({ swing: { x: 0, y: 0 } });

export const migrations: Migrations = {
  setup,
  state: filling(
    { layout: "wings", possession: null },
    {
      setup,
      sliders: filling({}, { top: slider, bottom: slider }),
      rally: filling({ lastTouch: null }),
      stats: filling({ touches: noStats().touches }),
    },
  ),
  scene: filling({ crease: 0, aim: null, touch: null, heat: 0 }),
};
