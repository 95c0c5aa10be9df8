import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';

/** Loads the preview's page. No text of the user's is in it: all of that arrives in messages. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const inExtension = (path: string) => vscode.Uri.joinPath(extensionUri, path);
  const address = (path: string) => webview.asWebviewUri(inExtension(path)).toString();
  const nonce = randomUUID();
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
  ].join('; ');
  webview.options = { enableScripts: true, localResourceRoots: ['dist', 'media'].map(inExtension) };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Translation</title>
    <link rel="stylesheet" href="${address('media/preview/frame.css')}">
    <link rel="stylesheet" href="${address('media/preview/rows.css')}">
    <link rel="stylesheet" href="${address('media/preview/sentences.css')}">
    <link rel="stylesheet" href="${address('media/preview/findings.css')}">
  </head>
  <body>
    <script nonce="${nonce}" src="${address('dist/webview.js')}"></script>
  </body>
</html>`;
}
