import { askGoal } from "./ask.js";
import { $, api, blank, fill, h, percent, save, toast } from "./dom.js";

const STATUSES = ["pending", "accepted", "rejected", "retracted"];
const SIGNS = { ok: "✓", note: "i", warning: "!", error: "×" };
const KINDS = { lint: "Loads", runs: "Trial run", goal: "Its goal", duplicate: "Duplicates", contradiction: "Contradictions", override: "Overrides", reach: "Reach", alone: "Other packs", rejected: "Rejected before", examples: "Example questions", log: "Logged goals", hazards: "Hazards" };

let rows = [], destination, filter = "pending", wanted = null, draft = null;
const edits = new Map(); // Unsaved text survives a look at another draft or view.
const listed = () => rows.filter((row) => row.status === filter);

export async function count() {
  ({ drafts: rows, destination } = await api("drafts"));
  const pending = rows.filter((row) => row.status === "pending").length;
  Object.assign($("pending"), { textContent: pending, hidden: !pending });
}

export async function show() {
  await count();
  await open((listed().find((row) => row.id >= wanted) ?? listed().at(-1))?.id ?? null);
}

export function visit({ id, status }) {
  [filter, wanted] = [status, id];
  location.hash = "drafts";
}

async function open(id) {
  [wanted, draft] = [id, null];
  showList();
  if (id === null) {
    const how = ["Ask a language model for some with ", h("code", "affordkit draft WHAT --llm-url URL --llm-model NAME")];
    return fill($("draft"), blank(`No ${filter} drafts`, filter === "pending" ? how : "Decisions appear here."));
  }
  fill($("draft"), blank("Trying the draft…", h("progress")));
  await api(`drafts/${id}`).then(
    (found) => wanted === id && showDraft(found),
    (error) => wanted === id && fill($("draft"), blank("The draft could not be tried", error.message)),
  );
}

function showList() {
  fill($("filters"), STATUSES.map((status) => {
    const onclick = () => ([filter, wanted] = [status, null]) && show();
    const size = rows.filter((row) => row.status === status).length;
    return h("button", { id: `filter-${status}`, onclick, ariaPressed: String(status === filter) }, h("b", size), status);
  }));
  fill($("draft-list"), listed().map((row) =>
    h("li", h("button", { onclick: () => open(row.id), ariaCurrent: row.id === wanted ? "true" : null },
      h(`span.sign.${row.level}`, { title: row.level }, SIGNS[row.level]),
      h("span", h("b", row.title), h("span.muted", `${row.kind} · ${row.topic}`))))));
  $("draft-list").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

function showDraft(found) {
  draft = found;
  rows = rows.map((row) => (row.id === draft.id ? { ...row, level: draft.card.level, title: draft.card.title } : row));
  showList();
  const { card } = draft;
  const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const review = draft.reviewed_by && `${draft.status} by ${draft.reviewed_by}, ${when(draft.reviewed_on)}${draft.reason && `: ${draft.reason}`}`;
  const editing = edits.has(draft.id) && draft.status === "pending";
  fill($("draft"),
    h("div.head",
      h("div", h("h1", card.title, h(`span.tag.${draft.status}`, draft.status)),
        h("p.muted", [`Draft ${draft.id} by ${draft.model}, ${when(draft.drafted_on)}`, draft.edited && "edited", review].filter(Boolean).join(" · "))),
      !editing && h("div.actions", actions())),
    draft.status === "pending" && h("p.where", "No plan uses this until you accept it into ", h("code", destination)),
    draft.status === "accepted" && h("p.where", "In force for every robot that loads ", h("code", draft.destination)),
    h("div.columns",
      h("div", editing ? editor() : [
        card.chains.map(chain),
        card.prohibitions.map((text) => h("section.card", h("h2", "Prohibition"), h("p.ban", text))),
        card.side_effects.map((text) => h("section.card", h("h2", "Side effect"), h("p", text))),
        card.vocabulary.length > 0 && h("section.card", h("h2", "New to the graph"), h("dl", card.vocabulary.map(([name, kind, text]) =>
          [h("dt", name), h("dd", h(`span.tag.${kind}`, kind), " ", text)]))),
        h("details.card", h("summary", "As it is written in the pack"), h("pre", card.text))],
        draft.conversation.length > 0 && h("details.card", h("summary", "Prompt and replies"), draft.conversation.map(({ role, content }) => [h("h3", role), h("pre", content)]))),
      h("div",
        h("section.card", { id: "findings" }, h("h2", "What the engine found"), findings(draft)),
        draft.conversation.length > 0 && h("section.card", h("h2", "Evidence given to the model"), draft.evidence.length
          ? draft.evidence.map(({ text, source }) => h("blockquote", text, h("cite", source)))
          : h("p.muted", "None: the fact store had nothing on this topic. ", h("code", "affordkit ingest"), " fills it.")))));
}

export function findings(tried) {
  const groups = new Map();
  for (const { level, kind, text } of tried.findings) {
    const key = `${level} ${kind}`;
    groups.set(key, { level, kind, texts: [...(groups.get(key)?.texts ?? []), text] });
  }
  const lines = (text) => text.replaceAll(" > ", " → ").split(/\. (?=With it: |Without(?: it)?: )/).map((line, n) => h(n ? "div.muted" : "div", line));
  return h("ul.findings", [...groups.values()].map(({ level, kind, texts }) =>
    h("li", h(`span.sign.${level}`, { title: level }, SIGNS[level]), h("div", h("b", KINDS[kind]), texts.map((text) => h("div.finding", lines(text)))))));
}

function chain({ name, roles, remarks, needs, steps, outcomes }) {
  const stage = (title, ...content) => h("div.stage", h("span.muted", title), h("div", content));
  return h("section.card.chain", h("h2", draft.goal ? `To “${draft.goal}”` : name),
    roles.length > 0 && stage("Where", roles.map((text) => h("span.chip.object", text))),
    needs.length > 0 && stage("If", needs.map((text) => h("span.chip", text))),
    stage("Do", h("ol.steps", steps.map((text) => h("li", text)))),
    outcomes.map(([chance, effects], n) => stage(n ? "Or else" : "Then", effects.map((text) => h("span.chip.effect", text)), h("span.muted", `${percent(chance)} of the time`))),
    remarks.length > 0 && stage("Also", remarks.map((text) => h("span.chip", text))));
}

function actions() {
  const button = (id, text, onclick, more = {}) => h("button", { id, onclick, ...more }, text);
  const reason = h("input", { id: "reason", placeholder: "Reason (optional)", maxLength: 1000, ariaLabel: "Reason" });
  const close = (verb) => () => decide(verb, { reason: reason.value });
  if (draft.status === "accepted") {
    return [reason, button("retract", "Retract", close("retract"), { className: "danger" }), draft.goal && button("try", "Try its goal", () => askGoal(draft.goal))];
  }
  if (draft.status !== "pending") return button("reopen", "Reopen", () => decide("reopen", {}));
  const force = draft.card.level === "warning";
  const accept = { className: force ? "caution" : "primary", disabled: draft.card.level === "error" };
  return [
    reason, button("reject", "Reject", close("reject"), { className: "danger" }),
    button("edit", "Edit", () => edits.set(draft.id, draft.card.text) && (showDraft(draft), $("editor").focus())),
    button("accept", force ? "Accept despite warnings" : "Accept", () => decide("accept", { force }), accept),
  ];
}

function editor() {
  const { id } = draft;
  const text = h("textarea", { id: "editor", value: edits.get(id), rows: 18, spellcheck: false, ariaLabel: "The entries", oninput: () => edits.set(id, text.value) });
  const fault = h("p.fault", { id: "edit-fault", role: "alert" });
  const keep = async (event) => {
    event.target.disabled = true;
    try {
      const edited = await save(() => api(`drafts/${id}/edit`, { text: text.value }));
      edits.delete(id);
      if (wanted === id) showDraft(edited);
    } catch (error) {
      fault.textContent = error.message;
      event.target.disabled = false;
    }
  };
  return h("section.card", h("h2", "Edit the entries"), text, fault, h("div.actions",
    h("button", { onclick: () => edits.delete(id) && showDraft(draft) }, "Cancel"), h("button.primary", { id: "keep", onclick: keep }, "Save and try again")));
}

async function decide(verb, body) {
  const { id } = draft;
  $("draft").querySelectorAll("button").forEach((button) => (button.disabled = true));
  try {
    const decided = await save(() => api(`drafts/${id}/${verb}`, body));
    toast(`“${decided.card.title}” is ${decided.status}.`);
  } finally {
    await show();
  }
}

const move = (by) => () => {
  const next = listed()[listed().findIndex((row) => row.id === wanted) + by];
  if (next) open(next.id);
};
// A held key must not run through the list, and overruling a warning takes a click.
const press = (selector) => (event) => event.repeat || document.querySelector(selector)?.click();
export const keys = { j: move(1), k: move(-1), a: press("#accept.primary"), e: press("#edit"), r: press("#reject") };
