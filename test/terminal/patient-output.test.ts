import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PatientOutput } from "../../src/terminal/patient-output";
import { tempFolder } from "../support/folders";

test("what a stalled reader cannot take waits, arrives whole and in order, and leaves the mode as it was", async () => {
  const path = join(tempFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  const setBlocking = jest.fn();
  const output = new PatientOutput({ fd, _handle: { setBlocking } });
  const text = `${"█".repeat(100_000)}the end`;
  output.write(text.slice(0, -3));
  output.write("end");
  expect(output.writableLength).toBeGreaterThan(0);
  expect(setBlocking.mock.calls).toEqual([[false], [true]]);

  const read = Buffer.alloc(Buffer.byteLength(text));
  for (let total = 0; total < read.length; await sleep(1)) {
    try {
      total += readSync(fd, read, total, read.length - total, null);
    } catch (error: any) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  closeSync(fd);
  expect([read.toString() === text, output.writableLength]).toEqual([true, 0]);
});
