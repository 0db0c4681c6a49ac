import { execFileSync } from 'node:child_process';

/** Worker threads and child processes run the built code, so it must match the source. */
export default function build() {
  execFileSync(process.execPath, ['scripts/build.mjs', 'server', '--if-stale'], { stdio: 'inherit' });
}
