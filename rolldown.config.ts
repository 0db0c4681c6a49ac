import { defineConfig, type Plugin } from 'rolldown';

/** Each is hundreds of small modules, which every thread would otherwise find and load one by one. */
const BUNDLED =
  /^(kysely|zod|hono|@hono\/|@asteasolutions\/|openapi3-ts|htmlparser2|entities|domutils|domhandler|domelementtype|dom-serializer)/;

/** htmlparser2 is published with its enums as objects, which costs the tokeniser look-ups at each character. */
const inlineEnums: Plugin = {
  name: 'inline-enums',
  transform: {
    filter: { id: /htmlparser2.dist.Tokenizer\.js$/ },
    handler(code) {
      const members = code.matchAll(/(\w+)\[\1\["(\w+)"\] = (\d+)\]/g);
      const values = new Map(members.map(([, type, name, value]) => [`${type}.${name}`, value]));
      return code.replace(/\b[A-Z]\w+\.\w+/g, (member) => values.get(member) ?? member);
    },
  },
};

export default defineConfig({
  // Threads start from files of their own, found through the package's `#dist/*` import.
  input: {
    'cli/main': 'src/cli/main.ts',
    'pipeline/thread': 'src/pipeline/thread.ts',
    'store/engine/sqlite-thread': 'src/store/engine/sqlite-thread.ts',
  },
  platform: 'node',
  plugins: [inlineEnums],
  external: (id) => /^[\w@#]/.test(id) && !/^[a-z]:[\\/]|^src\//i.test(id) && !BUNDLED.test(id),
  output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', comments: { legal: true, jsdoc: false } },
});
