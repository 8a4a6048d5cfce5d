import type { Stage } from "../stage/stage";

export const COPY_KEY = "y";

export function copyLine(stage: Stage, line: string): void {
  stage.copy(line);
  stage.notice.show("Copied, if this terminal allows it. If not, select the line.");
}
