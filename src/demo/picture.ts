import { crc32, deflateSync } from 'node:zlib';
import { pick, roll } from './dice.ts';

export const PICTURE_WIDTH = 640;
export const PICTURE_HEIGHT = 360;

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const LAYERS = 4;

/** A picture's palette: the shades of the sky, then the sun, then the layers of land from far to near. */
const SKY_SHADES = 200;
const SUN = SKY_SHADES;

/** The top of the sky, the horizon, and the nearest land. */
const MOODS = [
  ['5b8fc9', 'fbe3c0', '1d3557'],
  ['3d3b73', 'f6a978', '241e42'],
  ['8fc7c9', 'f3f4dc', '1f5148'],
  ['d98a6c', 'fdebc8', '5a2e33'],
  ['7d93ab', 'e9eef2', '2a3644'],
  ['1c3f66', '8fd0d6', '0c2238'],
  ['a8c686', 'fbf6d9', '3b4f2a'],
] as const;

function blend(from: string, to: string, share: number): number[] {
  const target = Buffer.from(to, 'hex');
  return [...Buffer.from(from, 'hex')].map((value, index) =>
    Math.round(value + (target.readUInt8(index) - value) * share),
  );
}

function paletteOf(seed: number): Buffer {
  const [zenith, horizon, land] = pick(`mood ${seed}`, MOODS);
  const sky = Array.from({ length: SKY_SHADES }, (_, shade) => blend(zenith, horizon, shade / SKY_SHADES));
  const layers = Array.from({ length: LAYERS }, (_, layer) => blend(horizon, land, (layer + 1) / LAYERS));
  return Buffer.from([...sky, blend(horizon, 'ffffff', 0.7), ...layers].flat());
}

/** The height of one layer at each column: hills, or the roofs of a town. */
function outlineOf(seed: number, layer: number): number[] {
  const key = `${seed} ${layer}`;
  const base = 190 + layer * 42;
  const columns = Array.from({ length: PICTURE_WIDTH }, (_, x) => x);
  if (layer > 0 && layer < LAYERS - 1 && roll(`town ${seed}`, 0, 1)) {
    const width = roll(key, 22, 40);
    const roofs = columns.slice(0, PICTURE_WIDTH / width + 1).map((house) => base - roll(`${key} ${house}`, -20, 90));
    return columns.map((x) => roofs[Math.floor(x / width)] ?? base);
  }
  const [phase, span] = [roll(key, 0, 600), roll(`span ${key}`, 60, 150)];
  return columns.map((x) => base + 24 * Math.sin((x + phase) / span) + 8 * Math.sin((x * 2.7 + phase) / span));
}

/** One palette index a pixel, each row after the byte that says it is unfiltered. */
function paint(seed: number): Buffer {
  const outlines = Array.from({ length: LAYERS }, (_, layer) => outlineOf(seed, layer));
  const [sunX, sunY] = [roll(`x ${seed}`, 90, 550), roll(`y ${seed}`, 60, 150)];
  const rows = Buffer.alloc((PICTURE_WIDTH + 1) * PICTURE_HEIGHT);
  for (let x = 0; x < PICTURE_WIDTH; x++) {
    const tops = outlines.map((outline) => outline[x] ?? 0);
    for (let y = 0; y < PICTURE_HEIGHT; y++) {
      let layer = LAYERS;
      while (layer > 0 && y < (tops[layer - 1] ?? 0)) layer--;
      const inSky = layer === 0 && (x - sunX) ** 2 + (y - sunY) ** 2 > 34 ** 2;
      rows[y * (PICTURE_WIDTH + 1) + 1 + x] = inSky ? Math.min(y, SKY_SHADES - 1) : SUN + layer;
    }
  }
  return rows;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const content = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(content.length - type.length), content, uint32(crc32(content))]);
}

/** A landscape as a PNG, different for each seed. */
export function drawPicture(seed: number): Buffer<ArrayBuffer> {
  const eightBitPalette = Buffer.from([8, 3, 0, 0, 0]);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', uint32(PICTURE_WIDTH), uint32(PICTURE_HEIGHT), eightBitPalette),
    chunk('PLTE', paletteOf(seed)),
    chunk('IDAT', deflateSync(paint(seed), { level: 3 })),
    chunk('IEND'),
  ]);
}
