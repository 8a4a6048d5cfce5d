import type { WireListener } from "../../src/engine/wire";

/** A wire whose other end is the test. */
export function heldWire() {
  const sent: any[] = [];
  let ear!: WireListener;
  const wire = {
    listen: (listener: WireListener) => void (ear = listener),
    write: (line: string) => void sent.push(JSON.parse(line)),
    close: jest.fn(),
  };
  const gets = (...reads: (string | Buffer)[]) => reads.forEach((read) => ear.data(Buffer.from(read)));
  const hears = (...messages: unknown[]) =>
    gets(...messages.map((message) => `${JSON.stringify(message)}\n`));
  return { wire, sent, gets, hears, drops: () => ear.closed() };
}
