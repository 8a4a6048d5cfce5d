// ssh2 is loaded only by someone who hosts or joins.
import { localAddresses } from "../net/address";
import { parseInvitation } from "../net/invitation";
import type { Network } from "../terminal/table-server";

export const network: Network = {
  addresses: localAddresses,
  openServer: (options) =>
    (require("../net/ssh-server") as typeof import("../net/ssh-server")).openSshServer(options),
  dialFor(text) {
    const invitation = parseInvitation(text);
    return () => (require("../net/ssh-client") as typeof import("../net/ssh-client")).dialSsh(invitation);
  },
};
