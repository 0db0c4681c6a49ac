#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { VERSION } from '../domain/version.ts';
import { COMMANDS } from './commands.ts';
import { addSettings } from './options.ts';
import { reportFailure } from './terminal.ts';

const program = new Command('caifeng')
  .description('A self-hosted monitor of news and public opinion, in Chinese and English.')
  // With a short form, `search -Volvo` would print the version.
  .version(VERSION, '--version')
  .exitOverride();
addSettings(program);
for (const [heading, commands] of Object.entries(COMMANDS)) {
  program.commandsGroup(`${heading}:`);
  for (const define of commands) define(program);
}
program.helpCommand(true);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error)),
);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else process.exitCode = reportFailure(error);
}
