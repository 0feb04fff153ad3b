import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameFigures } from './game-figures';
import { GameSaving } from './download-buttons';
import { KeyList } from './key-list';
import { MoveCard } from '../review/move-card';
import { NotableList } from '../review/notable-list';
import { PaceTable } from '../review/pace-table';
import { Playback } from '../../../playback/playhead';
import { Practice } from './practice';
import { Remote } from './replay-controls';
import { ReviewLead } from '../review/review-lead';
import { Screen } from './replay-board';
import { Scrubber } from './scrubber';
import { Study } from '../review/review-store';
import { Transport } from './playback-buttons';

/** Lays out a game's playback and its review. */
@Component({
  selector: 'app-theatre',
  imports: [
    GameFigures,
    GameSaving,
    KeyList,
    MoveCard,
    NotableList,
    PaceTable,
    ReviewLead,
    Screen,
    Scrubber,
    Transport,
  ],
  providers: [Playback, Study, Remote],
  template: `
    <div class="player">
      <app-screen />
      <app-scrubber />
      <app-transport />
    </div>
    <div class="review">
      <app-review-lead />
      <app-move-card />
      <app-notable-list />
    </div>
    <div class="more">
      <app-game-figures />
      <app-game-saving />
      <app-pace-table />
      <app-key-list />
    </div>
  `,
  styleUrl: './replay-player.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Theatre {
  constructor() {
    inject(Practice).comeBackTo(inject(Playback));
  }
}
