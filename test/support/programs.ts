import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const EXTENSIONS = process.platform === 'win32' ? ['.exe', '.bat', '.cmd'] : [''];

/** The path of the first of `names` that is on PATH, or in one of `folders`. */
function findProgram(names: string[], folders: string[] = []) {
  const places = [...(process.env.PATH ?? '').split(delimiter), ...folders].filter(Boolean);
  return names
    .flatMap((name) => places.flatMap((place) => EXTENSIONS.map((extension) => join(place, name + extension))))
    .find((path) => existsSync(path));
}

/**
 * For `describe.skipIf(!program)`. An absent program is reported, and fails the file under CI, where a silent skip
 * would hide what was not tested.
 */
export function needProgram(names: string[], folders: string[] = []) {
  const path = findProgram(names, folders);
  if (path) return path;
  if (process.env.CI === 'true') throw new Error(`These tests need ${names[0]}, which is not installed.`);
  process.stderr.write(`Skipping the tests that need ${names[0]}, which is not installed.\n`);
  return undefined;
}

export function needChromium() {
  return needProgram(
    ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'Google Chrome'],
    ['/Applications/Google Chrome.app/Contents/MacOS', 'C:\\Program Files\\Google\\Chrome\\Application'],
  );
}

/** Keeps Chromium from calling home, so that all traffic stays on loopback. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
