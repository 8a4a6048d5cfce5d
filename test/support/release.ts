import { join } from "node:path";
import { stageRelease } from "../../tools/package";

/** Inside node_modules, where the release finds the two packages that it does not bundle. */
export const RELEASE_FOLDER = join(__dirname, "..", "..", "node_modules", ".cache", "carnival-release");

/** Jest's global setup. The tests start the command hundreds of times, and the release starts soonest. */
export default function buildRelease(): void {
  stageRelease(RELEASE_FOLDER);
}
