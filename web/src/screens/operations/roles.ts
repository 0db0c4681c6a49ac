import type { Role } from '../../../../src/domain/task.ts';
import { t } from '../../lib/i18n.ts';

/** A queue, or the work of fetching, by what it does. */
export function workName(role: Role): string {
  return {
    fetch: t('Fetching', '抓取'),
    extract: t('Reading pages', '解析网页'),
    classify: t('Labelling', '分类与情感'),
    cluster: t('Finding stories', '话题聚类'),
    deliver: t('Sending alerts', '发送预警'),
    job: t('Jobs', '后台任务'),
  }[role];
}
