import { binOf, prepare, runNode } from './run.mjs';

prepare();
runNode(binOf('vitest'), ['run', ...process.argv.slice(2)], 'inherit');
