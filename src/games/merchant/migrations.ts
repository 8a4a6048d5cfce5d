import { classicUnlessNamed, filling, type Migrations } from "../../storage/migration";

export const migrations: Migrations = {
  setup: classicUnlessNamed,
  state: filling({ haste: null }, { setup: classicUnlessNamed }),
  scene: filling({ isHurried: false }),
};
