// What the child process that plays sound runs. Only it loads the audio library.
import { type AudioContext, Player, type FromPlayer, type ToPlayer } from "../sound/player";
import { parentProcess } from "../terminal/process";
import { systemClock } from "../terminal/system-clock";

/** In seconds. Half of it takes nearly twice the CPU, and more adds to the delay. */
const LATENCY = 0.012;

type Library = { AudioContext: new (options: { latencyHint: number }) => AudioContext };

const parent = parentProcess<ToPlayer, FromPlayer>();
try {
  const library = require("node-web-audio-api") as Library;
  const player = new Player(
    () => new library.AudioContext({ latencyHint: LATENCY }),
    systemClock,
    parent.send,
  );
  parent.listen((message) => player.take(message));
} catch {
  parent.send({ type: "failed", cause: "node-web-audio-api is not installed, or cannot run here" });
}
