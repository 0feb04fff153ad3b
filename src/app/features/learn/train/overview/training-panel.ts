import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import mistakes from '@material-symbols/svg-400/rounded/history.svg';
import puzzles from '@material-symbols/svg-400/rounded/extension.svg';
import analysis from '@material-symbols/svg-400/rounded/frame_inspect.svg';
import coach from '@material-symbols/svg-400/rounded/speed.svg';
import rush from '@material-symbols/svg-400/rounded/timer.svg';
import { sum } from 'es-toolkit';
import { Translator } from '../../../../i18n/translator';
import { Icon } from '../../../../ui/icon';
import { RECENT_ANSWERS } from '../answer-log';
import { themeName } from '../themes';
import { MAX_DUE, Training } from './training';

/** The ways to train, and how each theme is going in puzzles and in real games. */
@Component({
  selector: 'app-training-panel',
  imports: [Icon, RouterLink],
  templateUrl: './training-panel.html',
  styleUrl: './training-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrainingPanel {
  private readonly translator = inject(Translator);
  private readonly training = inject(Training);

  protected readonly t = this.translator.t;

  protected readonly ways = computed(() => {
    const [t, due, score] = [this.t, this.training.due(), this.training.bestRush()];
    const count = due && due > MAX_DUE ? `${MAX_DUE}+` : due;
    return [
      { path: '/train', icon: puzzles, name: t('train.title'), about: t('train.about') },
      {
        path: '/train/mistakes',
        icon: mistakes,
        name: t('train.mistakes.title'),
        about: t('train.mistakes.about'),
        badge: count && t('train.overview.due', { count }),
      },
      {
        path: '/train/rush',
        icon: rush,
        name: t('train.rush.title'),
        about: t('train.rush.about'),
        badge: score && t('train.rush.best', { score }),
      },
      {
        path: '/analyse',
        icon: analysis,
        name: t('train.overview.analysis'),
        about: t('train.overview.aboutAnalysis'),
      },
      {
        path: '/coach',
        icon: coach,
        name: t('train.overview.coach'),
        about: t('train.overview.aboutCoach'),
      },
    ];
  });

  protected readonly rows = computed(() =>
    (this.training.records() ?? []).map(({ theme, right, tries, ms }) => ({
      theme,
      name: themeName(this.t, theme),
      tries,
      right,
      percent: Math.round((100 * right) / tries),
      seconds: ms === undefined ? undefined : (ms / 1000).toFixed(1),
      lost: this.training.losses()?.byTheme[theme] ?? 0,
    })),
  );

  protected readonly footnote = computed(() => {
    const { all = 0, byTheme = {} } = this.training.losses() ?? {};
    const avoidable = sum(Object.values<number>(byTheme));
    return this.translator.join([
      this.t('train.overview.recent', { count: RECENT_ANSWERS }),
      ...(all ? [this.t('train.overview.losses', { count: all, avoidable })] : []),
    ]);
  });
}
