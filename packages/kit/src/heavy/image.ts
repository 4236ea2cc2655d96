import { createJimp } from '@jimp/core';
import bmp, { msBmp } from '@jimp/js-bmp';
import gif from '@jimp/js-gif';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import { methods as crop } from '@jimp/plugin-crop';
import { methods as resize } from '@jimp/plugin-resize';
import type { Input } from '../data/input.ts';

const Jimp = createJimp({ formats: [png, jpeg, gif, bmp, msBmp], plugins: [crop, resize] });

const MAX_MEGAPIXELS = 100;
const JPEG_QUALITY = 85;

export interface Size {
  width: number;
  height: number;
}

export interface Reshaping {
  /** `x,y,width,height`, in the original's pixels. */
  crop?: string;
  longestSide: number;
  isJpeg: boolean;
}

function region(typed: string, { width, height }: Size) {
  const [x = 0, y = 0, w = 0, h = 0] = /^\d+(?:, ?\d+){3}$/.test(typed)
    ? typed.split(',').map(Number)
    : [];
  if (w === 0 || h === 0)
    throw new Error(`"${typed}" is not a region. Give x,y,width,height in pixels.`);
  if (x >= width || y >= height)
    throw new Error(`The region starts outside the image, which is ${width}x${height}.`);
  return { x, y, w: Math.min(w, width - x), h: Math.min(h, height - y) };
}

export async function reshape({ name, bytes }: Input, { crop, longestSide, isJpeg }: Reshaping) {
  // A small PNG can claim a size that no memory holds. The JPEG reader has this limit itself.
  const isPng = bytes.toString('latin1', 12, 16) === 'IHDR' && bytes.length > 24;
  if (isPng && bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MAX_MEGAPIXELS * 1e6)
    throw new Error(`${name} is over ${MAX_MEGAPIXELS} megapixels.`);
  const image = await Jimp.fromBuffer(bytes).catch((cause: Error) => {
    throw new Error(`${name} could not be read as PNG, JPEG, GIF or BMP: ${cause.message}.`, {
      cause,
    });
  });
  const before: Size = { width: image.width, height: image.height };
  if (crop) image.crop(region(crop, before));
  const scale = longestSide / Math.max(image.width, image.height);
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  if (scale < 1) image.resize({ w: scaled(image.width), h: scaled(image.height) });
  const encoded = isJpeg
    ? image.getBuffer('image/jpeg', { quality: JPEG_QUALITY })
    : image.getBuffer('image/png');
  return { before, after: { width: image.width, height: image.height }, bytes: await encoded };
}
