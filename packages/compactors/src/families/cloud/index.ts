import { awsS3, awsTable, capS3 } from './aws.ts';
import { dockerBuild } from './docker-build.ts';
import { capLogs, logs } from './logs.ts';
import { table } from './tables.ts';

export const cloudFamilies = [dockerBuild, table, logs, capLogs, capS3, awsS3, awsTable];
