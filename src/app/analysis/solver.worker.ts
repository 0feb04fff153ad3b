import { JobRequest, runJob } from './jobs';

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  runJob(data, (report) => postMessage(report));
});
