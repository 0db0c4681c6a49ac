import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DiskUse } from '../../../src/domain/retention.ts';
import { articles, writeRows, writeWarc } from '../inputs.ts';
import { cliOn, withApi } from './doors.ts';
import type { Suite } from './suite.ts';

/** In three documents of five. */
const COMMON_WORD = '记者';

const SINCE = '2020-01-01';

function filesOf(folder: string, count: number): { warc: string; rows: string } {
  const all = articles(count);
  return {
    warc: writeWarc(join(folder, 'pages.warc'), all.slice(0, count / 2)),
    rows: writeRows(join(folder, 'rows.jsonl'), all.slice(count / 2)),
  };
}

/** The life of one store, from import to retention. Half of its documents come as pages, and half as rows. */
export const stored: Suite = {
  size: 10_000,
  unit: 'documents',

  async cli(folder, count) {
    const cli = cliOn(join(folder, 'data'));
    const { warc, rows } = filesOf(folder, count);
    return {
      'import pages': await cli('import', warc),
      'import rows': await cli('import', rows),
      search: await cli('search', '--limit', '20', COMMON_WORD),
      'search, printing every match': await cli('search', COMMON_WORD),
      'export JSON Lines': await cli('export', '--out', join(folder, 'out.jsonl')),
      'export XLSX': await cli('export', '--out', join(folder, 'out.xlsx')),
      backfill: await cli('monitor', 'add', COMMON_WORD),
      report: await cli('report', COMMON_WORD, '--from', SINCE, '--out', join(folder, 'report.docx')),
      reprocess: await cli('reprocess'),
      backup: await cli('backup', join(folder, 'backup.db')),
      retention: await cli('storage', '--keep-documents', '1', '--prune'),
    };
  },

  api(folder, count) {
    const { warc, rows } = filesOf(folder, count);
    return withApi(join(folder, 'data'), async ({ call, until, time }) => {
      // A round begins by the clock, and would be charged to whichever feature was being timed.
      await call('PATCH', '/api/learning/category', { automatic: false });
      return {
        'import pages': await time(() => call('POST', '/api/imports', readFileSync(warc))),
        'import rows': await time(() => call('POST', '/api/imports', readFileSync(rows))),
        search: await time(() => call('GET', `/api/documents?query=${COMMON_WORD}`)),
        'export JSON Lines': await time(() => call('GET', '/api/documents/export?format=jsonl')),
        'export XLSX': await time(() => call('GET', '/api/documents/export?format=xlsx')),
        backfill: await time(() => call('POST', '/api/monitors', { name: COMMON_WORD, query: COMMON_WORD })),
        report: await time(() => call('GET', `/api/reports/file?monitor=1&from=${SINCE}&format=docx`)),
        reprocess: await time(() => call('POST', '/api/reprocess', {})),
        'retention, with its wait for the clock': await time(async () => {
          await call('PUT', '/api/storage/retention', { documents: 1 });
          await until<{ use: DiskUse }>('/api/storage', ({ use }) => use.documents.count <= Math.ceil(count / 2));
        }),
      };
    });
  },
};
