import { serveJobs } from './jobs';
import { SOLVER_JOBS } from '../core/solver/jobs';

serveJobs(SOLVER_JOBS);
