// A joiner for the benchmark. It says all that a real one would, and runs no rules, so that one process can be 200.
import { setTimeout as sleep } from "node:timers/promises";
import {
  ARCADE_PROTOCOL,
  ARCADE_SUBSYSTEM,
  fromArcade,
  MOST_FRAME_BYTES,
  type FromArcade,
  type ToArcade,
} from "../../src/arcade/joining/messages";
import { itemAt } from "../../src/engine/numbers";
import { joinableHockey } from "../../src/games/hockey/joining";
import { hockey } from "../../src/games/hockey/rules/game";
import { DIRECTIONS } from "../../src/games/hockey/rules/physics/slider";
import { nearSideOf } from "../../src/games/hockey/seats";
import { newKey } from "../../src/net/host-key";
import { logIn } from "../../src/net/ssh-client";
import type { RunNews } from "../../src/table/bouts/messages";
import { Link } from "../../src/table/joining/link";
import { keyEvent, STANDARD_SIZE } from "../../src/terminal/events";
import { systemClock } from "../../src/terminal/system-clock";
import { THIS_MACHINE } from "../../src/terminal/table-server";

const LIMITS = { bytesALine: MOST_FRAME_BYTES, linesASecond: 1000, burst: 4000 };
/** A press or a release. */
const MOVE_GAP_MS = 125;

/** Asks for anyone, and then plays again and again. Resolves to the way to stop. */
export async function playAsJoiner(port: number): Promise<() => void> {
  const { openWire } = await logIn({
    ...{ address: THIS_MACHINE, port, noun: "arcade", username: "joiner", privateKey: newKey() },
    ...{ objectionTo: () => null, denied: "It was not let in." },
  });
  let run: RunNews | null = null;
  let [tick, isReady] = [0, false];
  const press = (key: string): void => link.send({ type: "input", event: keyEvent(key) });
  const link = new Link<FromArcade, ToArcade>(
    await openWire(ARCADE_SUBSYSTEM, "It is no arcade."),
    systemClock,
    fromArcade,
    LIMITS,
    {
      heard(message) {
        if (message.type === "run") [run, tick] = [message.isRunning ? message : null, 0];
        if (message.type === "ticks") tick = message.upTo;
        if (message.type === "bout over") isReady = false;
        if (message.type === "frame" && !isReady && message.text.includes("Enter")) {
          isReady = true;
          press("enter");
        }
      },
      ...{
        changed: () => undefined,
        faulted: () => console.log("A joiner could not follow."),
        closed: () => undefined,
      },
    },
  );
  const look = {
    colors: 256,
    unicode: true,
    joinsBlocks: false,
    reportsReleases: true,
    wantsSound: false,
  } as const;
  const rules = { hockey: hockey.rulesVersion({ rules: "deluxe" }) };
  link.send({ type: "hello", version: ARCADE_PROTOCOL, size: STANDARD_SIZE, look, rules });

  const steer = async (): Promise<void> => {
    await sleep(2000);
    ["o", "a"].forEach(press);
    for (let count = 0, direction = itemAt(DIRECTIONS, 0); link.isOpen; count++) {
      if (count % 2 === 0) direction = itemAt(DIRECTIONS, Math.floor(4 * Math.random()));
      if (run) {
        const command = {
          type: count % 2 === 0 ? "hold" : "release",
          side: nearSideOf(run.own),
          direction,
        } as const;
        link.send({ type: "play", run: run.run, tick: tick + 2, codes: [joinableHockey.encode(command)] });
      }
      await sleep(MOVE_GAP_MS * (0.5 + Math.random()));
    }
  };
  void steer();
  return () => link.close();
}
