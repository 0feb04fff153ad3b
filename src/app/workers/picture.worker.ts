import { serveJobs } from './jobs';
import { PICTURE_JOBS } from './picture-jobs';

serveJobs(PICTURE_JOBS);
