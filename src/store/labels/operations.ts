import { read, write } from '../engine/session.ts';
import { addCategory, editCategory, listCategories, removeCategory } from './categories.ts';
import { finishRound, loadRound, loadSetup, setAutomatic, startDueRounds, startRound, statusOf } from './learning.ts';
import { addModel, removeModel, useModel } from './models.ts';
import { correctDocument, correctedFields, pinnedLabels } from './pinned.ts';
import { relabelSlice } from './relabel.ts';

export const categories = {
  list: read(listCategories),
  add: write(addCategory),
  edit: write(editCategory),
  remove: write(removeCategory),
};

export const models = {
  status: read(statusOf),
  add: write(addModel),
  use: write(useModel),
  remove: write(removeModel),
  setAutomatic: write(setAutomatic),
  startRound: write(startRound),
  startDueRounds: write(startDueRounds),
  loadRound: read(loadRound),
  finishRound: write(finishRound),
};

export const labels = {
  setup: read(loadSetup),
  pinned: read(pinnedLabels),
  correct: write(correctDocument),
  correctedFields: read(correctedFields),
  relabel: write(relabelSlice),
};
