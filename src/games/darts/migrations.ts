import { classicUnlessNamed, withMember, type Migrations } from "../../storage/saves/migration";

export const migrations: Migrations = {
  setup: (setup) => ({ first: 1, computer: null, puzzle: null, ...classicUnlessNamed(setup) }),
  state: (state) => withMember(state, "setup", migrations.setup),
  // Scenes have the shape that they had in format 1.
  scene: (scene) => scene,
};
