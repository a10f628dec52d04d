import { examine } from './examine.ts';

onmessage = ({ data }: MessageEvent<string>) => postMessage(examine(data));
