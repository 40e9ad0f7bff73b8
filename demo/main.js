// Shows the view that the address names.
import { h } from './ui/dom.js';
import { Form } from './ui/form.js';
import { formatLink, parseLink } from './ui/link.js';

/**
 * Each module exports `title`, `intro`, `fields` and `mount(page)`. `mount` gives
 * `{ stage, update(values), actions?, close? }`; `update` throws to refuse the settings.
 */
const VIEWS = {
  tiles: () => import('./views/tiles/index.js'),
  world: () => import('./views/world/index.js'),
  spectrum: () => import('./views/spectrum/index.js'),
  parity: () => import('./views/parity/index.js'),
  programs: () => import('./views/programs/index.js'),
};

/** Browsers ration history updates, and a slider or a drag makes many. */
const SAVE_DELAY_MS = 150;

const main = document.getElementsByTagName('main')[0];
const tabs = Object.fromEntries(
  [...document.getElementsByTagName('a')].map((tab) => [tab.hash.slice(1), tab]),
);
let closeView = () => {};
let visits = 0;

function markTab(name) {
  for (const tab of Object.values(tabs)) tab.removeAttribute('aria-current');
  tabs[name].setAttribute('aria-current', 'page');
  document.title = `${tabs[name].textContent} · tilerand`;
}

function openView(name, { title, intro, fields, mount }, link) {
  const notice = h('p', { class: 'notice', role: 'alert' });
  const failure = h('p', { class: 'notice', role: 'alert' });
  let saveTimer;

  const form = new Form(fields, () => {
    notice.textContent = '';
    update();
    save();
  });
  notice.textContent = [...link.problems, ...form.load(link.settings)].join(' ');

  function save() {
    const hash = formatLink(name, form.texts());
    tabs[name].href = hash;
    clearTimeout(saveTimer);
    saveTimer = setTimeout(() => history.replaceState(null, '', hash), SAVE_DELAY_MS);
  }

  function fail(error) {
    failure.textContent = error.message;
    view.stage.classList.add('outdated');
  }

  function update() {
    failure.textContent = '';
    view.stage.classList.remove('outdated');
    try {
      view.update({ ...form.values });
    } catch (error) {
      fail(error);
    }
  }

  const view = mount({ fail, change: (values) => form.change(values) });
  form.element.append(h('div', { class: 'actions' }, view.actions));
  const heading = h('header', { class: 'intro' }, h('h2', {}, title), h('p', {}, intro));
  const section = h('section', { class: `view ${name}` }, heading, notice, form.element, failure, view.stage);
  main.replaceChildren(section);
  update();

  return () => {
    clearTimeout(saveTimer);
    view.close?.();
  };
}

async function followAddress() {
  const visit = ++visits;
  const link = parseLink(location.hash, Object.keys(VIEWS));
  closeView();
  closeView = () => {};
  markTab(link.view);
  try {
    const module = await VIEWS[link.view]();
    if (visit === visits) closeView = openView(link.view, module, link);
  } catch (error) {
    main.replaceChildren(h('p', { class: 'notice', role: 'alert' }, String(error)));
  }
}

addEventListener('hashchange', followAddress);
followAddress();
