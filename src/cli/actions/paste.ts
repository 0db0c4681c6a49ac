import { buffer } from 'node:stream/consumers';
import { type Pasted, pasteDocument } from '../../crawl/paste.ts';
import type { Settings } from '../../domain/settings.ts';
import { decode } from '../../extract/decode.ts';
import type { Store } from '../../store/index.ts';
import { printRow } from '../rows.ts';
import { untilInterrupted, withPipeline } from '../with-pipeline.ts';

export async function paste(
  store: Store,
  settings: Settings,
  { encoding = 'utf-8', ...details }: Omit<Pasted, 'text'> & { encoding?: string },
): Promise<void> {
  const text = decode({ bytes: await buffer(process.stdin) }, encoding);
  const { id } = await pasteDocument(store, { ...details, text }, settings.timezone);
  const roles = ['classify', 'cluster'] as const;
  await withPipeline({ store, settings, roles, scheduled: false }, (pipeline) => pipeline.drained(untilInterrupted()));
  printRow(id);
}
