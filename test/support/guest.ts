import { connect, type Socket } from "node:net";
import { Client, type ClientChannel } from "ssh2";
import { Emulator } from "../../tools/terminals/emulator";

interface Invitation {
  port: number;
  code: string;
}

/** Reads the line that a host's screen shows. Tests only ever call a table on loopback. */
export function invitationOn(screen: string): Invitation {
  const [, port, code] = /ssh -p (\d+) (\S+)@127\.0\.0\.1/.exec(screen)!;
  return { port: Number(port), code: code! };
}

const sockets: Socket[] = [];
afterEach(() => sockets.splice(0).forEach((socket) => socket.destroy()));

export function dial(port: number): Socket {
  const socket = connect(port, "127.0.0.1").on("error", () => undefined);
  sockets.push(socket);
  return socket.setNoDelay(true);
}

export function logIn({ port, code }: Invitation, socket = dial(port)): Promise<Client> {
  return new Promise((resolve, reject) => {
    const client = new Client();
    client
      .on("ready", () => resolve(client))
      .on("error", reject)
      .on("close", () => reject(new Error("closed")));
    client.connect({ sock: socket, username: code, readyTimeout: 0 });
  });
}

/** Someone at the far end of SSH, with a terminal of their own. */
export class Guest extends Emulator {
  closed = false;
  channel!: ClientChannel;
  socket!: Socket;

  static async join(invitation: Invitation, cols = 80, rows = 24): Promise<Guest> {
    const guest = new Guest(Math.min(cols, 300), Math.min(rows, 100));
    guest.socket = dial(invitation.port);
    const client = await logIn(invitation, guest.socket);
    guest.channel = await new Promise((resolve, reject) =>
      client.shell({ cols, rows, term: "xterm-256color" }, (error, channel) =>
        error ? reject(error) : resolve(channel),
      ),
    );
    guest.channel.setEncoding("utf8").on("data", (text: string) => void guest.show(text));
    guest.terminal.onData((answer) => guest.channel.writable && guest.send(answer));
    guest.channel.on("close", () => void guest.show("").then(() => (guest.closed = true)));
    await guest.until(() => guest.text.trim() !== "");
    return guest;
  }

  send(keys: string | Buffer): void {
    this.channel.write(keys);
  }
}
