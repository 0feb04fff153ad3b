import { ClicksRequest, fewestClicks } from './clicks/fewest-clicks';

/** All that the coach's worker does, by name. The page imports only this table's type. */
export const COACH_JOBS = {
  fewestClicks: (request: ClicksRequest) => fewestClicks(request),
};
