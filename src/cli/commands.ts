import type { Command } from 'commander';
import { tokenCommand, userCommand } from './commands/accounts.ts';
import { analyzeCommand } from './commands/analyze.ts';
import { backupCommands } from './commands/backup.ts';
import { categoryCommand, correctCommand } from './commands/categories.ts';
import { channelCommand } from './commands/channels.ts';
import { clusterCommands } from './commands/cluster.ts';
import { crawlCommand } from './commands/crawl.ts';
import { doctorCommand } from './commands/doctor.ts';
import { exportCommand } from './commands/export.ts';
import { extractCommand } from './commands/extract.ts';
import { importCommand } from './commands/import.ts';
import { modelCommand, trainCommand } from './commands/labels.ts';
import { mcpCommand } from './commands/mcp.ts';
import { alertsCommand, monitorCommand } from './commands/monitors.ts';
import { packCommand } from './commands/packs.ts';
import { pasteCommand } from './commands/paste.ts';
import { reportCommand } from './commands/report.ts';
import { reprocessCommand } from './commands/reprocess.ts';
import { searchCommand } from './commands/search.ts';
import { serviceCommand } from './commands/services.ts';
import { sourceCommand } from './commands/source.ts';
import { startCommand } from './commands/start.ts';
import { eraseCommand, storageCommand } from './commands/storage.ts';
import { freezeCommand, storiesCommand, storyCommand } from './commands/stories.ts';
import { dictionaryCommand, topicCommand } from './commands/topics.ts';
import { trendCommands } from './commands/trends.ts';

/** As `--help` lists them. Each loads what it runs only when it is called, so that start-up stays quick. */
export const COMMANDS: Record<string, ((program: Command) => void)[]> = {
  Collecting: [
    startCommand,
    crawlCommand,
    sourceCommand,
    packCommand,
    serviceCommand,
    importCommand,
    pasteCommand,
    extractCommand,
    reprocessCommand,
  ],
  Reading: [searchCommand, storiesCommand, storyCommand, trendCommands, exportCommand, mcpCommand],
  Monitoring: [monitorCommand, alertsCommand, channelCommand, reportCommand],
  Analysis: [
    analyzeCommand,
    trainCommand,
    modelCommand,
    categoryCommand,
    correctCommand,
    topicCommand,
    dictionaryCommand,
    freezeCommand,
  ],
  Administration: [
    doctorCommand,
    userCommand,
    tokenCommand,
    storageCommand,
    eraseCommand,
    backupCommands,
    clusterCommands,
  ],
};
