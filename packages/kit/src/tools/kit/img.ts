import { existsSync, realpathSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { digest } from '@tf/engine/stash';
import { writePrivate, writeUserFile } from '@tf/store';
import { readFile } from '../../data/input.ts';
import { count, optionalText, text } from '../../fields.ts';
import type { Size } from '../../heavy/image.ts';
import { projectData } from '../../seen.ts';
import { defineTool } from '../../tool.ts';

const DEFAULT_SIDE = 1024;
const JPEG = /\.jpe?g$/i;

const shown = ({ width, height }: Size): string => `${width}x${height}`;

export const tool = defineTool({
  summary: 'Write a smaller or cropped copy of an image, to look at in its place.',
  input: {
    file: text('a PNG, JPEG, GIF or BMP'),
    max: count(`its longest side in pixels (default: ${DEFAULT_SIDE})`),
    crop: optionalText("x,y,width,height, in the original's pixels"),
    out: optionalText('a new .png or .jpg (default: outside the project)'),
  },
  words: ['file'],
  async run({ file, max = DEFAULT_SIDE, crop, out }, { cwd, root, isDenied }) {
    const source = resolve(cwd, file);
    if (
      [source, existsSync(source) ? realpathSync(source) : source].some((one) =>
        isDenied('read', one),
      )
    )
      throw new Error(`A permission rule denies reading ${file}.`);
    const name = `${parse(file).name}-${digest(`${source} ${max} ${crop}`)}${JPEG.test(file) ? '.jpg' : '.png'}`;
    const path = out ? resolve(cwd, out) : join(projectData(root), 'images', name);
    if (out && !/\.(?:png|jpe?g)$/i.test(out)) throw new Error(`${out} must end in .png or .jpg.`);
    if (out && existsSync(path)) throw new Error(`${out} exists already. Name a new file.`);
    if (out && isDenied('edit', path)) throw new Error(`A permission rule denies writing ${out}.`);

    const input = readFile(source, file);
    const { reshape } = await import('../../heavy/image.ts');
    const { before, after, bytes } = await reshape(input, {
      crop,
      longestSide: max,
      isJpeg: JPEG.test(path),
    });
    (out ? writeUserFile : writePrivate)(path, bytes);
    return {
      data: { path, before, after },
      lines: [`${shown(before)} is now ${shown(after)}: ${path}`],
    };
  },
});
