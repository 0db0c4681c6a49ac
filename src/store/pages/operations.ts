import { read, write } from '../engine/session.ts';
import { finishPages } from './finish.ts';
import { loadPages } from './load.ts';
import { planReprocess, reprocessSlice } from './reprocess.ts';
import { keepSample, listSamples } from './samples.ts';

export const pages = {
  load: read(loadPages),
  finish: write(finishPages),
  planReprocess: read(planReprocess),
  reprocess: write(reprocessSlice),
  samples: read(listSamples),
  keepSample: write(keepSample),
};
