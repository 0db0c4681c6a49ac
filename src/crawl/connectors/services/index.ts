import type { ServiceKind } from '../../../domain/service.ts';
import type { Connector } from '../connector.ts';
import { rsshub, template } from './feeds.ts';
import { gdelt } from './gdelt.ts';
import { mastodon } from './mastodon.ts';
import { searxng } from './searxng.ts';
import { x } from './x.ts';

export const CONNECTORS: Record<ServiceKind, Connector> = { searxng, gdelt, template, mastodon, x, rsshub };
