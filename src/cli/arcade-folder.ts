import { join, resolve } from "node:path";
import { dataFolder } from "../storage/profile/profile";

export const arcadeFolderOf = ({ data }: { data?: string }): string =>
  resolve(data ?? join(dataFolder(), "arcade"));
