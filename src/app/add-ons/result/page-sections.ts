import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input, resource } from '@angular/core';
import { GameResult } from '../records/result-saver';
import { RESULT_SECTIONS } from './result-section';

/** The sections that the route has added to the result. */
@Component({
  selector: 'app-page-sections',
  imports: [NgComponentOutlet],
  template: `
    @if (sections.hasValue()) {
      @for (section of sections.value(); track section) {
        <ng-container *ngComponentOutlet="section; inputs: { result: result() }" />
      }
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PageSections {
  readonly result = input.required<GameResult>();

  private readonly loading = Promise.all(
    (inject(RESULT_SECTIONS, { optional: true }) ?? []).map((load) => load()),
  );

  protected readonly sections = resource({ loader: () => this.loading });
}
