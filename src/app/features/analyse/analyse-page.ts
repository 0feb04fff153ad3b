import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import clear from '@material-symbols/svg-400/rounded/delete_sweep.svg';
import redo from '@material-symbols/svg-400/rounded/redo.svg';
import undo from '@material-symbols/svg-400/rounded/undo.svg';
import { isOpen } from '../../core/engine/cell';
import { keysOf } from '../../core/input/keys';
import { problemText } from '../../links/read-link';
import { Announcer } from '../../add-ons/speech/announcer';
import { Translator } from '../../i18n/translator';
import { Icon } from '../../ui/icon';
import { pageKeys } from '../../ui/page/page-keys';
import { PageTitle } from '../../ui/page/page-title';
import { PageTools } from '../../ui/page/page-tools';
import { WrongLink } from '../../ui/page/wrong-link';
import { PictureReader, START_PICTURE_WORKER } from '../../workers/picture-reader';
import { startPictureWorker } from '../../workers/start-picture-worker';
import { EditorBoard } from './editor-board';
import { Findings } from './findings';
import { FindingsCard } from './findings-card';
import { followAddress } from './follow-address';
import { MineTextBox } from './mine-text-box';
import { PictureCard } from './picture/picture-card';
import { PictureImport } from './picture/picture-import';
import { PositionEditor } from './position-editor';
import { SizeFields } from './size-fields';
import { Tool, ToolPalette } from './tool-palette';

type Action = 'undo' | 'redo' | 'clear';

/** `/analyse`: any position, to edit and to solve. */
@Component({
  selector: 'app-analyse-page',
  imports: [
    MatButton,
    EditorBoard,
    FindingsCard,
    Icon,
    MineTextBox,
    PageTools,
    PictureCard,
    SizeFields,
    ToolPalette,
    WrongLink,
  ],
  providers: [
    PositionEditor,
    Findings,
    PictureImport,
    PictureReader,
    { provide: START_PICTURE_WORKER, useValue: startPictureWorker },
  ],
  templateUrl: './analyse-page.html',
  styleUrl: './analyse-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnalysePage {
  private readonly translator = inject(Translator);
  private readonly editor = inject(PositionEditor);
  private readonly announcer = inject(Announcer);
  private readonly problem = followAddress();

  protected readonly t = this.translator.t;
  protected readonly icons = { undo, redo, clear };
  protected readonly message = computed(() => {
    const problem = this.problem();
    return problem && problemText(this.translator, problem);
  });
  /** Someone who brings a position wants to ask about it, and a blank board wants numbers. */
  protected readonly tool = linkedSignal<Tool>(() =>
    this.editor.opened().cells.some(isOpen) ? 'why' : 1,
  );
  protected readonly actions = computed(
    () =>
      [
        { name: 'undo', enabled: this.editor.canUndo() },
        { name: 'redo', enabled: this.editor.canRedo() },
        { name: 'clear', enabled: true },
      ] as const,
  );
  protected readonly keys = [
    ['number', '0–8'],
    ...(['flag', 'cover', 'apply', 'why'] as const).map(
      (name) => [name, keysOf('editor', name).join(', ')] as const,
    ),
    ...(['undo', 'redo'] as const).map((name) => [name, keysOf('analysis', name)[0]] as const),
  ] as const;

  constructor() {
    inject(PageTitle).follow(() => this.t(this.problem() ? 'link.title' : 'analyse.title'));
    inject(PictureImport)
      .loaded$.pipe(takeUntilDestroyed())
      .subscribe(() => this.tool.set('why'));
    pageKeys('analysis').subscribe(({ command, event }) => {
      if (event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      this.run(command);
    });
  }

  protected run(action: Action): void {
    const before = this.editor.draft();
    this.editor[action]();
    if (this.editor.draft() !== before)
      this.announcer.say(({ t }) => [t(`analyse.done.${action}`)]);
  }
}
