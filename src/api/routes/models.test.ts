import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';
import { addDocuments } from '../../../test/support/documents.ts';
import { trainModel } from '../../analyze/labels/trained.ts';
import { segmentDocument } from '../../text/segment.ts';

test('categories are added and renamed, and a document is corrected', async () => {
  const api = await startApi();
  const admin = await api.as('admin', 'token');
  await admin.call('POST /categories', { body: { code: 'pets', name: { zh: '宠物' }, seeds: ['猫粮'] } });
  await admin.call('PATCH /categories/{code}', { params: { code: 'auto' }, body: { name: { en: 'Motors' } } });
  const names = Object.fromEntries((await admin.call('GET /categories')).map(({ code, name }) => [code, name]));
  expect(names).toMatchObject({ pets: { en: '宠物', zh: '宠物' }, auto: { en: 'Motors', zh: '汽车' } });

  const [id = 0] = await addDocuments(api.store, [{ title: 'Old', text: 'x' }]);
  const body = { category: 'pets', title: 'New', published: '2024-03-05 14:30' };
  const document = await admin.call('PATCH /documents/{id}', { params: { id }, body });
  expect(document).toMatchObject({ ...body, published: '2024-03-05T14:30:00+08:00' });
  await admin.call('DELETE /categories/{code}', { params: { code: 'pets' } });
  const fields = await admin.call('GET /documents/{id}/corrections', { params: { id } });
  expect(fields.sort()).toEqual(['published', 'title']);
});

test('a model is uploaded, and left for the shipped one', async () => {
  const api = await startApi();
  const admin = await api.as('admin', 'token');
  const upload = (body: Uint8Array) =>
    fetch(`${api.url}/api/models?name=mine`, {
      method: 'POST',
      headers: { ...admin.headers, 'content-type': 'application/octet-stream' },
      body: Buffer.from(body),
    });
  expect(await (await upload(Uint8Array.of(1))).text()).toContain('not a model');
  const rows = ['正面', '负面'].map((label) => ({ label, segmented: segmentDocument({ text: label }) }));
  const installed = await (await upload(trainModel('sentiment', rows).file)).json();
  expect(installed).toMatchObject({ name: 'mine', active: true, labels: ['positive', 'negative'] });
  const status = await admin.call('PATCH /learning/{task}', { params: { task: 'sentiment' }, body: { modelId: null } });
  expect(status.models).toMatchObject([{ name: 'mine', active: false }]);
});
