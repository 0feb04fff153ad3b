import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { createTimeline } from '../../../core/engine/timeline';
import { ClicksCard } from '../clicks/clicks-card';
import { ClicksStore } from '../clicks/clicks-store';
import { RiseList } from '../clicks/rise-list';
import { SolutionButtons } from '../clicks/solution-buttons';
import { SolutionPlayer } from '../clicks/solution-player';
import { ViewSwitch } from '../clicks/view-switch';
import { RaceButtons } from '../race-buttons';
import { ReplaySource } from '../replay';
import { GameFigures } from './game-figures';
import { DownloadButtons } from './download-buttons';
import { KeyList } from './key-list';
import { LinkedClick } from '../linked-click';
import { GameBudget } from '../review/game-budget';
import { MoveCard } from '../review/move-card';
import { NotableList } from '../review/notable-list';
import { PaceTable } from '../review/pace-table';
import { Playhead } from '../../../playback/playhead';
import { Practice } from '../practice';
import { ReplayControls } from '../replay-controls';
import { ReviewLead } from '../review/review-lead';
import { ReplayBoard } from './replay-board';
import { Scrubber } from './scrubber';
import { ReviewStore } from '../review/review-store';
import { PlaybackButtons } from './playback-buttons';
import { FigureList } from './figure-list';

function replayPlayhead(): Playhead {
  const { game, path, checkpoints } = inject(ReplaySource).replay();
  return new Playhead(game, createTimeline(game, path, checkpoints));
}

/** Lays out a game's playback and its review. */
@Component({
  selector: 'app-replay-player',
  imports: [
    ClicksCard,
    RiseList,
    SolutionButtons,
    ViewSwitch,
    FigureList,
    GameFigures,
    DownloadButtons,
    GameBudget,
    KeyList,
    LinkedClick,
    MoveCard,
    NotableList,
    PaceTable,
    RaceButtons,
    ReviewLead,
    ReplayBoard,
    Scrubber,
    PlaybackButtons,
  ],
  providers: [
    { provide: Playhead, useFactory: replayPlayhead },
    ReviewStore,
    ClicksStore,
    SolutionPlayer,
    ReplayControls,
  ],
  template: `
    <div class="player">
      <app-replay-board #replayBoard />
      @if (solutionPlayer.showing() === 'game') {
        <app-scrubber />
        <app-playback-buttons />
      } @else {
        <app-solution-buttons />
      }
    </div>
    <div class="review" [class.clicks]="clicks.isOpen()">
      <app-linked-click />
      <app-review-lead />
      @if (clicks.canOpen) {
        <app-view-switch />
      }
      @if (clicks.isOpen()) {
        <app-clicks-card />
        @if (clicks.projection()) {
          <app-rise-list />
        }
      } @else {
        <app-game-figures />
        <app-move-card [board]="replayBoard.board()" />
        <app-notable-list />
        @if (isWon) {
          <app-race-buttons />
        }
      }
    </div>
    <div class="more">
      <app-game-budget />
      <app-figure-list />
      <app-download-buttons />
      <app-pace-table />
      <app-key-list />
    </div>
  `,
  styleUrl: './replay-player.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPlayer {
  protected readonly clicks = inject(ClicksStore);
  protected readonly solutionPlayer = inject(SolutionPlayer);
  protected readonly isWon = inject(ReplaySource).replay().statistics.result === 'won';

  constructor() {
    inject(Practice).comeBackTo(inject(Playhead));
  }
}
