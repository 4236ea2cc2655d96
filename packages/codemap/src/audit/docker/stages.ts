import { type Instruction, operandsOf, pairsOf } from './instructions.ts';

export interface Stage {
  /** With the defaults of build arguments filled in. */
  image: string;
  name?: string;
  line: number;
  /** The earlier stage that it starts from. */
  base?: Stage;
  instructions: Instruction[];
}

export function stagesOf(instructions: readonly Instruction[]): Stage[] {
  const stages: Stage[] = [];
  const defaults = new Map<string, string>();
  for (const instruction of instructions) {
    const { keyword, line } = instruction;
    if (keyword === 'ARG' && stages.length === 0)
      for (const [name, value] of pairsOf(instruction)) defaults.set(name, value);
    if (keyword !== 'FROM') {
      stages.at(-1)?.instructions.push(instruction);
      continue;
    }
    const [written = '', , name] = operandsOf(instruction);
    const image = written.replace(
      /\$(?:\{(\w+)(?::-([^}]*))?\}|(\w+))/g,
      (whole, braced, fallback, plain) => defaults.get(braced ?? plain) || fallback || whole,
    );
    const base = stages.find((stage) => stage.name?.toLowerCase() === image.toLowerCase());
    stages.push({ image, name, line, base, instructions: [] });
  }
  return stages;
}

/** A stage's instructions of one kind, after those of the stages that it starts from. */
export const inherited = (stage: Stage | undefined, keyword: string): Instruction[] =>
  stage
    ? [
        ...inherited(stage.base, keyword),
        ...stage.instructions.filter((one) => one.keyword === keyword),
      ]
    : [];

export const rootImageOf = ({ base, image }: Stage): string => (base ? rootImageOf(base) : image);
