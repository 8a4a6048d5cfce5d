import { counted } from "../../engine/words";
import { MAX_NAME_LENGTH } from "../../storage/scores/leaderboard";
import type { Size } from "../../terminal/events";
import { Decor, heading, HEADING_HEIGHT } from "../../ui/render/decor";
import { centred, type Picture, topBar } from "../../ui/render/picture";
import { accent, bold, shown, wrap } from "../../ui/render/text";
import { type Action, wayOut } from "../../ui/stage/actions";
import type { Page } from "../../ui/stage/page";
import { Stage } from "../../ui/stage/stage";
import { askForText, COPY_KEY, copyLine } from "../../ui/widgets/dialogs";
import { ask } from "../../ui/widgets/questions";
import type { Account } from "../database/accounts";
import { LINK_MINUTES } from "../link-codes";
import { Desk } from "./desk";

const WIDTH = 64;
const SAME_LINE = "your usual ssh line, and after it:";

export class AccountPage implements Page {
  readonly name = "account";
  readonly about = ["Your ssh key is your account: there is no password. Whoever has the key is you."];
  private readonly decor = new Decor();

  constructor(
    private readonly stage: Stage,
    private readonly desk: Desk,
  ) {}

  picture(size: Size): Picture {
    const { account, visitorLine } = this.desk;
    const paragraphs = account
      ? [
          `${bold(accent(shown(account.name)))}, here since ${account.created}, with ${counted(account.keys, "key")}.`,
          "Your progress, settings and unfinished games are kept for you.",
          `To take your profile home, type ${SAME_LINE}\n  ${accent("export > profile.json")}`,
        ]
      : [
          visitorLine,
          `${accent("ssh-keygen")} makes a key on your own computer. Press Enter at each of its questions. The key is then your account.`,
          "Until then you can play everything, and it is forgotten when you leave.",
        ];
    const lines = paragraphs
      .flatMap((text) => ["", ...text.split("\n").flatMap((line) => wrap(line, WIDTH - 4))])
      .map((line) => ` ${line}`);
    const area = centred(size, WIDTH, HEADING_HEIGHT + lines.length + 4);
    const top = area.top + HEADING_HEIGHT + 1;
    return {
      decor: this.decor.get(size, [area.top], () => ({
        backdrop: [heading(account ? "ACCOUNT" : "VISITOR", size, area.top)],
      })),
      panels: [
        topBar(size, bold("Your account")),
        { ...area, top, height: lines.length + 3, lines, border: "faint" },
      ],
    };
  }

  actions(): Action[] {
    const { stage, desk } = this;
    const { account } = desk;
    const back = wayOut("back", () => stage.close(this));
    if (!account) return [back];
    const rename = (): void =>
      askForText(
        stage,
        "Your name",
        MAX_NAME_LENGTH,
        (name) => void (name && desk.rename(name)),
        account.name,
      );
    return [
      { keys: ["n"], label: "name", run: rename },
      { keys: ["k"], label: "link another key", run: () => this.showCode(account) },
      { keys: ["d"], label: "delete the account", run: () => this.askToDelete(account) },
      back,
    ];
  }

  private showCode(account: Account): void {
    const line = `link ${this.desk.linkCode(account)}`;
    const text = [
      `On the other computer, type ${SAME_LINE}`,
      "",
      `  ${bold(accent(line))}`,
      "",
      `It works once, within ${LINK_MINUTES} minutes.`,
      ...(this.desk.isPrivate ? ["That line must have the invitation's code as its user name."] : []),
    ];
    ask(this.stage, "Link another key", text, [
      { keys: [COPY_KEY], label: "copy it", run: () => copyLine(this.stage, line) },
      { keys: ["enter", "q"], label: "close" },
    ]);
  }

  private askToDelete(account: Account): void {
    const { stage, desk } = this;
    const answered = (typed: string | null): void => {
      if (typed?.toLowerCase() === "delete") desk.deleteAccount(account);
      else stage.notice.show("Nothing was deleted.");
    };
    askForText(stage, "To delete it all for good, type delete", MAX_NAME_LENGTH, answered, "", "delete");
  }
}
