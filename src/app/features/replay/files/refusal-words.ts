import { Translate } from '../../../i18n/scopes';
import type { RefusedFile } from '../../../workers/file-jobs';

/** Returns a message that names the file and why it was refused. */
export function refusalWords(t: Translate, { name, error }: RefusedFile): string {
  const params = { name, format: 'format' in error ? error.format.toUpperCase() : '' };
  switch (error.cause) {
    case 'file-too-large':
      return t('files.refused.file-too-large', { ...params, limit: error.limitMiB });
    case 'damaged': {
      const part = t(`files.part.${error.part}`);
      const key = error.line ? 'damagedAt' : 'damaged';
      return t(`files.refused.${key}`, { ...params, part, line: error.line ?? '' });
    }
    case 'other-rules':
      return t('files.refused.other-rules', { ...params, rules: t(`files.rules.${error.rules}`) });
    case 'other-switch':
      return t('files.refused.other-switch', { ...params, switch: error.switch });
    case 'board-too-large':
      return t('files.refused.board-too-large', { ...error, ...params });
    case 'too-many-events':
    case 'too-many-files':
    case 'unpacks-too-large':
      return t(`files.refused.${error.cause}`, {
        ...params,
        limit: error.limit.toLocaleString('en'),
      });
    default:
      return t(`files.refused.${error.cause}`, params);
  }
}
