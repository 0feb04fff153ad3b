import { serveJobs } from './jobs';
import { SOLVER_JOBS } from './solver-jobs';

serveJobs(SOLVER_JOBS);
