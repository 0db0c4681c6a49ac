import { credentials } from './accounts/credentials.ts';
import { setup } from './accounts/setup.ts';
import { users } from './accounts/users.ts';
import { alerts } from './alerts/inbox.ts';
import { rules } from './alerts/rules.ts';
import { analysis } from './analysis/operations.ts';
import { deliveries } from './channels/deliveries.ts';
import { channels } from './channels/operations.ts';
import { dictionary } from './dictionary/operations.ts';
import { documents } from './documents/operations.ts';
import { tags } from './documents/tags.ts';
import { frontier } from './frontier/operations.ts';
import { robots } from './frontier/robots.ts';
import { images } from './images/operations.ts';
import { imports } from './imports/operations.ts';
import { uploads } from './imports/uploads.ts';
import { jobs } from './jobs/operations.ts';
import { categories, labels, models } from './labels/operations.ts';
import { annotations } from './monitors/annotations.ts';
import { fill } from './monitors/fill.ts';
import { monitors } from './monitors/operations.ts';
import { relevance } from './monitors/relevance.ts';
import { pages } from './pages/operations.ts';
import { reports } from './reports/operations.ts';
import { schedules } from './reports/schedules.ts';
import { erasures } from './retention/erase.ts';
import { retention } from './retention/operations.ts';
import { search } from './search/operations.ts';
import { services } from './services/operations.ts';
import { activity } from './sources/activity.ts';
import { sources } from './sources/operations.ts';
import { runs } from './sources/runs.ts';
import { state } from './state/state.ts';
import { stories } from './stories/operations.ts';
import { tasks } from './tasks/operations.ts';
import { workers } from './tasks/workers.ts';
import { topics } from './topics/operations.ts';
import { trends } from './trends/operations.ts';
import { samples } from './trends/samples.ts';

/** Everything that the store offers. */
export const operations = {
  alerts,
  activity,
  analysis,
  annotations,
  channels,
  credentials,
  deliveries,
  dictionary,
  documents,
  erasures,
  fill,
  frontier,
  images,
  imports,
  jobs,
  categories,
  labels,
  models,
  monitors,
  pages,
  reports,
  retention,
  relevance,
  robots,
  rules,
  runs,
  schedules,
  samples,
  services,
  setup,
  search,
  sources,
  state,
  stories,
  tags,
  tasks,
  topics,
  trends,
  uploads,
  users,
  workers,
};
