import * as ask from "./ask.js";
import * as detections from "./detections.js";
import { $, api } from "./dom.js";
import * as drafts from "./drafts.js";
import * as photos from "./photos.js";
import * as unplanned from "./unplanned.js";

const views = { detections, photos, unplanned, drafts, ask };
let current;

function route() {
  const name = location.hash.slice(1);
  current = Object.hasOwn(views, name) ? name : "detections";
  for (const other of Object.keys(views)) {
    $(other).hidden = other !== current;
    $(`tab-${other}`).ariaCurrent = other === current ? "page" : null;
  }
  return views[current].show();
}

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  if (event.target.matches("input, textarea, select")) {
    if (event.key === "Escape") event.target.blur();
  } else if (!event.altKey && !$("notice").open) {
    const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
    const action = views[current]?.keys?.[key];
    if (action) {
      event.preventDefault();
      action(event);
    }
  }
});

async function start() {
  if (!location.hash && (await api("progress")).stage === "none") history.replaceState(null, "", "#drafts");
  await route();
  await drafts.count();
}
start();
