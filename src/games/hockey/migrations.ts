import { classicUnlessNamed, filling, type Migrations } from "../../storage/migration";

export const migrations: Migrations = {
  setup: classicUnlessNamed,
  state: filling({ layout: "wings" }, { setup: classicUnlessNamed }),
  scene: filling({ crease: 0 }),
};
