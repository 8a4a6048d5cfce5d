import { classicUnlessNamed, filling, type Migrations } from "../../storage/migration";

export const migrations: Migrations = {
  setup: classicUnlessNamed,
  state: filling({ layout: "wings", possession: null }, { setup: classicUnlessNamed }),
  scene: filling({ crease: 0, aim: null }),
};
