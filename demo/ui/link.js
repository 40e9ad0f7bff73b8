// Links read `#view?v=1&name=text`. They spell out every setting, so that a new default cannot change them.
import { quote } from './text.js';

const VERSION = '1';

export const formatLink = (view, texts) => `#${view}?${new URLSearchParams({ v: VERSION, ...texts })}`;

/** @returns {{ view: string, settings: Map<string, string>, problems: string[] }} */
export function parseLink(hash, views) {
  const [, view, query] = hash.match(/^#?([^?]*)\??(.*)$/s);
  const settings = new Map(new URLSearchParams(query));
  const version = settings.get('v') ?? VERSION;
  settings.delete('v');

  if (view !== '' && !views.includes(view)) {
    return { view: views[0], settings: new Map(), problems: [`There is no view called ${quote(view)}.`] };
  }
  const problems =
    version === VERSION
      ? []
      : [
          `This page reads links of version ${VERSION}, not ${quote(version)}, so it may differ from what the sender saw.`,
        ];
  return { view: view || views[0], settings, problems };
}
