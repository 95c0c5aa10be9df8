/** The editor's proxy settings as the variables that the server's downloads obey. */
export function proxyEnvironment(proxy = '', noProxy: string[] = []): Record<string, string> {
  const values = { http_proxy: proxy.trim(), https_proxy: proxy.trim(), no_proxy: noProxy.join() };
  return Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => value)
      // Both spellings, so that an inherited variable cannot win over the setting.
      .flatMap(([name, value]) => [name, name.toUpperCase()].map((each) => [each, value])),
  );
}
