import type { Command } from 'commander';
import { settingsOf } from '../options.ts';

export function doctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check Node, the data folder, disk, proxy, database, broker and browser')
    .action(async (_options, command: Command) => {
      const { doctor } = await import('../doctor/doctor.ts');
      await doctor(settingsOf(command));
    });
}
