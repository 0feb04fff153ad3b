import { Dialogs } from '../ui/dialogs';

export function openSettings(dialogs: Dialogs): void {
  const dialog = import('./settings-dialog').then((module) => module.SettingsDialog);
  void dialogs.open(dialog, { width: '440px', autoFocus: 'dialog' });
}
