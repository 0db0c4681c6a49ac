import { applyRetention, siteToErase } from '../../crawl/retention.ts';
import { KEPT_THINGS, type KeptThing, type Retention } from '../../domain/retention.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';
import type { EraseState } from '../../store/retention/erase.ts';
import { printRow } from '../rows.ts';
import { runJob } from '../run-job.ts';
import { say } from '../terminal.ts';
import { untilInterrupted } from '../with-pipeline.ts';

type Options = Partial<Record<`keep${Capitalize<KeptThing>}`, number | 'forever'>> & { prune?: boolean };

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export async function storage(store: Store, { keepPages, keepImages, keepDocuments, prune }: Options): Promise<void> {
  const given = { pages: keepPages, images: keepImages, documents: keepDocuments };
  const ages: Retention = await store.retention.get();
  for (const thing of KEPT_THINGS) {
    const days = given[thing];
    if (days) ages[thing] = days === 'forever' ? undefined : days;
  }
  if (Object.values(given).some(Boolean)) await store.retention.set(ages);
  if (prune) {
    const { pages, images, documents } = await applyRetention(store, untilInterrupted());
    say({
      en: `Removed ${pages} pages, ${images} images and ${documents} documents.`,
      zh: `已删除 ${pages} 个网页、${images} 张图片和 ${documents} 篇文章。`,
    });
  }
  const use = await store.retention.diskUse();
  for (const thing of KEPT_THINGS)
    printRow(thing, use[thing].count, megabytes(use[thing].bytes), ages[thing] ? `${ages[thing]} days` : 'forever');
  if (use.reusableBytes) printRow('reusable', '', megabytes(use.reusableBytes));
  printRow('total', '', megabytes(use.bytes));
}

export async function eraseSite(store: Store, settings: Settings, host: string): Promise<void> {
  const site = siteToErase(host);
  const job = await runJob(store, settings, await store.erasures.site(site), { en: 'Erasing', zh: '正在清除' });
  const { documents, pages } = job.state as EraseState;
  say({
    en: `Erased ${site}: ${documents} documents and ${pages} pages.`,
    zh: `已清除 ${site}：${documents} 篇文章，${pages} 个网页。`,
  });
}

export async function listErasures(store: Store): Promise<void> {
  for (const { id, kind, name, erasedAt } of await store.erasures.list())
    printRow(id, kind, name, new Date(erasedAt).toISOString());
}
