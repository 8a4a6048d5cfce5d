import type { Duplex } from "node:stream";
import type { Wire } from "../engine/wire";

/** What a peer asks the server for, in place of a shell. */
export const SUBSYSTEM = "carnival";
/** Whoever leaves this much unread is not playing. */
export const MAX_UNREAD_BYTES = 1_000_000;

/** An SSH channel as a wire. `hangUp` ends the connection that it is on. */
export function wireOver(channel: Duplex, socket: Duplex, hangUp: () => void): Wire {
  channel.on("error", () => socket.destroy());
  return {
    listen({ data, closed }) {
      channel.on("data", data).on("end", closed);
      socket.on("close", closed);
    },
    write(text) {
      if (channel.writableLength > MAX_UNREAD_BYTES) socket.destroy();
      else if (channel.writable) channel.write(text);
    },
    close() {
      channel.end();
      hangUp();
    },
  };
}
