/** What users ask, from rare to common. Each is the parameters of a request. */
export const SEARCHES: Record<string, string>[] = [
  {},
  { query: '采风科技' },
  { query: '汽车召回' },
  { query: '小米 -小米粥' },
  { query: 'A股' },
  { query: '中国' },
  { query: '记者' },
  { query: '-记者' },
  { query: '(中国|美国)+(经济|市场)-小米' },
  { query: '汽车 NEAR/5 召回' },
  { query: '中国 NEAR/5 经济' },
  { query: '记者 site:site399.example' },
  { query: '记者 after:7d' },
  { query: '经济', sentiment: 'negative', category: 'finance' },
  { query: 'Windgather' },
  { query: '"battery recall"' },
  { query: '"interest rates"' },
  { query: 'said' },
  { query: 'govern*' },
  { query: '=WHO' },
  { query: 'government -market' },
  { query: 'government NEAR/10 market' },
  { query: '(battery OR recall) lang:en tier:1' },
  { query: 'title:market', from: '90d' },
];

export const MONITOR = {
  name: '小米',
  query: '小米',
  rivals: [
    { name: 'A股', query: 'A股' },
    { name: 'battery', query: 'battery' },
  ],
};

/** What the app asks for together when it opens each dashboard. Hot spots follow later, and have their own benchmark. */
export const DASHBOARDS: Record<string, string[]> = {
  overview: [
    'documents?limit=10',
    'documents/tally?from=24h&by=hour&by=sentiment',
    'trends/today',
    'trends/hours',
    'trends/stories?limit=4',
    'trends/stories?limit=6',
  ],
  ...Object.fromEntries(
    Object.entries({ '24h': 'hour', '7d': 'day', '30d': 'day', '365d': 'week' }).map(([from, by]) => [
      `monitor over ${from}`,
      [
        `monitors/1/voice?from=${from}`,
        'alerts/count?monitor=1&acknowledged=false',
        `documents/tally?monitor=1&from=${from}&by=site&by=sentiment`,
        `documents/tally?monitor=1&from=${from}&by=${by}&by=sentiment`,
        `trends/keywords?monitor=1&from=${from}&limit=30`,
        `stories?monitor=1&from=${from}&minDocuments=2&limit=6`,
      ],
    ]),
  ),
};
