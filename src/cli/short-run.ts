/**
 * Sets V8 for a command that is over within a minute or so. That is too soon to repay deep inlining, or compiling small
 * functions before they are hot. Its few live objects are collected faster by one thread than by several that must
 * first be woken, and less often than V8 would.
 */
export async function tuneForShortRun(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  setFlagsFromString('--no-parallel-scavenge');
  setFlagsFromString('--heap-growing-percent=120');
}
