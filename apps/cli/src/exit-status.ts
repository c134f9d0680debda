export const ExitStatus = {
  ok: 0,
  unsolvable: 1,
  offTarget: 1,
  differs: 1,
  badInput: 2,
  unknown: 3,
  interrupted: 130,
  terminated: 143,
} as const;

const GRAVEST_FIRST: readonly number[] = [
  ExitStatus.terminated,
  ExitStatus.interrupted,
  ExitStatus.badInput,
  ExitStatus.unsolvable,
  ExitStatus.unknown,
];

/** Sets the status that the process ends with, unless a graver one is already set. */
export function reportStatus(status: number): void {
  process.exitCode = GRAVEST_FIRST.find((grave) => grave === status || grave === process.exitCode) ?? ExitStatus.ok;
}
