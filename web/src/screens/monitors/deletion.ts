import { useMutation, useMutationState } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { queryClient, refreshResource, send } from '../../api/queries.ts';
import { monitorsQuery } from '../browse/filter-names.ts';

const mutationKey = ['delete-monitor'];

/** Leaves the monitor's own screens first, so that they do not ask for what is gone. */
export function useDeleteMonitor(): (id: number) => Promise<void> {
  const navigate = useNavigate();
  return useMutation({
    mutationKey,
    async mutationFn(id: number) {
      // A refresh would join the list's first request, whose answer may still hold the monitor.
      await queryClient.ensureQueryData(monitorsQuery);
      await navigate({ to: '/monitors', ignoreBlocker: true });
      await send('DELETE /monitors/{id}', { params: { id } });
      await refreshResource('alerts');
    },
  }).mutateAsync;
}

/** The ids of the monitors that are being deleted. */
export function useDeleting(): unknown[] {
  return useMutationState({ filters: { mutationKey, status: 'pending' }, select: ({ state }) => state.variables });
}
