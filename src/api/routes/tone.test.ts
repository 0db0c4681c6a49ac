import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';
import { addDocuments } from '../../../test/support/documents.ts';

test("a document's tone is explained, overall and toward a query's terms", async () => {
  const api = await startApi();
  const viewer = await api.as('viewer', 'token');
  const [id] = await addDocuments(api.store, [{ title: '蓝鲸汽车因造假被罚', text: '星河汽车荣获安全大奖。' }]);
  const toneFor = (query?: string) =>
    viewer.call('GET /documents/{id}/tone', { params: { id: id! }, query: { query } });

  const { overall, toward } = await toneFor('星河 -飞机');
  expect(overall).toMatchObject({ sentiment: 'negative', evidence: [{ field: 'title' }, { field: 'text' }] });
  expect(toward).toMatchObject({ sentiment: 'positive', evidence: [{ text: '星河汽车荣获安全大奖。' }] });
  expect((await toneFor('飞机')).toward).toBeUndefined();
  expect((await toneFor()).toward).toBeUndefined();
  expect((await viewer.send('GET /documents/{id}/tone', { params: { id: id! + 1 } })).status).toBe(404);
});
