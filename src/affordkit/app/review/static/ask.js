import { $, api, blank, boxedPhoto, fill, h, percent, save, settled } from "./dom.js";
import { editor } from "./editor.js";
import { graphView } from "./graph.js";

const UPLOAD = "upload";
const MAX_UPLOAD_BYTES = 25e6;
const SURE = 0.5;
const TONES = { solved: "ok", answered: "ok", suggested: "warning", ambiguous: "warning" };
let upload = null, latest = 0, preset = {};

export const askAbout = (photo) => goTo({ photo: String(photo) });
export const askGoal = (goal) => goTo({ goal, photo: "" });

function goTo(values) {
  preset = values;
  location.hash = "ask";
}

/** A question that was asked before is asked again, since labels and packs may have changed. */
export async function show() {
  const { robots, robot, photos, goals } = await api("choices");
  const values = { robot: $("robot").length ? $("robot").value : robot ?? "", photo: $("photo").value, ...preset };
  const option = (value, text) => h("option", { value }, text);
  fill($("robot"), option("", "All skills, two hands"), robots.map((name) => option(name, name)));
  fill($("photo"), option("", "No photo"), upload && option(UPLOAD, upload.name), photos.map((name, number) => option(number, name)));
  for (const [id, value] of Object.entries(values)) $(id).value = value;
  preset = {};
  $("goal").focus();
  if ($("goal").value.trim()) return ask();
  const examples = goals.map((goal) => h("button", { onclick: () => ($("goal").value = goal) && ask() }, goal));
  fill($("answer"), blank("Try a goal", "See the plans, the ways that were ruled out, and the knowledge behind them.",
    "Your labels and accepted drafts count at once.", h("span.examples", examples)));
}

async function ask() {
  const [turn, photo] = [++latest, $("photo").value];
  const source = photo === UPLOAD ? { upload: upload.data } : photo ? { photo: Number(photo) } : {};
  $("answer").ariaBusy = "true";
  fill($("answer"), blank(photo ? "Looking at the photo…" : "Planning…", h("progress"), photo && "The first time, the detector is loaded and learns your new labels."));
  await settled();
  const view = await api("ask", { goal: $("goal").value, robot: $("robot").value || null, ...source }).then(
    (result) => answerView(result, photo === UPLOAD ? upload.url : `api/photos/${photo}`, source),
    (error) => blank("That could not be asked", error.message),
  );
  if (turn === latest) fill($("answer"), view).ariaBusy = "false";
}

function answerView({ answer, steps, graph, size }, src, source) {
  const [picture, used] = [h("div"), graph.nodes.length > 0 && graphView(graph)];
  const plans = answer.plans.map((plan, number) => planView(plan, steps[number], number, () => choose(number)));
  function choose(number) {
    plans.forEach((plan, other) => (plan.ariaPressed = String(other === number)));
    const points = (answer.plans[number]?.steps ?? []).map(({ point }) => point).filter(Boolean);
    if (size) fill(picture, h("div.frame.large", boxedPhoto(src, size, boxes(answer, answer.plans[number]), points)));
    if (used) used.highlight(number);
  }
  choose(0);
  function correct() {
    const seen = (answer.scene?.objects ?? []).filter(({ box }) => box).map(({ box, label, confidence }) => ({ box, label, chance: confidence }));
    fill(picture, editor(src, size, seen, (change) => save(() => api("teach", { ...source, ...change })).then(ask)).element);
  }
  const likelihood = answer.plans[0]?.probability ?? 1;
  const [tone, status] = likelihood < SURE ? ["warning", `solved, but only ${percent(likelihood)} likely`] : [TONES[answer.status] ?? "error", answer.status.replaceAll("_", " ")];
  const list = (id, title, items) => items.length > 0 && h("section.card", { id }, h("h2", title), h("ul.rows", items.map((item) => h("li", item))));
  const side = [
    size && h("section.card", h("h2", "Where to act", h("button.link", { id: "correct", onclick: correct }, "Correct what was seen")), picture),
    list("rejected", "Ruled out", answer.rejected.map(({ object, reason, detail, remedy }) =>
      [h("b", object), h("span.tag.error", reason.replaceAll("_", " ")), h("p", detail), h("p.muted", `To allow it: ${remedy}`)])),
  ].filter(Boolean);
  return [
    h("h1", h(`span.tag.${tone}`, { id: "status" }, status), answer.reading),
    h(side.length ? "div.columns" : "div", h("div", plans,
      list("hints", "What would help", answer.hints),
      list("hints", "Reply", answer.reply ? [answer.reply] : []),
      !plans.length && list("candidates", "Candidates", answer.candidates.map(({ object, score, evidence }) =>
        [h("b", object), h("span.tag", score.toFixed(2)), evidence.slice(0, 2).map(({ text, source }) => h("p.muted", `${text} (${source})`))]))),
    side.length > 0 && h("div", side)),
    used && h("section.card", h("h2", "The part of the graph that was used", h("span.muted", "the chosen plan is highlighted")), used.element),
  ];
}

function planView(plan, steps, number, onclick) {
  const figure = (name, value, title) => h("span", { title }, h("b", percent(value)), ` ${name}`);
  const risks = plan.risks.map(({ probability, makes }) => `Risk of ${percent(probability)}: ` + Object.entries(makes)
    .flatMap(([name, states]) => Object.entries(states).map(([state, value]) => `${name} ${value ? "" : "not "}${state}`)).join(", "));
  return h("button.card.plan", { onclick },
    h("span.title", h("b", `${number + 1}. ${plan.means.join(", ") || (steps.length ? "Plan" : "Nothing to do")}`),
      h("span.figures", figure("overall", plan.probability, "That every step works and every assumption is true"),
        figure("works", plan.success, "Given the assumptions"),
        plan.confidence < 1 && figure("seen", plan.confidence, "How sure the detector is"),
        figure("trusted", plan.trust, "How far the knowledge is trusted"))),
    h("ol.steps", steps.map((text) => h("li", text))),
    [plan.assumes.length > 0 && `Assumes ${plan.assumes.join("; ")}`, ...risks].map((text) => text && h("span.muted", text)));
}

function boxes(answer, plan) {
  const acted = new Map();
  plan?.steps.forEach(({ box, verb }, number) => box && acted.set(String(box), { box, texts: [...(acted.get(String(box))?.texts ?? []), `${number + 1} ${verb}`] }));
  const others = (answer.scene?.objects ?? []).filter(({ box }) => box && !acted.has(String(box)));
  return [
    ...others.map(({ box, id }) => ({ box, text: id, colour: "#667085", faint: true })),
    ...[...acted.values()].reverse().map(({ box, texts }) => ({ box, text: texts.join(", "), colour: "#3557d6" })),
  ];
}

$("question").onsubmit = (event) => {
  event.preventDefault();
  ask();
};
$("robot").onchange = $("photo").onchange = () => $("goal").value.trim() && ask();
$("choose-file").onclick = () => $("upload").click();
$("upload").onchange = async () => {
  const [file] = $("upload").files;
  if (!file) return;
  if (file.size > MAX_UPLOAD_BYTES) throw new Error(`A photo has at most ${MAX_UPLOAD_BYTES / 1e6} MB.`);
  const reader = new FileReader();
  await new Promise((loaded) => Object.assign(reader, { onloadend: loaded }).readAsDataURL(file));
  if (upload) URL.revokeObjectURL(upload.url);
  upload = { name: file.name, url: URL.createObjectURL(file), data: reader.result.split(",").at(-1) };
  preset = { photo: UPLOAD };
  await show();
};
