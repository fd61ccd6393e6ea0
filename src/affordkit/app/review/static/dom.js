// Every text reaches the page as a text node. Nothing is ever parsed as markup.

export const $ = (id) => document.getElementById(id);
export const percent = (share) => `${Math.round(100 * share)}%`;
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** h("p.note", {title: "x"}, "text", child). Children that are false, null or undefined are left out. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    const { style, ...properties } = children.shift();
    Object.assign(element, properties);
    for (const [key, value] of Object.entries(style ?? {})) element.style.setProperty(key, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const blank = (title, ...lines) => h("div.blank", h("h1", title), lines.map((line) => h("p", line)));

/** A photo with boxes, each {box, text, colour, faint}, and contact points, given in pixels of a photo of this size. */
export function boxedPhoto(src, [width, height], boxes, points = []) {
  const share = (value, whole) => `${(100 * value) / whole}%`;
  const marks = boxes.map(({ box: [x0, y0, x1, y1], text, colour, faint }) => {
    const style = { left: share(x0, width), top: share(y0, height), "--colour": colour };
    Object.assign(style, { width: share(x1 - x0, width), height: share(y1 - y0, height) });
    const places = [faint && ".faint", y0 < 0.08 * height && ".top", x0 > 0.6 * width && ".right"];
    return h(`span.box${places.filter(Boolean).join("")}`, { style }, text && h("span", text));
  });
  const contacts = points.map(([x, y]) => h("span.contact", { title: "The contact point", style: { left: share(x, width), top: share(y, height) } }));
  return h("div.photo", { style: { "--ratio": width / height } }, h("img", { src, alt: "The photo" }), marks, contacts);
}

export async function api(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body && post).catch(() => {
    throw new Error("The server does not answer. Is affordkit review still running?");
  });
  const data = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(data.error ?? `The server answered ${response.status}. See its terminal.`);
  return data;
}

let fading;
export function toast(text, { failed = false } = {}) {
  Object.assign($("toast"), { textContent: text, hidden: false, className: failed ? "failed" : "" });
  clearTimeout(fading);
  fading = setTimeout(() => ($("toast").hidden = true), failed ? 10000 : 3500);
}

let queue = Promise.resolve();
let unsaved = 0;
/** Decisions are sent one after another, in the order in which they were made. */
export function save(decision) {
  unsaved += 1;
  $("saving").textContent = "Saving…";
  const done = queue.then(decision);
  const ended = (text) => () => --unsaved || ($("saving").textContent = text);
  queue = done.then(ended("Saved"), ended("Not saved"));
  return done;
}
export const settled = () => queue;

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  toast(event.reason.message, { failed: true });
});
