import { Size } from '../../core/engine/grid';
import { Translate } from '../../i18n/scopes';

export interface Voice {
  readonly t: Translate;
  readonly brief: boolean;
  /** Whether a board of this size is drawn with its rows down the screen. */
  readonly isTurned?: (size: Size) => boolean;
}
