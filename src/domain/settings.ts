/** What the command line and the `CAIFENG_*` variables set. */
export interface Settings {
  /** The folder of the embedded store. */
  data: string;
  database?: string;
  broker?: string;
  /** Private ranges that may be reached, as CIDR. */
  allowNetwork: string[];
  /** Milliseconds between requests to one host name. */
  delay: number;
  /** Host names that have a delay of their own: the demo's. */
  hostDelays?: Record<string, number>;
  hostConnections: number;
  /** Per process. */
  connections: number;
  /** For parsing and analysis. By default one for each core, up to 8. */
  threads?: number;
  /** An IANA zone, for days in charts, reports and queries. */
  timezone: string;
  /** The address at which users reach the app, for links in alerts and reports. */
  publicUrl?: string;
}

export const DEFAULTS = {
  host: '127.0.0.1',
  port: 8710,
  delay: 1000,
  hostConnections: 1,
  connections: 64,
} as const;
