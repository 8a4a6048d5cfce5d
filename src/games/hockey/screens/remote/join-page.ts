import { JoinedTable } from "../../../../table/joining/joined-table";
import type { Network } from "../../../../terminal/table-server";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Context } from "../../../../ui/stage/game-module";
import type { Stage } from "../../../../ui/stage/stage";
import { askForText, explainIfRefused } from "../../../../ui/widgets/dialogs";
import { ask, CANCEL } from "../../../../ui/widgets/questions";
import { joinableHockey } from "../../joining";
import type { Hockey } from "../../rules/game";
import { SeatPage } from "../seat-page";

const LONGEST_INVITATION = 200;

/** Rejects with a refusal. */
export async function joinTable(context: Context, network: Network, invitation: string): Promise<JoinPage> {
  const table = await JoinedTable.join(joinableHockey, context, network.dialFor(invitation));
  return new JoinPage(context.stage, table);
}

/** The same, for someone who is at the screens already. */
export function askToJoin(context: Context, network: Network): void {
  askForText(context.stage, "Paste your friend's carnival join line", LONGEST_INVITATION, (invitation) => {
    if (invitation) explainIfRefused(context.stage, "Cannot join", call(context, network, invitation));
  });
}

async function call(context: Context, network: Network, invitation: string): Promise<void> {
  const { stage } = context;
  ask(stage, "Joining", "Calling your friend's table...", [CANCEL]);
  const dialog = stage.top;
  try {
    const page = await joinTable(context, network, invitation);
    if (stage.top !== dialog) return void page.close();
    stage.close(dialog);
    stage.push(page);
  } finally {
    stage.close(dialog);
  }
}

/** The guest's seat at a table on another machine, drawn here. */
class JoinPage extends SeatPage<JoinedTable<Hockey>> {
  constructor(stage: Stage, table: JoinedTable<Hockey>) {
    super(stage, table, (listener) => table.sit({ ...listener, ended: () => this.leave() }));
  }

  /** Giving up needs the host's answer, and none may come. */
  override actions(): Action[] {
    const leaving = (action: Action): Action => wayOut("leave", () => this.leave(), action.keys);
    return super
      .actions()
      .map((action) => (action.isWayOut && this.table.isOutOfTouch ? leaving(action) : action));
  }

  override close(): string[] {
    const { farewell } = this.table;
    return [...super.close(), ...(farewell ? [farewell] : [])];
  }

  protected override leave(): void {
    super.leave();
    if (this.table.farewell) this.stage.notice.show(this.table.farewell);
  }
}
