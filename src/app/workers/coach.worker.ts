import { COACH_JOBS } from '../core/coach/jobs';
import { serveJobs } from './jobs';

serveJobs(COACH_JOBS);
