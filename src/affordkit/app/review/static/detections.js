import { askAbout } from "./ask.js";
import { $, api, blank, boxedPhoto, counted, fill, h, save, toast } from "./dom.js";
import { CropMap } from "./map.js";

const NONE = "none of these";
const PALETTE = ["#2f7de1", "#e8830c", "#18a05e", "#d6409f", "#8657e0", "#0aa5b8", "#d93f3f", "#a3a012", "#96613a"];

let crops, labels, hovered = null, started = false, shownProgress;
const skipped = [];
const order = []; // A label keeps its key and its colour for as long as the page is open.
export const map = new CropMap($("map"), { select, hover });

const colourOf = (name) => {
  const place = order.indexOf(name);
  return name === NONE ? "#9199a6" : PALETTE[place] ?? `hsl(${(place * 137) % 360} 45% 55%)`;
};
const nameOf = (crop) => labels.names[labels.label[crop]];
const cropsOf = (name) => [...labels.label.keys()].filter((crop) => nameOf(crop) === name);
const look = () => ({ key: crops.key, skipped });

export async function show() {
  if (!started) await watch();
  else if (labels) update(await api("labels", look()));
}

async function watch() {
  started = true;
  const progress = await api("progress");
  const usable = ["arranging", "ready"].includes(progress.stage);
  const rearranged = progress.stage === "ready" && crops?.rough && !map.busy;
  if (usable && (!crops || rearranged)) {
    crops = { ...(await api("crops")), rough: progress.stage === "arranging" };
    map.points = crops.point;
    update(await api("labels", look()));
    fill($("classes"), crops.classes.map((value) => h("option", { value })));
  }
  [$("board").hidden, $("waiting").hidden] = [!usable, usable];
  // Drawing it anew at every poll would take the button from under the pointer.
  if (!usable && shownProgress !== (shownProgress = `${progress.stage} ${progress.done}`)) fill($("waiting"), waiting(progress));
  if (progress.skipped?.length) {
    const onclick = () => {
      fill($("notice").firstChild, h("h2", "Skipped files"), progress.skipped.map((line) => h("p", line)));
      $("notice").showModal();
    };
    Object.assign($("skipped"), { hidden: false, onclick, textContent: `${counted(progress.skipped.length, "file")} skipped` });
  }
  if (["reading", "searching", "sketching"].includes(progress.stage) || (usable && crops.rough)) setTimeout(watch, usable ? 1000 : progress.stage === "searching" ? 300 : 100);
}

function waiting({ stage, done, total, problem, skipped, looking_for }) {
  const sought = `Looking for: ${looking_for?.join(", ")}.`;
  if (stage === "none") return blank("No images were given", ["Start with ", h("code", "affordkit review FOLDER"), ", or name a video."]);
  if (stage === "failed") return blank("The photos could not be searched", problem);
  if (stage === "empty") {
    return blank("Nothing was found", sought, ["Name other things with ", h("code", "--labels"), " or ", h("code", "--goal"), "."], ...skipped.slice(0, 5));
  }
  if (stage !== "searching") return blank(stage === "reading" ? "Reading the footage" : "Laying out the crops", h("progress"));
  const onclick = (event) => (event.target.disabled = true) && api("enough", {});
  return blank(`Searching photo ${done + 1} of ${total}`, h("progress", { max: total, value: done }), sought,
    "Each photo is searched only once. Drafts and Ask work meanwhile.",
    h("button", { id: "enough", onclick, disabled: !done }, `Start with the ${counted(done, "photo")} done so far`));
}

function update(next) {
  const before = labels && labels.label.map((_, crop) => nameOf(crop));
  labels = next;
  const sizes = new Map(labels.names.map((name) => [name, 0]));
  labels.label.forEach((_, crop) => sizes.set(nameOf(crop), sizes.get(nameOf(crop)) + 1));
  const fresh = labels.names.filter((name) => name !== NONE && sizes.get(name) && !order.includes(name));
  order.push(...fresh.sort((a, b) => sizes.get(b) - sizes.get(a)));
  const colours = labels.names.map(colourOf);
  Object.assign(map, { colours: labels.label.map((n) => colours[n]), taught: new Set(labels.taught), suggested: labels.suggested });
  const changed = before ? [...before.keys()].filter((crop) => before[crop] !== nameOf(crop)) : [];
  if (changed.length) map.flash(changed);
  $("undo").disabled = !labels.can_undo;
  const photos = counted(new Set(crops.photo).size, "photo");
  $("summary").textContent = `${counted(crops.box.length, "crop")} in ${photos}, ${labels.taught.length} taught${crops.rough ? " · refining the layout…" : ""}`;
  fill($("suggested"), labels.suggested.map((crop) => thumbnail(crop, "suggestion")));
  fill($("legend"), [...order, NONE].map((name) => legendRow(name, sizes.get(name) ?? 0)));
  showSelection();
  return changed;
}

function legendRow(name, size) {
  const key = name === NONE ? "0" : order.indexOf(name) < 9 ? String(order.indexOf(name) + 1) : "";
  const taught = labels.taught.filter((crop) => nameOf(crop) === name).length;
  const unknown = labels.unknown.includes(name) && h("span.tag.warning", { title: "No pack knows this, so no plan can use it" }, "not in a pack");
  return h("li",
    h("button.apply", { title: "Give the selection this label", onclick: () => label(name), style: { "--colour": colourOf(name) } },
      h("span.swatch", key), h("span.name", name), unknown),
    h("button.link", { title: "Select them all", onclick: () => select(cropsOf(name)) }, `${taught} / ${size.toLocaleString("en")}`));
}

function thumbnail(crop, kind) {
  const options = { title: nameOf(crop), onclick: () => focus(crop), onmouseenter: () => hover(crop), onmouseleave: () => hover(null) };
  return h(`button.thumbnail.${kind}`, { ...options, style: { "--colour": colourOf(nameOf(crop)) } }, h("img", { src: `api/crops/${crop}`, alt: nameOf(crop) }));
}

function showSelection() {
  const chosen = [...map.selected];
  const crop = chosen.length ? chosen[0] : hovered;
  map.draw();
  if (chosen.length > 1) {
    const sample = chosen.filter((_, place) => place % Math.ceil(chosen.length / 24) === 0);
    return fill($("selection"), h("h2", `${counted(chosen.length, "crop")} selected`, h("span.muted", h("kbd", "esc"), " clear")),
      h("div.sheet", sample.map((each) => thumbnail(each, "member"))));
  }
  if (crop === null) {
    return fill($("selection"), h("h2", "Selection"), h("p.hint", "Click a crop or draw around a cluster, then press a label's number. Similar crops follow at once."));
  }
  const [name, ...size] = crops.photos[crops.photo[crop]];
  const detected = labels.names[crops.detected[crop]];
  const verdict = map.taught.has(crop) ? "taught" : `${labels.chance[crop]}%`;
  fill($("selection"),
    h("h2", h("span.name", nameOf(crop)), h("span.muted", verdict + (detected === nameOf(crop) ? "" : `, detected as ${detected}`))),
    h("div.frame", boxedPhoto(`api/photos/${crops.photo[crop]}`, size, [{ box: crops.box[crop], colour: colourOf(nameOf(crop)) }])),
    h("p.caption", h("span.name", { title: name }, name), h("button.link", { id: "ask-about", onclick: () => askAbout(crops.photo[crop]) }, "Ask about this photo")));
}

function select(chosen, adding = false) {
  const toggled = adding && chosen.length === 1 && map.selected.delete(chosen[0]);
  if (!toggled) map.selected = new Set([...(adding ? map.selected : []), ...chosen]);
  showSelection();
}

let resting;
function hover(crop) {
  $("map").style.cursor = crop === null ? "" : "pointer";
  clearTimeout(resting);
  if (crop === hovered || map.selected.size || !labels) return;
  resting = setTimeout(() => {
    hovered = crop;
    showSelection();
  }, 120);
}

function focus(crop) {
  if (crop === undefined) return;
  select([crop]);
  map.reveal(crop);
}

async function label(name) {
  const chosen = [...map.selected];
  if (!chosen.length) return toast("Select some crops first.");
  const wasSuggested = chosen.length === 1 && labels.suggested.includes(chosen[0]);
  const request = { crops: chosen, label: name };
  map.selected = new Set(); // The answer draws the map anew. Drawing it now too would hold that up.
  await save(async () => {
    const saved = await api("label", { ...look(), ...request }).catch((error) => {
      select(chosen);
      throw error;
    });
    const own = new Set(saved.touched);
    const followers = update(saved).filter((crop) => !own.has(crop)).length;
    const which = own.size < chosen.length ? `the ${own.size} most typical of ${chosen.length} crops` : counted(own.size, "crop");
    toast(name === null ? `Unlabelled ${counted(own.size, "crop")}.` : `Taught ${which} as “${nameOf(saved.touched[0])}”. ${counted(followers, "other")} changed.`);
    if (wasSuggested && !map.selected.size) focus(labels.suggested[0]);
    store();
  });
}

/** The server has kept the label by now. Making it a correction takes longer, and holds nothing up. */
const store = () => api("store", {}).catch(async (error) => {
  toast(error.message, { failed: true });
  update(await api("labels", look()));
});

const undo = () => save(async () => {
  if (!labels?.can_undo) return toast("There is nothing to undo.");
  update(await api("undo", look()));
  select(labels.touched);
  toast(`Undone for ${counted(labels.touched.length, "crop")}.`);
  store();
});

async function skip() {
  skipped.push(...[...map.selected].filter((crop) => labels.suggested.includes(crop)));
  update(await api("labels", look()));
  focus(labels.suggested[0]);
}

const step = (direction) => () => focus(map.selected.size ? map.neighbour([...map.selected].at(-1), direction) : 0);
const next = () => focus(labels.suggested[(labels.suggested.indexOf([...map.selected][0]) + 1) % labels.suggested.length]);

const actions = {
  ...Object.fromEntries([..."123456789"].map((digit) => [digit, () => order[digit - 1] && label(order[digit - 1])])),
  0: () => label(NONE), delete: () => label(null), backspace: () => label(null),
  u: undo, "ctrl+z": undo, n: next, s: skip, f: () => map.fit(), escape: () => select([]), "/": () => $("label-text").focus(),
  "+": () => map.zoom(1.5), "=": () => map.zoom(1.5), "-": () => map.zoom(1 / 1.5),
  arrowleft: step([-1, 0]), arrowright: step([1, 0]), arrowup: step([0, -1]), arrowdown: step([0, 1]),
};
export const keys = Object.fromEntries(Object.entries(actions).map(([key, action]) => [key, () => labels && action()]));

for (const [id, key] of Object.entries({ "zoom-in": "+", "zoom-out": "-", fit: "f", undo: "u" })) $(id).onclick = keys[key];
$("new-label").onsubmit = (event) => {
  event.preventDefault();
  const name = $("label-text").value.trim();
  if (name && map.selected.size) {
    $("label-text").value = "";
    $("map").focus();
  }
  if (name) label(name);
};
