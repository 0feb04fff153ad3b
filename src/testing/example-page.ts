import { ChangeDetectionStrategy, Component, OnDestroy, inject } from '@angular/core';
import { Route } from '@angular/router';
import { withSpeech } from '../app/add-ons/speech/with-speech';
import { LEVELS } from '../app/core/engine/levels';
import { GameBoard, GameStore, provideGame, withFocus } from '../app/game';

/** A page with a board that plays, and stores nothing. */
@Component({
  selector: 'app-example-page',
  imports: [GameBoard],
  template: `
    @if (store.game()) {
      <app-game-board />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ExamplePage implements OnDestroy {
  protected readonly store = inject(GameStore);

  constructor() {
    this.store.open({ kind: 'level', spec: LEVELS.beginner });
  }

  ngOnDestroy(): void {
    this.store.close();
  }
}

export const exampleRoute: Route = {
  path: 'example',
  component: ExamplePage,
  providers: provideGame(withSpeech(), withFocus()),
};
