import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { Translator } from '../../i18n/translator';
import { problemText, readQuery } from '../../links/read-link';
import { Playhead } from '../../playback/playhead';

/** Opens a replay just before the click that its link names, or says what is wrong with that. */
@Component({
  selector: 'app-linked-click',
  template: `
    @if (problem(); as message) {
      <p role="alert">{{ message }}</p>
    }
  `,
  host: { '[hidden]': '!problem()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LinkedClick {
  private readonly translator = inject(Translator);
  private readonly playhead = inject(Playhead);
  private readonly link = readQuery(inject(ActivatedRoute).snapshot.queryParams, (parts) =>
    parts.has('step') ? parts.number('step', { min: 1, max: this.playhead.clickCount }) : 0,
  );

  protected readonly problem = computed(() =>
    'error' in this.link ? problemText(this.translator, this.link.error) : '',
  );

  constructor() {
    // On coming back from practice, the playhead is already where it was left.
    const isUnmoved = !this.playhead.next();
    if (isUnmoved && 'value' in this.link && this.link.value) {
      this.playhead.stepTo(this.link.value - 1);
    }
  }
}
