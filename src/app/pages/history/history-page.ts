import { ChangeDetectionStrategy, Component } from '@angular/core';

@Component({
  selector: 'app-history-page',
  template: '',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HistoryPage {}
