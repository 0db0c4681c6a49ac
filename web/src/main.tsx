import './theme/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries.ts';
import { router } from './app/router.ts';
import { trustOwnStyles } from './theme/style-nonce.ts';
import { Theme } from './theme/theme.tsx';

function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Theme>
        <RouterProvider router={router} />
      </Theme>
    </QueryClientProvider>
  );
}

trustOwnStyles();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
