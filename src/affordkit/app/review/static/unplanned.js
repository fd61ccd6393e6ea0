import { $, api, blank, counted, fill, h, save, toast } from "./dom.js";
import * as drafts from "./drafts.js";

const KINDS = {
  word: "Unknown word", wording: "Wording that cannot be read", object: "Unknown object", chain: "No known way",
  absent: "Not in the scene", robot: "Beyond the robot", unclear: "Unclear request", rule: "Refused by a rule", error: "Cannot be tried here",
};
const ADVICE = {
  absent: "The scene lacked something that the goal needs. Mend it only if people meant something else by their words.",
  robot: "The robot lacks a skill, a free hand or the strength. If that is wrong, change its profile.",
  unclear: "The engine asked back. The person's reply goes on from there.",
  rule: "Nothing is drafted against a rule. If it is wrong for your site, override it in your pack.",
  error: "These goals rest on a pack that is not loaded here. Start the review with the robots' --pack files.",
};
const LESSONS = {
  object: "is another name for", kind: "is a kind of", command: "is another word for the command",
  adjective: "is another word for the adjective", task: "is a request to",
};

let log, meanings, chosen = null, asked = 0;
const same = (one, other) => one?.kind === other?.kind && one?.subject === other?.subject;
const named = ({ kind, subject }) => ({ kind, subject });

export async function show() {
  const turn = ++asked;
  fill($("cause"), blank("Asking the logged goals again…", h("progress")));
  const found = await Promise.all([api("unplanned"), api("unplanned/meanings")]).catch((error) => {
    fill($("cause"), blank("The log could not be read", error.message));
  });
  if (!found || turn !== asked) return;
  [log, meanings] = found;
  open(log.causes.find((cause) => same(cause, chosen)) ?? log.causes[0]);
}

function open(cause) {
  chosen = cause;
  fill($("log-summary"), h("b", `${log.logged - log.failing} of ${counted(log.logged, "logged goal")}`), " now get a plan");
  fill($("cause-list"), log.causes.map((each) =>
    h("li", h("button", { onclick: () => open(each), ariaCurrent: each === cause ? "true" : null },
      h("span.times", { title: "How often it was asked" }, each.times),
      h("span", h("b", each.subject), h("span.muted", KINDS[each.kind]))))));
  $("cause-list").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  if (!cause) {
    const how = ["A robot logs the goals that get no plan where ", h("code", "AFFORDKIT_GOAL_LOG=on"), " is set."];
    return fill($("cause"), log.logged ? blank("Every logged goal now gets a plan") : blank("No goals are logged", how));
  }
  const forget = () => save(() => api("unplanned/forget", named(cause))).then(show);
  const proposals = h("div", { id: "proposals", ariaLive: "polite" });
  fill($("cause"),
    h("div.head",
      h("div", h("h1", cause.subject), h("p.muted", `${KINDS[cause.kind]} · ${counted(cause.goals.length, "goal")}, asked ${counted(cause.times, "time")}`)),
      h("button.danger", { id: "forget", onclick: forget }, "Forget these goals")),
    ADVICE[cause.kind] && h("p.card", ADVICE[cause.kind]),
    cause.mendable && mender(cause, proposals),
    proposals,
    h("section.card", h("h2", "The goals"), h("ul.failed-goals", cause.goals.map(({ text, times, labels, hint }) =>
      h("li", h("b", text), times > 1 && ` × ${times}`, h("div.muted", labels.length ? `With ${labels.join(", ")}` : "With no scene"), h("div.muted", hint))))));
}

function mender(cause, proposals) {
  const isWord = ["word", "object"].includes(cause.kind);
  const word = h("input", { id: "word", value: isWord ? cause.subject : cause.goals[0].text, required: true, ariaLabel: "The word or request" });
  const known = h("datalist", { id: "meanings" });
  const offer = () => fill(known, (meanings[lesson.value] ?? []).map((value) => h("option", { value })));
  const lesson = h("select", { id: "lesson", onchange: offer, ariaLabel: "What it is" }, Object.entries(LESSONS).map(([value, text]) => h("option", { value }, text)));
  lesson.value = { word: cause.goals[0].hint.includes("command") ? "command" : "object", object: "kind" }[cause.kind] ?? "task";
  offer();
  const meaning = h("input", { id: "meaning", required: true, autocomplete: "off", placeholder: "in words that the robot knows", ariaLabel: "What it means" });
  meaning.setAttribute("list", known.id);

  async function propose(path, body) {
    form.inert = true;
    fill(proposals, h("p.card", "Drafting, and trying it on the log and the hazard examples… ", h("progress")));
    try {
      const { drafts: found, faults } = await api(`unplanned/${path}`, body);
      const nothing = !found.length && h("p.card.fault", "The model proposed nothing that can be used.");
      fill(proposals, found.map(proposal), nothing, faults.map((text) => h("p.muted", `Dropped: ${text}`)));
      await drafts.count();
    } catch (error) {
      fill(proposals, h("p.card.fault", { role: "alert" }, error.message));
    } finally {
      form.inert = false;
    }
  }
  const onsubmit = (event) => {
    event.preventDefault();
    propose("teach", { word: word.value, lesson: lesson.value, meaning: meaning.value });
  };
  const form = h("form.card", { onsubmit }, h("h2", "Mend it"),
    h("div.lesson", word, lesson, meaning, known, h("button.primary", { id: "try-lesson" }, "Try it")),
    h("div.lesson", h("button", { id: "ask-model", type: "button", disabled: !log.has_model, onclick: () => propose("draft", named(cause)) }, "Draft with the model"),
      h("span.muted", log.has_model ? "The model is sent up to five of these goals, and their scenes' labels." : "To use one, start the review with --llm-url and --llm-model.")));
  return form;
}

/** A draft with a warning is decided only in the Drafts view, where overruling it takes a click of its own. */
function proposal(draft) {
  const accept = async ({ target }) => {
    target.disabled = true;
    await save(() => api(`drafts/${draft.id}/accept`, {})).finally(() => (target.disabled = false));
    toast(`“${draft.card.title}” is accepted.`);
    await Promise.all([show(), drafts.count()]);
  };
  const isClean = draft.status === "pending" && ["ok", "note"].includes(draft.card.level);
  return h("section.card.proposal",
    h("div.head", h("h1", draft.card.title, h(`span.tag.${draft.status}`, draft.status)),
      h("div.actions", h("button.review", { onclick: () => drafts.visit(draft) }, "Open in Drafts"), isClean && h("button.primary", { onclick: accept }, "Accept"))),
    h("div.columns", h("pre", draft.card.text), drafts.findings(draft)));
}

const move = (by) => () => {
  const next = log?.causes[log.causes.indexOf(chosen) + by];
  if (next) open(next);
};
export const keys = { j: move(1), k: move(-1) };
