import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_TOKEN_DAYS, USER_ROLES, type UserRole } from '../../domain/account.ts';
import { wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/accounts.ts'));

function roleOption(description: string): Option {
  return new Option('--role <role>', `${USER_ROLES.join(', ')}; ${description}`).argParser((text): UserRole => {
    const role = USER_ROLES.find((each) => each === text.trim().toLowerCase());
    if (!role) throw new InvalidArgumentError(`Give one of ${USER_ROLES.join(', ')}.`);
    return role;
  });
}

/** A password among the arguments would stay in the shell's history, and show in the list of processes. */
function passwordOption(): Option {
  return new Option('--password-stdin', 'read the password from stdin, instead of making one up and printing it');
}

export function userCommand(program: Command): void {
  const user = program.command('user').description('add and list users, and reset a password');
  user
    .command('add <name>')
    .description('add a user')
    .addOption(roleOption('what they may do').default('viewer'))
    .addOption(passwordOption())
    .action((name: string, options, command: Command) => run(command, (to, store) => to.addUser(store, name, options)));
  user
    .command('reset-password <name>')
    .description('give a user a new password, and end their sessions')
    .addOption(passwordOption())
    .action((name: string, options, command: Command) =>
      run(command, (to, store) => to.resetPassword(store, name, options)),
    );
  user
    .command('list')
    .description("print each user's name and role")
    .action((_options, command: Command) => run(command, (to, store) => to.listUsers(store)));
}

export function tokenCommand(program: Command): void {
  const token = program.command('token').description('create, list and revoke API tokens');
  token
    .command('create <user>')
    .description('print a new token that acts for a user')
    .option('--name <text>', 'what it is for', 'command line')
    .addOption(roleOption("at most the user's, which is the default"))
    .option('--days <n>', 'until it expires; by default it does not', wholeNumber(1, MAX_TOKEN_DAYS))
    .action((name: string, options, command: Command) =>
      run(command, (to, store) => to.createToken(store, name, options)),
    );
  token
    .command('list')
    .description("print each token's id, user, role and name")
    .action((_options, command: Command) => run(command, (to, store) => to.listTokens(store)));
  token
    .command('revoke')
    .description('revoke a token')
    .argument('<id>', 'as `token list` prints it', wholeNumber(1))
    .action((id: number, _options, command: Command) => run(command, (to, store) => to.revokeToken(store, id)));
}
