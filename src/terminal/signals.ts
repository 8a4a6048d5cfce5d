/** SIGBREAK is Windows' Ctrl+Break. A system never sends one that it does not have. */
const FATAL_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 } as const;

export const exitCodeFor = (signal: keyof typeof FATAL_SIGNALS): number => 128 + FATAL_SIGNALS[signal];

export function onFatalSignal(
  system: Pick<NodeJS.EventEmitter, "on">,
  handler: (exitCode: number) => void,
): void {
  for (const signal of Object.keys(FATAL_SIGNALS) as (keyof typeof FATAL_SIGNALS)[])
    system.on(signal, () => handler(exitCodeFor(signal)));
}
