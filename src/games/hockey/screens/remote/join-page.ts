import { JoinedTable } from "../../../../table/joining/joined-table";
import type { Key } from "../../../../terminal/events";
import type { Context } from "../../../../ui/stage/game-module";
import type { Stage } from "../../../../ui/stage/stage";
import { ask, askForText, explainIfRefused } from "../../../../ui/widgets/dialogs";
import { joinableHockey } from "../../joining";
import type { Hockey } from "../../rules/game";
import { bindingsFrom } from "../bindings";
import { SeatPage } from "../seat-page";

const LONGEST_INVITATION = 200;

/** Rejects with a refusal. */
export async function joinTable(context: Context, invitation: string): Promise<JoinPage> {
  const table = await JoinedTable.join(joinableHockey, context, context.network.dialFor(invitation));
  return new JoinPage(context.stage, table);
}

/** The same, for someone who is at the screens already. */
export function askToJoin(context: Context): void {
  askForText(context.stage, "Paste your friend's carnival join line", LONGEST_INVITATION, (invitation) => {
    if (invitation) explainIfRefused(context.stage, "Cannot join", call(context, invitation));
  });
}

async function call(context: Context, invitation: string): Promise<void> {
  const { stage } = context;
  ask(stage, "Joining", ["Calling your friend's table..."], [{ keys: ["esc", "q"], meaning: "cancel" }]);
  const dialog = stage.top;
  try {
    const page = await joinTable(context, invitation);
    if (stage.top !== dialog) return void page.close();
    stage.close(dialog);
    stage.push(page);
  } finally {
    stage.close(dialog);
  }
}

/** The guest's seat at a table on another machine, drawn here. */
class JoinPage extends SeatPage {
  constructor(
    stage: Stage,
    private readonly table: JoinedTable<Hockey>,
  ) {
    super(stage, table, (listener) => table.sit({ ...listener, ended: () => this.leave() }));
  }

  override key(key: Key): void {
    // Giving up needs the host's answer, and none may come.
    const isQuit = key.name === bindingsFrom(this.context.stage.settings.current.keys).quit;
    if (isQuit && this.table.isOutOfTouch) this.leave();
    else super.key(key);
  }

  override close(): string[] {
    const { farewell } = this.table;
    return [...super.close(), ...(farewell ? [farewell] : [])];
  }

  private leave(): void {
    const { stage } = this.context;
    stage.close(this);
    if (this.table.farewell) stage.notice.show(this.table.farewell);
  }
}
