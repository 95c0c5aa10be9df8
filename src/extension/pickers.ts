import * as vscode from 'vscode';

/**
 * A list's options. A preview takes the focus a moment after it was clicked or the Command Palette
 * has closed, which would dismiss the list unanswered.
 */
export function besidePreview<const Options extends vscode.QuickPickOptions>(options: Options) {
  const ignoreFocusOut = vscode.window.tabGroups.all.some(
    ({ activeTab }) =>
      activeTab?.input instanceof vscode.TabInputWebview ||
      activeTab?.input instanceof vscode.TabInputCustom,
  );
  return { ...options, ignoreFocusOut };
}
