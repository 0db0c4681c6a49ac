import type { z } from 'zod';
import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';

export interface Library {
  store: Store;
  settings: Settings;
  /** Where links lead. */
  appUrl: string;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  input: Input;
  /** Text goes as it is, and anything else as JSON. */
  run(library: Library, input: z.output<Input>): Promise<string | object>;
}

export const tool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool => definition;
