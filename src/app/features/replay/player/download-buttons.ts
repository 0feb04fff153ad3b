import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { levelOf } from '../../../core/engine/levels';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { download } from '../../../platform/download';
import { writeMbf } from '../../../core/formats/programs/mbf';
import { writeRawvf } from '../../../core/formats/programs/write-rawvf';
import { FilePicker } from '../files/file-picker';
import { ReplaySource } from '../replay';

/** Saves the game, or only its board, for other programs. */
@Component({
  selector: 'app-download-buttons',
  imports: [FilePicker, MatButton],
  template: `
    <button matButton="outlined" (click)="saveGame()">{{ t('replay.saveGame') }}</button>
    @if (replay.game.layout !== null) {
      <button matButton="outlined" (click)="saveBoard()">{{ t('replay.saveBoard') }}</button>
    }
    @if (!replay.format) {
      <app-file-picker />
    }
  `,
  styles: `
    :host {
      --mat-button-outlined-horizontal-padding: 12px;

      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      justify-content: center;
      padding-top: 4px;
    }

    button {
      flex: 1 0 auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DownloadButtons {
  protected readonly t = inject(Translator).t;
  protected readonly replay = inject(ReplaySource).replay();

  protected saveGame(): void {
    this.save('rawvf', writeRawvf(this.replay));
  }

  protected saveBoard(): void {
    this.save('mbf', writeMbf(this.replay.game));
  }

  /** With a type of text, some browsers would add `.txt` to the name. */
  private save(extension: string, content: BlobPart): void {
    const { game, statistics } = this.replay;
    const { rows, cols } = game.rules;
    const level = levelOf(game.rules);
    const board = level === 'custom' ? `${rows}x${cols}` : level;
    const name = `${board}-${statistics.result}-${formatSeconds(statistics.timeMs)}s.${extension}`;
    download(name, new Blob([content], { type: 'application/octet-stream' }));
  }
}
