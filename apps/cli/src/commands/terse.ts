import { loadConfig, TERSE_LEVELS } from '@tf/engine';
import { Argument, Command } from 'commander';
import { type ChangeOptions, projectOption } from '../options.ts';
import { saveSetting } from './config.ts';

export const terseCommand = () =>
  new Command('terse')
    .description("show or set how short the agent's replies should be")
    .addArgument(new Argument('[level]').choices(TERSE_LEVELS))
    .addOption(projectOption())
    .action((level: string | undefined, options: ChangeOptions) =>
      level ? saveSetting('terse', level, options) : console.log(loadConfig(process.cwd()).terse),
    );
