import type { Workshop } from '../pipeline/dictionary.ts';
import { createPool } from '../pipeline/pool.ts';
import type { Store } from '../store/index.ts';

/** For a command that computes one thing, with the code that the server would use. */
export async function withWorkshop<T>(store: Store, use: (workshop: Workshop) => Promise<T>): Promise<T> {
  const pool = createPool(1);
  try {
    return await use({ store, pool });
  } finally {
    await pool.close();
  }
}
