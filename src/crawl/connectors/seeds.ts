import type { Source, Via } from '../../domain/source.ts';
import type { Store } from '../../store/index.ts';
import type { RunPlan } from '../../store/sources/runs.ts';

/** Where a run of a source with a connector begins. */
export async function connectorSeeds(
  _store: Store,
  _source: Pick<Source, 'id' | 'url' | 'options'> & { via: Via },
  _rank: number,
): Promise<Pick<RunPlan, 'seeds' | 'error'>> {
  return { seeds: [], error: { en: 'No search engine or account is set up.', zh: '尚未配置搜索引擎或账号。' } };
}
