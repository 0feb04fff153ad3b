import { GameFeature, withFocus, withMenus } from '../../game';
import { withHints } from '../hints/with-hints';
import { withRecords } from '../records/with-records';
import { withSaving } from '../saving/autosave';
import { withSound } from '../sound/sounds';
import { withSpeech } from '../speech/with-speech';
import { withUndo } from '../undo/undo-offer';

/** The add-ons of the classic game, which `GameArea` needs. */
export const PLAY_FEATURES: GameFeature[] = [
  withSaving(),
  withRecords(),
  withUndo(),
  withHints(),
  withSpeech(),
  withSound(),
  withFocus(),
  withMenus(),
];
