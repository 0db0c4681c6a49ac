import { gunzipSync, gzipSync } from 'node:zlib';
import { Problem } from '../../domain/problem.ts';
import { FOLD_VERSION } from '../../text/fold.ts';
import { BLOCKS } from './features.ts';
import type { Model } from './model.ts';

const FORMAT = 'caifeng-model';
/** Raise the first number when features are found or hashed differently. */
const VERSION = `1.${FOLD_VERSION}`;
/** Several times the largest that training writes. */
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;

/** A model, and whatever its maker says about it. */
export interface ModelFile<About = unknown> {
  model: Model;
  about: About;
}

function toBase64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}

function fromBase64(text: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(text, 'base64')).buffer;
}

/** Gzipped JSON, with the arrays in base64. */
export function encodeModel(model: Model, about: unknown = {}): Uint8Array {
  const fields = Object.entries(model).map(([name, value]) => [
    name,
    ArrayBuffer.isView(value) ? toBase64(value) : value,
  ]);
  return gzipSync(JSON.stringify({ format: FORMAT, version: VERSION, about, ...Object.fromEntries(fields) }));
}

function isWhole({ labels, biases, recipe, features, idf, steps, weights }: Model): boolean {
  return (
    labels.length > 1 &&
    labels.every((label) => typeof label === 'string') &&
    biases.length === labels.length &&
    [...biases, ...BLOCKS.map((block) => recipe[block] ?? 0)].every(Number.isFinite) &&
    [idf, steps].every((values) => values.length === features.length && values.every(Number.isFinite)) &&
    weights.length === features.length * labels.length
  );
}

export function notAModel(cause?: unknown): Problem {
  const message = {
    en: 'This is not a model made by `caifeng train`, or it is damaged.',
    zh: '这不是 `caifeng train` 生成的模型，或文件已损坏。',
  };
  return new Problem('invalid', message, { cause });
}

export function decodeModel(bytes: Uint8Array): ModelFile {
  try {
    const file = JSON.parse(gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }).toString());
    if (file.format !== FORMAT) throw notAModel();
    if (file.version !== VERSION)
      throw new Problem('invalid', {
        en: 'This model was made by another version of Caifeng. Train it again.',
        zh: '该模型由其他版本的采风生成，请重新训练。',
      });
    const model: Model = {
      labels: file.labels,
      biases: file.biases,
      recipe: file.recipe,
      features: new Int32Array(fromBase64(file.features)),
      idf: new Float32Array(fromBase64(file.idf)),
      steps: new Float32Array(fromBase64(file.steps)),
      weights: new Int8Array(fromBase64(file.weights)),
    };
    if (!isWhole(model)) throw notAModel();
    return { model, about: file.about };
  } catch (cause) {
    throw cause instanceof Problem ? cause : notAModel(cause);
  }
}
