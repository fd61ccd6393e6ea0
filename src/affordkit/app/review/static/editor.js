import { $, fill, h, percent, toast } from "./dom.js";

const NONE = "none of these";
const CORNERS = { nw: [0, 1], ne: [2, 1], sw: [0, 3], se: [2, 3] };
const LEAST_DRAG = 4;
let lastLabel = "";

/**
 * A photo whose boxes, each {box, label, chance, taught}, can be drawn, moved, resized, named and taken away.
 * `teach({box, label, was})` stores one change. `box` is null to take the box that it `was` away.
 */
export function editor(src, [width, height], boxes, teach) {
  const photo = h("div.photo.editable", { style: { "--ratio": width / height } });
  const image = h("img", { src, alt: "The photo", draggable: false });
  const name = h("input.label", { maxLength: 200, placeholder: "What is it?", autocomplete: "off", ariaLabel: "Label", required: true });
  name.setAttribute("list", $("classes").id);
  const remove = h("button.danger.remove", { type: "button", onclick: () => commit(null) }, "Take away");
  const form = h("form.naming", { onsubmit: (event) => event.preventDefault() ?? commit(chosen.box) }, name, h("button.primary", "Teach"), remove);
  const hint = h("p.muted", "Drag on the photo to draw a box that was missed. Click a box to name, move or resize it.");
  let chosen = null;

  function commit(box) {
    const { was, label } = { was: chosen.was, label: name.value.trim() };
    if (box && !label) return name.focus() ?? toast("Say what it is, then press Enter.");
    if (box) lastLabel = label;
    choose(null);
    if (box || was) return teach({ box, label, was });
  }

  function choose(item, label = item?.label) {
    chosen = item && { was: item.box, ...item, source: item };
    name.value = label ?? "";
    draw();
  }

  function draw() {
    const area = ({ box }) => (box[2] - box[0]) * (box[3] - box[1]);
    const others = boxes.filter((item) => item !== chosen?.source).sort((a, b) => area(b) - area(a));
    fill(photo, image, others.map(mark), chosen && mark(chosen));
    [form.hidden, hint.hidden] = [!chosen, Boolean(chosen)];
  }

  function mark(item) {
    const [x0, y0, x1, y1] = item.box, share = (value, whole) => `${(100 * value) / whole}%`;
    const colour = item === chosen ? "#e8830c" : item.label === NONE ? "#9199a6" : item.taught ? "#13794a" : "#3557d6";
    const style = { left: share(x0, width), top: share(y0, height), width: share(x1 - x0, width), height: share(y1 - y0, height), "--colour": colour };
    const places = [item === chosen && ".chosen", !item.taught && item !== chosen && ".faint", y0 < 0.08 * height && ".top", x0 > 0.6 * width && ".right"];
    const grips = item === chosen && Object.keys(CORNERS).map((corner) => h(`i.${corner}`, { corner }));
    return h(`span.box${places.filter(Boolean).join("")}`, { style, item }, item.label && h("span", item.label, !item.taught && ` ${percent(item.chance)}`), grips);
  }

  const clamp = (value, most) => Math.min(Math.max(value, 0), most);
  function at(event) {
    const shown = photo.getBoundingClientRect();
    return [clamp(((event.clientX - shown.left) / shown.width) * width, width), clamp(((event.clientY - shown.top) / shown.height) * height, height)];
  }

  // Only the chosen box moves, so that a handle can be drawn inside its door's box.
  photo.onpointerdown = (down) => {
    if (down.button) return;
    const [start, item, corner] = [at(down), down.target.closest(".box")?.item, down.target.corner];
    const before = item && item === chosen ? chosen.box : null;
    let dragged = false;
    photo.setPointerCapture(down.pointerId);
    photo.onpointermove = (move) => {
      if (!dragged && Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) < LEAST_DRAG) return;
      if (!dragged && !before) choose({ box: [...start, ...start], was: null }, lastLabel);
      dragged = true;
      chosen.box = shaped(before, corner, start, at(move));
      draw();
    };
    photo.onpointerup = photo.onpointercancel = () => {
      photo.onpointermove = photo.onpointerup = photo.onpointercancel = null;
      if (dragged && before && chosen.was) return commit(chosen.box);
      if (!dragged && !before) choose(item ?? null);
      if (chosen && !chosen.was) name.select();
    };
  };

  function shaped(before, corner, start, now) {
    let box = [...start, ...now];
    if (corner) {
      box = [...before];
      CORNERS[corner].forEach((side, axis) => (box[side] = now[axis]));
    } else if (before) {
      const shift = [width, height].map((most, axis) => clamp(before[axis] + now[axis] - start[axis], most - before[axis + 2] + before[axis]) - before[axis]);
      box = before.map((side, index) => side + shift[index % 2]);
    }
    return [Math.min(box[0], box[2]), Math.min(box[1], box[3]), Math.max(box[0], box[2]), Math.max(box[1], box[3])];
  }

  draw();
  return { element: h("div.editor", h("div.frame", photo), h("div.bar", hint, form)), remove: () => chosen && commit(null), clear: () => choose(null) };
}
