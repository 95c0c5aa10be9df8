const CHECKOUT_ONLY = /<!-- checkout -->[^]*?<!-- \/checkout -->\n*/g;
const LOCAL_PICTURE = /!\[[^\]]*\]\((?!https:)[^)]*\)\n*/g;
const LOCAL_LINK = /\[([^\]]*)\]\((?!https:|#)[^)]*\)/g;

/**
 * The README as the extension's page. That page reaches no file of the package: vsce points its
 * links and pictures at the repository, and with no repository they would all be broken.
 */
export function listingOf(readme: string, hasRepository: boolean): string {
  const text = readme.replace(CHECKOUT_ONLY, '');
  return hasRepository ? text : text.replace(LOCAL_PICTURE, '').replace(LOCAL_LINK, '$1');
}
