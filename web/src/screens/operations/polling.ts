/** For a query that no live event announces. A hidden tab does not ask. */
export const POLLED = { refetchInterval: 3000 };

/** For a list of jobs, whose progress should be seen to move. */
export const WHILE_RUNNING = {
  refetchInterval: ({ state }: { state: { data?: { items: { status: string }[] } } }): number | false =>
    state.data?.items.some(({ status }) => status === 'running') ? 1000 : false,
};
