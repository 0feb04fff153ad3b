import { JobRequest, runJob } from './solver-jobs';

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  runJob(data, (report) => postMessage(report));
});
