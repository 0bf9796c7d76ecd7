// Shows the panels that the server sends, and sends back which control was used.
import { element, markdown } from "./markdown.js";

const [main, dialog, nav, trouble, language] =
  ["main", "dialog", "nav", "#trouble", "#language"].map((name) => document.querySelector(name));
let words = {};
let table = null;

async function ask(path, body) {
  const headers = localStorage.language ? { "Accept-Language": localStorage.language } : {};
  const post = { method: "POST", headers: { ...headers, "Content-Type": "application/json" }, body: JSON.stringify(body) };
  document.body.ariaBusy = "true";
  try {
    const response = await fetch(`/api/${path}`, body ? post : { headers });
    trouble.textContent = response.ok ? "" : await response.text();
    return response.ok ? await response.json() : null;
  } catch {
    trouble.textContent = words.offline;
    return null;
  } finally {
    trouble.hidden = !trouble.textContent;
    document.body.ariaBusy = "false";
  }
}

async function click(id, value, inPrivate) {
  if (document.body.ariaBusy === "true") return;
  const page = await ask(`tables/${table}/click`, { id, value, private: inPrivate });
  if (page) showTable(page);
}

const caption = ({ emoji, label }) => (emoji ? `${emoji} ${label}` : label);

function button(control, inPrivate = false) {
  const node = element("button", { className: control.style, onclick: () => click(control.id, null, inPrivate) }, caption(control));
  node.dataset.id = control.id;
  return node;
}

function menu(control, inPrivate) {
  const options = control.options.map((option) =>
    new Option([caption(option), option.description].filter(Boolean).join(": "), option.value));
  const title = Object.assign(new Option(control.placeholder, "", true, true), { disabled: true });
  const node = element("select", { ariaLabel: control.placeholder }, title, ...options);
  node.onchange = () => click(control.id, node.value, inPrivate);
  node.dataset.id = control.id;
  return node;
}

function parts(panel, inPrivate, place) {
  const picture = panel.files.find((file) => file.alt);
  const image = picture
    ? element("img", { src: `data:image/png;base64,${picture.data}`, alt: picture.alt })
    : panel.keepsArt && place.querySelector("img");
  const downloads = panel.files.filter((file) => !file.alt).map((file) =>
    element("a", { href: `data:application/octet-stream;base64,${file.data}`, download: file.name }, `📎 ${file.name}`));
  const rows = panel.rows.map((row) =>
    element("div", { className: "row" }, ...(Array.isArray(row) ? row.map((each) => button(each, inPrivate)) : [menu(row, inPrivate)])));
  return {
    image,
    text: element("div", { className: "text", ariaLive: "polite" }, ...markdown(panel.text, words.you), ...downloads),
    controls: element("div", { className: "controls" }, ...rows),
  };
}

function showTable(page) {
  table = page.table;
  history.replaceState(null, "", `#${table}`);
  const { image, text, controls } = parts(page.panel, false, main);
  const before = page.before && element("div", { className: "text before" }, ...markdown(page.before, words.you));
  main.className = image ? "table" : "";
  main.replaceChildren(...[image, element("section", {}, before, text, controls)].filter(Boolean));
  nav.replaceChildren(...page.menu.map((control) => button(control)));
  if (page.private) showPrivately(page.private);
  else if (page.form) showForm(page.form);
  else dialog.close();
}

function open(...children) {
  dialog.replaceChildren(...children.filter(Boolean));
  if (!dialog.open) dialog.showModal();
}

const closer = (label) => element("button", { type: "button", onclick: () => dialog.close() }, label);

function showPrivately(panel) {
  const { image, text, controls } = parts(panel, true, dialog);
  controls.append(element("div", { className: "row" }, closer(words.close)));
  open(text, image, controls);
}

function showForm(form) {
  const input = element("input", { maxLength: form.most, required: true });
  const buttons = element("div", { className: "row" }, element("button", { className: "primary" }, words.ok), closer(words.cancel));
  const onsubmit = (event) => {
    event.preventDefault();
    click(form.id, input.value, false);
  };
  open(element("form", { onsubmit }, element("h2", {}, form.title), element("label", {}, form.label, input), buttons));
}

function showHome(home) {
  const begin = async (game) => {
    const opened = await ask("tables", { game });
    if (opened) location.hash = opened.table;
  };
  const games = Object.entries(home.games).map(([game, title]) =>
    element("button", { className: "primary", onclick: () => begin(game) }, title));
  const saved = home.tables.map((each) =>
    element("a", { className: "saved", href: `#${each.table}` },
      element("strong", {}, each.title), element("span", {}, each.players), element("small", {}, each.status)));
  main.className = "";
  nav.replaceChildren();
  dialog.close();
  main.replaceChildren(element("section", {},
    element("p", {}, words.intro),
    element("h2", {}, words.new), element("div", { className: "row" }, ...games),
    element("h2", {}, words.games), ...(saved.length ? saved : [element("p", {}, words.none)])));
}

function showLanguages(home) {
  const options = Object.entries(home.languages).map(([code, name]) => new Option(name, code));
  language.replaceChildren(...options);
  Object.assign(language, { value: home.language, ariaLabel: words.language, hidden: false });
  document.documentElement.lang = home.language;
}

async function route() {
  const home = await ask("home");
  if (!home) return;
  words = home.words;
  document.title = words.title;
  showLanguages(home);
  const page = /^#\d+$/.test(location.hash) && await ask(`tables/${location.hash.slice(1)}`);
  if (page) showTable(page);
  else showHome(home);
}

language.onchange = () => {
  localStorage.language = language.value;
  route();
};
addEventListener("hashchange", route);
route();
