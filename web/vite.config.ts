import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { DEFAULTS } from '../src/domain/settings.ts';

// Vite follows an inherited NODE_ENV, such as a test run's, and would bundle the slow development build of React.
if (process.argv.includes('build')) process.env.NODE_ENV = 'production';

export default defineConfig({
  plugins: [react()],
  // The server puts each response's nonce in place of this word.
  html: { cspNonce: '__CSP_NONCE__' },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // In kB, before compression. A browser test holds the first screen to its budget.
    chunkSizeWarningLimit: 1000,
  },
  server: { proxy: { '/api': `http://${DEFAULTS.host}:${DEFAULTS.port}` } },
});
