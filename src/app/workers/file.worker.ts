import { serveJobs } from './jobs';
import { FILE_JOBS } from './file-jobs';

serveJobs(FILE_JOBS);
