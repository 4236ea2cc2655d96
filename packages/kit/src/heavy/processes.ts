export { Processes } from '@tf/forge/processes';
