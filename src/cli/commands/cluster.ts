import { type Command, InvalidArgumentError } from 'commander';
import { ROLES, type Role } from '../../domain/task.ts';
import { setting, settingsOf } from '../options.ts';

function roles(text: string): Role[] {
  const names = text
    .toLowerCase()
    .split(/[\s,，]+/)
    .filter(Boolean);
  const known = ROLES.filter((role) => names.includes(role));
  if (known.length && known.length === new Set(names).size) return known;
  throw new InvalidArgumentError(`Choose among ${ROLES.join(', ')}.`);
}

export function clusterCommands(program: Command): void {
  program
    .command('worker')
    .description('join a cluster, and take a share of its work')
    .addOption(
      setting('--roles <list>', `among ${ROLES.join(',')}`)
        .argParser(roles)
        .default(ROLES, 'all'),
    )
    .action(async (options: { roles: Role[] }, command: Command) => {
      const { worker } = await import('../actions/worker.ts');
      await worker(options.roles, settingsOf(command));
    });

  program
    .command('migrate')
    .description('copy the embedded store in --data into the PostgreSQL of --database')
    .option('--restart', 'discard an unfinished copy instead of going on with it')
    .action(async (options: { restart?: boolean }, command: Command) => {
      const { migrate } = await import('../actions/migrate.ts');
      await migrate(options.restart ?? false, settingsOf(command));
    });
}
