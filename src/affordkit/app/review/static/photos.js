import { askAbout } from "./ask.js";
import { $, api, blank, counted, fill, h, percent, save, settled, toast } from "./dom.js";
import { editor } from "./editor.js";

const NONE = "none of these";
let pages = [], current = 0, editing;

const least = () => Number($("least").value) / 100;
const shown = (page) => page.boxes.filter(({ chance }) => chance >= least());

export async function show() {
  await settled();
  const { stage } = await api("progress");
  pages = stage === "none" ? [] : (await api("album")).pages;
  $("photo-side").hidden = !pages.length;
  if (pages.length) return draw();
  const why = stage === "none" ? "Start with: affordkit review IMAGES" : "They show here once the search under Detections has ended.";
  fill($("page"), blank("No photos yet", why));
}

function draw() {
  const page = pages[(current = Math.min(Math.max(current, 0), pages.length - 1))];
  $("least-shown").textContent = percent(least());
  $("export").href = `api/coco?least=${least()}`;
  fill($("photo-list"), pages.map((each, place) => h("li",
    h("button", { ariaCurrent: each === page ? "true" : null, onclick: () => draw((current = place)) },
      h("span.name", each.name), h("span.muted", shown(each).filter(({ label }) => label !== NONE).length)))));
  $("photo-list").children[current].scrollIntoView({ block: "nearest" });
  editing = editor(`api/photos/${page.number}`, page.size, shown(page), (change) => teach(page, change));
  const hidden = page.boxes.length - shown(page).length;
  fill($("page"),
    h("h2", h("span.name", page.name), h("span.muted", hidden > 0 && `${counted(hidden, "faint one")} hidden`),
      h("button.link", { onclick: () => askAbout(page.number) }, "Ask about this photo")),
    editing.element);
}

const teach = (page, change) => save(() => api("teach", { photo: page.number, ...change }))
  .then(() => toast(change.box ? `Taught a box as “${change.label}”.` : "Took the box away."))
  .finally(show);

const turn = (by) => () => pages.length && draw((current += by));
export const keys = {
  j: turn(1), k: turn(-1), arrowdown: turn(1), arrowup: turn(-1),
  delete: () => editing?.remove(), backspace: () => editing?.remove(), escape: () => editing?.clear(),
};

$("least").oninput = () => draw();
