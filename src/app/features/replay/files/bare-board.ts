import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Board } from '../../../board/board';
import { MINE } from '../../../core/engine/cell';
import { Game, firstPosition } from '../../../core/engine/game';
import { neighbourTable } from '../../../core/engine/grid';
import { minesAround } from '../../../core/engine/layout';
import { Position } from '../../../core/engine/position';
import { PlayNavigator } from '../../../links/play-navigator';
import { Translator } from '../../../i18n/translator';
import { SettingsStore } from '../../../settings/settings-store';
import { Byline } from '../byline';
import { ReplaySource } from '../replay';

/** A file with a board and no moves. */
@Component({
  selector: 'app-bare-board',
  imports: [Board, Byline, MatButton],
  template: `
    <app-board [position]="position" [cellSize]="cellSize()" [viewOnly]="true" />
    <div class="words">
      <div>
        <app-byline />
        <p>{{ t(position.layout ? 'files.boardOnly' : 'files.noBoard', { bbbv }) }}</p>
      </div>
      @if (position.layout) {
        <button matButton="filled" (click)="play()">{{ t('files.playBoard') }}</button>
      }
    </div>
  `,
  styles: `
    @use 'layout';

    :host {
      --board-room: 150px 32px 110px;

      display: block;
      padding: 0 12px;
    }

    app-board {
      border-radius: 10px;
      outline: var(--edge, none);
      background: var(--frame);
    }

    .words {
      display: flex;
      flex-wrap: wrap;
      gap: 8px 16px;
      align-items: center;
      justify-content: space-between;
      padding: 12px 4px;
      contain: inline-size;
    }

    p {
      margin: 0;
    }

    @include layout.compact {
      :host {
        --board-room: 100px 0 70px;
      }

      app-board {
        margin: 0 -12px;
        border-radius: 0;
      }
    }

    @include layout.tiny {
      :host {
        --board-room: 0;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BareBoard {
  private readonly replay = inject(ReplaySource).replay();
  private readonly navigator = inject(PlayNavigator);

  protected readonly t = inject(Translator).t;
  protected readonly cellSize = inject(SettingsStore).cellSize;
  protected readonly position = uncovered(this.replay.game);
  protected readonly bbbv = this.replay.statistics.bbbv;

  protected play(): void {
    this.navigator.practise(this.replay.game, 0, 'file');
  }
}

function uncovered(game: Game): Position {
  const position = firstPosition(game);
  const { layout } = position;
  if (!layout) return position;
  const table = neighbourTable(position);
  const cells = layout.map((mine, cell) => (mine ? MINE : minesAround(layout, table, cell)));
  return { ...position, cells };
}
