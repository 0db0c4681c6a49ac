import { needPostgres, startPostgres } from '../../../test/support/postgres.ts';
import { startSite } from '../../../test/support/site.ts';
import { type Benchmark, withFolder } from '../harness.ts';
import { articles } from '../inputs.ts';
import { seeded } from '../synthetic-news.ts';
import { disturb, type Tally } from './lives.ts';
import { type Bench, crawling, delivering, firstStart, importing, migrating } from './scenarios.ts';

const SEED = 20_240_305;

/** More than one batch of an import. */
const TEXTS = 320;

/** A hundred in all. */
export const KILLS = { crawl: 30, import: 20, 'first start': 10, migrate: 15, delivery: 25 };

export type Phase = keyof typeof KILLS;

const SCENARIOS = { crawl: crawling, import: importing, 'first start': firstStart, delivery: delivering };

async function disturbMigration(bench: Bench, kills: number, random: () => number): Promise<Tally | undefined> {
  const initdb = needPostgres();
  if (!initdb) return undefined;
  const postgres = await startPostgres(initdb);
  try {
    return await disturb(await migrating(bench, postgres.createDatabase), kills, random);
  } finally {
    await postgres.close();
  }
}

/** Gives nothing for `migrate` where PostgreSQL is not installed. */
export function faultRun(phase: Phase, kills: number): Promise<Tally | undefined> {
  return withFolder(async (folder) => {
    const bench = { folder, site: await startSite(), texts: articles(TEXTS) };
    const random = seeded(SEED);
    try {
      return await (phase === 'migrate'
        ? disturbMigration(bench, kills, random)
        : disturb(SCENARIOS[phase](bench), kills, random));
    } finally {
      await bench.site.close();
    }
  });
}

/** Kills the command line at random moments, and compares what it ends with to an undisturbed run. */
export const faults: Benchmark = async ({ scale }) => {
  const figures = [];
  for (const [phase, kills] of Object.entries(KILLS)) {
    const tally = await faultRun(phase as Phase, Math.ceil(kills * scale));
    figures.push({
      name: `Killed during ${phase}`,
      measured: tally
        ? `${tally.kills} kills in ${tally.trials} stores, of which ${tally.differing} differ`
        : 'not run',
      target: 'none differs',
      met: tally?.differing === 0,
    });
  }
  return figures;
};
