import { defineConfig } from 'rolldown';

/** Each is hundreds of small modules, which every thread would otherwise find and load one by one. */
const BUNDLED =
  /^(kysely|zod|hono|@hono\/|@asteasolutions\/|openapi3-ts|htmlparser2|entities|domutils|domhandler|domelementtype|dom-serializer)/;

export default defineConfig({
  // Threads start from files of their own, found through the package's `#dist/*` import.
  input: {
    'cli/main': 'src/cli/main.ts',
    'pipeline/thread': 'src/pipeline/thread.ts',
    'store/engine/sqlite-thread': 'src/store/engine/sqlite-thread.ts',
  },
  platform: 'node',
  external: (id) => /^[\w@#]/.test(id) && !/^[a-z]:[\\/]|^src\//i.test(id) && !BUNDLED.test(id),
  output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', comments: { legal: true, jsdoc: false } },
});
