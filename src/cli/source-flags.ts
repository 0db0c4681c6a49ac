import { type Command, InvalidArgumentError, Option } from 'commander';
import { CRAWL_ORDERS, type SourceOptions } from '../domain/source.ts';
import { repeated, repeatedIds, wholeNumber } from './options.ts';

/** A source's settings, as the command line spells them. */
export interface SourceFlags
  extends Omit<SourceOptions, 'rules' | 'timezone' | 'sections' | 'services' | 'intervalMinutes' | 'focus'> {
  name?: string;
  group?: string;
  tier?: number;
  rules?: string;
  sourceTimezone?: string;
  section?: string[];
  service?: number[];
  interval?: number;
  topic?: number;
  prune?: boolean;
  unset?: string[];
}

const UNIT_MINUTES: Record<string, number> = { s: 1 / 60, m: 1, h: 60, d: 1440 };

function minutes(text: string): number {
  const [, count, unit = 'm'] =
    text.toLowerCase().match(/^\s*(\d+(?:\.\d+)?)\s*(?:([smhd])(?:ec|in|our|r|ay|inute|econd)?s?)?\s*$/) ?? [];
  if (!Number(count)) throw new InvalidArgumentError('Give minutes, or a time such as 90s, 30m, 6h or 1d.');
  return Number(count) * (UNIT_MINUTES[unit] as number);
}

/** Adds an option for each of a source's settings. */
export function withSourceFlags(command: Command): Command {
  return command
    .option('--name <text>', "the source's name; by default the site's own")
    .option('--group <text>', 'a group to file it under')
    .option('--tier <n>', 'its media tier; 1 is the most authoritative', wholeNumber(1, 9))
    .option('--category <name>', "for all that it yields, in place of the classifier's")
    .option('--interval <minutes>', 'a fixed pause between runs, such as 30 or 6h; by default it adapts', minutes)
    .option('--cron <pattern>', 'when runs begin, such as "0 8-18 * * 1-5"')
    .option('--section <url>', 'collect only this section or board; repeatable', repeated)
    .option('--include <pattern>', "a regular expression that a document's address must match; repeatable", repeated)
    .option('--exclude <pattern>', 'a regular expression for addresses not to follow; repeatable', repeated)
    .addOption(new Option('--order <order>', 'what to fetch first; by default the newest').choices(CRAWL_ORDERS))
    .option('--topic <id>', 'keep only what is on this topic, and fetch promising links first', wholeNumber(1))
    .option('--prune', 'with --topic: follow no links from pages that are off the topic')
    .option('--max-depth <n>', "links followed from the source's address", wholeNumber(0))
    .option('--max-links <n>', 'addresses a run takes at each depth', wholeNumber(1))
    .option('--max-pages <n>', 'pages a run takes; by default 1000', wholeNumber(1))
    .option('--max-minutes <minutes>', 'how long a run may last', minutes)
    .option('--encoding <name>', 'for pages that declare none or a wrong one, such as gbk or big5')
    .option('--source-timezone <zone>', 'for times on its pages that name no zone')
    .option('--rules <file>', 'rules as JSON, which override automatic reading')
    .option('--render', 'open its pages in Chromium, for pages that need scripts')
    .option('--images', 'fetch lead images at collection')
    .option('--service <id>', 'for keywords: ask only this service; repeatable', repeatedIds);
}
