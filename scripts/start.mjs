import { prepare } from './run.mjs';

prepare();
// npm runs scripts in the package's folder; paths in the arguments are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'start');
await import('../dist/cli/main.js');
