import { Argument, type Command, Option } from 'commander';
import { CHANNEL_KINDS, type ChannelKind, MAIL_SECURITIES } from '../../domain/channel.ts';
import { repeated, wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/channels.ts'));

const URL_HELP = "the webhook's address, or - to read it from stdin, before any secret";

/** A secret among the arguments would stay in the shell's history, and show in the list of processes. */
function withSettings(command: Command): Command {
  return command
    .option('--name <text>', 'what to call it')
    .addOption(new Option('--language <language>', "of its messages; at first, this terminal's").choices(['en', 'zh']))
    .option('--secret-stdin', 'read its signing secret, bot token or mail password from stdin')
    .option('--chat <id>', 'for Telegram: the chat')
    .option('--to <address>', 'for email: a recipient; repeatable', repeated)
    .option('--from <address>', 'for email: the sender; by default the user')
    .option('--smtp-host <host>', 'for email: the server')
    .option('--smtp-port <port>', 'by default 465', wholeNumber(1, 65_535))
    .option('--smtp-user <user>', 'who to sign in as')
    .addOption(new Option('--smtp-security <kind>', 'by default what the port calls for').choices(MAIL_SECURITIES));
}

export function channelCommand(program: Command): void {
  const channel = program.command('channel').description('set up where alerts are sent');
  const about = (name: string, description: string): Command =>
    channel.command(name).description(description).argument('<channel>', 'its id or name');
  withSettings(channel.command('add'))
    .description('add one, and print its id')
    .addArgument(new Argument('<kind>').choices(CHANNEL_KINDS))
    .argument('[url]', URL_HELP)
    .action((kind: ChannelKind, url: string | undefined, options, command: Command) =>
      run(command, (to, store) => to.add(store, kind, { ...options, url })),
    );
  channel
    .command('list')
    .description("print each one's id, kind, name, host, state, waiting messages and error")
    .option('--json', 'print each whole, as a line of JSON')
    .action(({ json }, command: Command) => run(command, (to, store) => to.list(store, json)));
  withSettings(about('set', 'change one; what is not given is kept'))
    .option('--url <url>', URL_HELP)
    .option('--enabled', 'switch it on')
    .option('--no-enabled', 'switch it off')
    .action((which: string, options, command: Command) =>
      run(command, (to, store) => to.change(store, which, options)),
    );
  about('test', 'send a test message; if it arrives, whatever was failing is tried again').action(
    (which: string, _options, command: Command) =>
      run(command, (to, store, settings) => to.test(store, settings, which)),
  );
  about('remove', 'delete one, with its secrets and whatever waits for it').action(
    (which: string, _options, command: Command) => run(command, (to, store) => to.remove(store, which)),
  );
}
