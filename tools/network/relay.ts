import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { THIS_MACHINE } from "../../src/terminal/table-server";
import type { Path } from "./path";

/** Carries real connections to a port on this machine along a path, and counts their bytes. */
export class Relay {
  readonly bytes = { toHost: 0, toGuest: 0 };
  connections = 0;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((guest) => {
    this.connections++;
    const host = connect(this.hostPort, THIS_MACHINE);
    this.carry(guest, host, "toHost");
    this.carry(host, guest, "toGuest");
  });

  constructor(
    private readonly hostPort: number,
    private readonly path: Path,
  ) {}

  /** Resolves to the port that a guest should use. */
  async open(): Promise<number> {
    await once(this.server.listen(0, THIS_MACHINE), "listening");
    return (this.server.address() as AddressInfo).port;
  }

  dropConnections(): void {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  close(): void {
    this.server.close();
    this.dropConnections();
  }

  private carry(from: Socket, to: Socket, direction: keyof Relay["bytes"]): void {
    const lane = this.path.lane();
    this.sockets.add(from.setNoDelay(true));
    from.on("data", (bytes: Buffer) => {
      this.bytes[direction] += bytes.length;
      lane(() => to.writable && to.write(bytes));
    });
    from.on("error", () => from.destroy()).on("close", () => lane(() => to.end()));
  }
}
