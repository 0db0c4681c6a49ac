import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';

test('a pasted article is tidied and stored once, and a mistake stores nothing', async () => {
  const api = await startApi();
  const analyst = await api.as('analyst');
  const body = {
    title: ' 电车开通 ',
    text: '　　第一段。\r\n\r\n第二段。',
    url: 'www.news.test/a?utm_source=x',
    published: '2026年3月5日 14:30',
  };
  for (const wrong of [{ text: ' \n' }, { published: 'soonish' }, { url: 'no address' }]) {
    expect((await analyst.refusal('POST /documents', { body: { ...body, ...wrong } })).status).toBe(400);
  }
  const { id } = await analyst.call('POST /documents', { body });
  expect(await api.store.documents.get(id)).toMatchObject({
    title: '电车开通',
    text: '第一段。\n第二段。',
    site: 'news.test',
    lang: 'zh',
    published: '2026-03-05T14:30:00+08:00',
  });
  expect(await analyst.call('POST /documents', { body })).toEqual({ id, fate: 'duplicate' });
  expect(await analyst.call('POST /documents', { body: { ...body, text: '全文。' } })).toEqual({ id, fate: 'revised' });
});
