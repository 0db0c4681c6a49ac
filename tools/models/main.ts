import { rebuildCategories } from './category.ts';
import { rebuildEnglishFrequencies } from './english-frequencies.ts';
import { buildSentiment } from './sentiment.ts';

const [shared] = process.argv.slice(2);
if (!shared) {
  console.error('usage: npm run models -- SHARED_DIR');
  process.exit(2);
}
for (const rebuild of [rebuildEnglishFrequencies, rebuildCategories, buildSentiment]) rebuild(shared);
