// Someone who comes to an arcade on loopback, by a real ssh connection.
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { Client, type ClientCallback, type ClientChannel, type ConnectConfig } from "ssh2";
import { THIS_MACHINE } from "../../src/terminal/table-server";

/** Only so that something that will never happen fails. */
const PATIENCE_MS = 30_000;
const KEPT_CHARACTERS = 20_000;

export interface Identity extends ConnectConfig {
  /** An address of loopback to come from. */
  from?: string;
}

export class Caller {
  /** The latest of what the server has sent, with its escape codes. */
  output = "";
  channel: ClientChannel | null = null;
  readonly closed: Promise<void>;

  private constructor(
    readonly client: Client,
    readonly socket: Socket,
  ) {
    this.closed = new Promise((resolve) => socket.on("close", () => resolve()));
  }

  static async logIn(port: number, { from, ...config }: Identity = {}): Promise<Caller> {
    const sock = connect({ host: THIS_MACHINE, port, localAddress: from, noDelay: true });
    const caller = new Caller(
      new Client().on("error", () => undefined),
      sock,
    );
    await new Promise<void>((resolve, reject) => {
      caller.client
        .on("ready", resolve)
        .on("error", reject)
        .on("close", () => reject(new Error("The server hung up.")));
      caller.client.connect({ sock, username: "player", tryKeyboard: true, ...config });
    });
    return caller;
  }

  /** With a command, as by `ssh -t`. */
  async openShell(cols = 80, rows = 24, command?: string): Promise<ClientChannel> {
    const pty = { cols, rows, term: "xterm-256color" };
    const channel = await new Promise<ClientChannel>((resolve, reject) => {
      const opened: ClientCallback = (error, stream) => (error ? reject(error) : resolve(stream));
      if (command === undefined) this.client.shell(pty, opened);
      else this.client.exec(command, { pty }, opened);
    });
    channel
      .setEncoding("utf8")
      .on("data", (text: string) => (this.output = this.output.slice(-KEPT_CHARACTERS) + text));
    channel.on("close", () => this.client.end());
    return (this.channel = channel);
  }

  async run(command: string): Promise<{ code: number; out: string; err: string }> {
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      this.client.exec(command, (error, opened) => (error ? reject(error) : resolve(opened))),
    );
    const [[code], out, err] = await Promise.all([
      once(channel, "close"),
      textOf(channel),
      textOf(channel.stderr),
    ]);
    this.client.end();
    return { code, out, err };
  }

  send(keys: string): void {
    if (this.channel?.writable) this.channel.write(keys);
  }

  /** For text that is sent in one piece. False if the visit ends first. */
  async hears(wanted: string): Promise<boolean> {
    const { channel } = this;
    return new Promise((resolve) => {
      const finish = (isHeard: boolean): void => {
        clearTimeout(timer);
        channel?.off("data", look);
        resolve(isHeard);
      };
      const look = (): void => void (this.output.includes(wanted) && finish(true));
      const timer = setTimeout(() => finish(false), PATIENCE_MS);
      void this.closed.then(() => finish(this.output.includes(wanted)));
      channel?.on("data", look);
      look();
    });
  }

  drop(): void {
    this.socket.destroy();
  }
}
