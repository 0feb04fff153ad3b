import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameFigures } from './game-figures';
import { GameSaving } from './game-saving';
import { KeyList } from './key-list';
import { MoveCard } from './move-card';
import { NotableList } from './notable-list';
import { PaceTable } from './pace-table';
import { Playback } from './playback';
import { Practice } from './practice';
import { Remote } from './remote';
import { ReviewLead } from './review-lead';
import { Screen } from './screen';
import { Scrubber } from './scrubber';
import { Study } from './study';
import { Transport } from './transport';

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
  styleUrl: './theatre.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Theatre {
  constructor() {
    inject(Practice).comeBackTo(inject(Playback));
  }
}
