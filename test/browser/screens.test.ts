import { afterAll, describe } from 'vitest';
import { executablePath } from './support/browser.ts';
import { stopDemo } from './support/demo.ts';

afterAll(stopDemo);

// Test files run apart, and each would start a demo of its own. So each file in screens/ is a suite of this one.
for (const [path, load] of Object.entries(import.meta.glob('./screens/*.ts'))) {
  describe.skipIf(!executablePath)(path.replace('./', ''), async () => {
    await load();
  });
}
