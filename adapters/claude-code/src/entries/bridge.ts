import { serveBridge } from '../bridge/serve.ts';

void serveBridge();
