import { falseClaims } from './claims.ts';

onmessage = ({ data }: MessageEvent<string>) => {
  for (const findings of falseClaims(data)) if (findings.length > 0) postMessage(findings);
  postMessage('done');
};
