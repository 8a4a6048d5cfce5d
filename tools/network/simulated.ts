import type { Dial, Wire, WireListener } from "../../src/engine/wire";
import type { Lane, Path } from "./path";

class SimulatedWire implements Wire {
  other: SimulatedWire | null = null;
  private listener: WireListener | null = null;

  constructor(private readonly lane: Lane) {}

  listen(listener: WireListener): void {
    this.listener = listener;
  }

  write(text: string): void {
    this.lane(() => this.other?.listener?.data(Buffer.from(text)));
  }

  close(): void {
    this.lane(() => this.other?.listener?.closed());
  }
}

/** Wires along a path, with no sockets, so that they can run on an instant clock. */
export class SimulatedNetwork {
  private ends: SimulatedWire[] = [];

  constructor(
    readonly path: Path,
    private readonly answer: (wire: Wire) => void,
  ) {}

  readonly dial: Dial = () => {
    const [near, far] = [new SimulatedWire(this.path.lane()), new SimulatedWire(this.path.lane())];
    [near.other, far.other] = [far, near];
    this.ends = [near, far];
    this.answer(far);
    return Promise.resolve(near);
  };

  /** The latest connection dies, and both ends are told, or neither is. */
  drop(how: "with a reset" | "silently"): void {
    for (const end of this.ends) {
      if (how === "with a reset") end.close();
      else end.other = null;
    }
  }
}
