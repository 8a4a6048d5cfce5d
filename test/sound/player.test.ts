import { InstantClock } from "../../src/engine/clock";
import { FAIR_VOICES } from "../../src/sound/fair-voices";
import { Player } from "../../src/sound/player";

const CHIME = { type: "play", cue: { voice: FAIR_VOICES.sample } } as const;

function onDevice() {
  const [clock, calls] = [new InstantClock(), [] as string[]];
  const note = (call: string) => async () => void calls.push(call);
  const device = { isThere: true, stoppedAt: Infinity };
  const audio = {
    sampleRate: 8000,
    get currentTime() {
      return Math.min(clock.now(), device.stoppedAt) / 1000;
    },
    destination: {},
    createBuffer: () => ({ copyToChannel: () => undefined }),
    createBufferSource: () => ({
      buffer: null,
      connect: () => undefined,
      start: note("start"),
      stop: note("stop"),
    }),
    createGain: () => ({ gain: { setTargetAtTime: note("fade") }, connect: () => undefined }),
    close: note("close"),
  };
  const open = () => {
    if (!device.isThere) throw new Error();
    calls.push("open");
    return audio;
  };
  const player = new Player(open, clock, (message) =>
    calls.push("cause" in message ? message.cause : message.type),
  );
  expect(calls.splice(0)).toEqual(["open", "ready"]);
  return { clock, calls, device, player };
}

test("a hush fades out what is still playing, and only that", () => {
  const { clock, calls, player } = onDevice();
  player.take(CHIME);
  clock.advance(1000);
  player.take({ type: "play", cue: { voice: FAIR_VOICES.prize } });
  player.take({ type: "hush" });
  player.take({ type: "hush" });
  expect(calls).toEqual(["start", "start", "fade", "stop"]);
});

test("the device is closed after half a minute of silence, and opened for the next sound", () => {
  const { clock, calls, player } = onDevice();
  for (const silence of [27_000, 27_000, 31_000, 27_000]) {
    clock.advance(silence);
    player.take(CHIME);
  }
  expect(calls).toEqual(["start", "start", "close", "open", "start", "start"]);
});

test("a device whose clock stops is reported, but not for one short stall", () => {
  const { clock, calls, device } = onDevice();
  device.stoppedAt = 0;
  clock.advance(4000);
  device.stoppedAt = 10_000;
  clock.advance(10_000);
  expect(calls).toEqual([]);
  clock.advance(60_000);
  expect(calls).toEqual(["the sound device has gone"]);
});

test("so is one that has gone while it was closed", () => {
  const { clock, calls, device, player } = onDevice();
  clock.advance(31_000);
  device.isThere = false;
  player.take(CHIME);
  expect(calls).toEqual(["close", "there is no sound device"]);
});
