import { messageOf } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import { translate } from '../terminal.ts';
import { CHECKS } from './checks.ts';

export async function doctor(settings: Settings): Promise<void> {
  for (const { name, remedy, optional, run } of CHECKS) {
    try {
      const found = await run(settings);
      if (found) console.log(`✓ ${translate(name)}: ${translate(found)}`);
    } catch (error) {
      console.log(`${optional ? '–' : '✗'} ${translate(name)}: ${translate(messageOf(error))}`);
      if (remedy) console.log(`  ${translate(remedy)}`);
      if (!optional) process.exitCode = 1;
    }
  }
}
