// A file of its own, so that `Announcer` can load this much of the CDK after the board.
export { LiveAnnouncer } from '@angular/cdk/a11y';
