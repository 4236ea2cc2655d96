import { section } from '../setting.ts';

export const meter = section({});
