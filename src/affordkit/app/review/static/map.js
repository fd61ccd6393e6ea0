// The canvas: every crop is a dot, and as many as fit without overlap are also shown as pictures.

const MARGIN = 64;
const LOADING_AT_ONCE = 3; // The browser's other connections stay free for decisions.
const ROUND_DOTS = 1500; // Squares are drawn several times as fast.
const CELL = 4;
const CLICK = 5;
const css = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);

function inPolygon([x, y], corners) {
  let inside = false;
  corners.forEach(([x1, y1], i) => {
    const [x0, y0] = corners.at(i - 1);
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) inside = !inside;
  });
  return inside;
}

export class CropMap {
  points = [];
  colours = [];
  taught = new Set();
  suggested = [];
  selected = new Set();
  #view = { zoom: 1, x: 0.5, y: 0.5 };
  #width = 0;
  #height = 0;
  #pictures = new Map();
  #copies = new Map();
  #tiles = [];
  #loading = 0;
  #drag = null;
  #frame = 0;
  #flash = { crops: [], until: 0 };

  /** `on` has select(crops, adding) and hover(crop or null). */
  constructor(canvas, on) {
    Object.assign(this, { canvas, on });
    new ResizeObserver(() => {
      [this.#width, this.#height] = [canvas.clientWidth, canvas.clientHeight];
      this.draw();
    }).observe(canvas);
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = (event) => this.#release(event);
    canvas.onpointercancel = () => (this.#drag = null);
    canvas.onpointerleave = () => on.hover(null);
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), [event.offsetX, event.offsetY]);
    }, { passive: false });
  }

  get busy() {
    return this.#drag !== null;
  }

  get #spans() {
    const sides = [this.#width, this.#height];
    return sides.map((side) => Math.max(side - 2 * MARGIN - 30, 1) * this.#view.zoom);
  }

  /** Where each crop is on the canvas. */
  places() {
    const [[across, down], { x, y }] = [this.#spans, this.#view];
    const [left, top] = [this.#width / 2, this.#height / 2];
    return this.points.map(([u, v]) => [left + (u - x) * across, top + (v - y) * down]);
  }

  zoom(factor, around) {
    const [before, view] = [this.#spans, this.#view];
    view.zoom = Math.min(Math.max(view.zoom * factor, 0.7), 200);
    if (around) {
      view.x += (around[0] - this.#width / 2) * (1 / before[0] - 1 / this.#spans[0]);
      view.y += (around[1] - this.#height / 2) * (1 / before[1] - 1 / this.#spans[1]);
    }
    this.draw();
  }

  fit() {
    this.#view = { zoom: 1, x: 0.5, y: 0.5 };
    this.draw();
  }

  reveal(crop) {
    if (!this.#visible(this.places()[crop], -20)) [this.#view.x, this.#view.y] = this.points[crop];
    this.draw();
  }

  /** The nearest crop in a direction. */
  neighbour(crop, [dx, dy]) {
    const places = this.places();
    const costs = places.map(([x, y]) => {
      const [u, v] = [x - places[crop][0], y - places[crop][1]];
      return u * dx + v * dy > 0 ? u * dx + v * dy + 2 * Math.abs(u * dy - v * dx) : Infinity;
    });
    return costs.reduce((best, cost, other) => (cost < costs[best] ? other : best), crop);
  }

  flash(crops) {
    this.#flash = { crops, until: performance.now() + 700 };
    this.draw();
  }

  draw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#width) this.#paint();
    });
  }

  #visible([x, y], slack) {
    return x > -slack && y > -slack && x < this.#width + slack && y < this.#height + slack;
  }

  #paint() {
    const { canvas } = this;
    const size = [this.#width, this.#height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    const pen = canvas.getContext("2d");
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.#width, this.#height);
    const places = this.places();
    const shown = [...places.keys()].filter((crop) => this.#visible(places[crop], 50));
    const [ink, paper, accent] = ["--text", "--panel", "--accent"].map(css);
    const side = 8 * Math.round(Math.min(Math.max(125 / Math.sqrt(shown.length + 1), 6), 11));
    const dimmed = (crop) => (this.selected.size > 1 && !this.selected.has(crop) ? 0.3 : 1);
    this.#tiles = this.#chooseTiles(shown, places, side);
    let colour, alpha;
    for (const crop of shown) {
      const [x, y] = places[crop];
      if (colour !== this.colours[crop]) pen.fillStyle = colour = this.colours[crop];
      if (alpha !== dimmed(crop)) pen.globalAlpha = alpha = dimmed(crop);
      if (shown.length > ROUND_DOTS) {
        pen.fillRect(Math.round(x) - 2, Math.round(y) - 2, 4, 4);
      } else {
        pen.beginPath();
        pen.arc(x, y, 3.5, 0, 7);
        pen.fill();
      }
    }
    for (const { crop, x, y } of this.#tiles.toReversed()) {
      const picture = this.#scaled(crop, side - 6);
      const plate = (grow, colour) => {
        pen.fillStyle = colour;
        pen.beginPath();
        pen.roundRect(x - side / 2 - grow, y - side / 2 - grow, side + 2 * grow, side + 2 * grow, 4 + grow);
        pen.fill();
      };
      pen.globalAlpha = dimmed(crop);
      if (this.selected.has(crop)) [[4, ink], [2, paper]].forEach((ring) => plate(...ring));
      plate(0, this.colours[crop]);
      if (picture) pen.drawImage(picture, x - side / 2 + 3, y - side / 2 + 3, side - 6, side - 6);
      const mark = this.taught.has(crop) ? "✓" : this.suggested.includes(crop) ? "?" : "";
      if (mark) this.#badge(pen, mark, [x + side / 2 - 3, y - side / 2 + 3], mark === "?" ? accent : ink, paper);
    }
    pen.globalAlpha = 1;
    this.#paintFlash(pen, places);
    if (this.#drag?.lasso) {
      const outline = new Path2D(`M${this.#drag.lasso.join("L")}Z`);
      Object.assign(pen, { strokeStyle: accent, fillStyle: accent, lineWidth: 1.5 });
      pen.stroke(outline);
      pen.globalAlpha = 0.1;
      pen.fill(outline, "evenodd");
      pen.globalAlpha = 1;
    }
  }

  #badge(pen, mark, [x, y], colour, paper) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: paper, lineWidth: 3, font: "bold 11px system-ui" });
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    pen.beginPath();
    pen.arc(x, y, 8, 0, 7);
    pen.stroke();
    pen.fill();
    pen.fillStyle = paper;
    pen.fillText(mark, x, y + 1);
  }

  #paintFlash(pen, places) {
    const left = (this.#flash.until - performance.now()) / 700;
    if (left <= 0 || matchMedia("(prefers-reduced-motion)").matches) return;
    [pen.globalAlpha, pen.lineWidth] = [left, 2];
    for (const crop of this.#flash.crops.slice(0, 100)) {
      pen.strokeStyle = this.colours[crop];
      pen.beginPath();
      pen.arc(...places[crop], 22 - 16 * left, 0, 7);
      pen.stroke();
    }
    pen.globalAlpha = 1;
    this.draw();
  }

  /** A lone selected crop and the suggested ones always get a picture. The taught come next. */
  #chooseTiles(shown, places, side) {
    const always = new Set([...(this.selected.size === 1 ? this.selected : []), ...this.suggested]);
    const [tiles, reach, stride] = [[], Math.ceil((side + 4) / CELL), Math.ceil(this.#width / CELL) + 128];
    const taken = new Uint8Array(stride * (Math.ceil(this.#height / CELL) + 128));
    for (const crop of [...always, ...[...this.taught, ...shown].filter((crop) => !always.has(crop))]) {
      if (!this.#visible(places[crop], 50)) continue;
      const [x, y] = [Math.round(places[crop][0]), Math.round(places[crop][1])];
      const cell = (Math.round(y / CELL) + 64) * stride + Math.round(x / CELL) + 64;
      if (taken[cell] && !always.has(crop)) continue;
      tiles.push({ crop, x, y, side });
      for (let row = -reach; row <= reach; row++) taken.fill(1, cell + row * stride - reach, cell + row * stride + reach + 1);
    }
    return tiles;
  }

  #picture(crop) {
    if (!this.#pictures.has(crop) && this.#loading < LOADING_AT_ONCE) this.#load(crop);
    return this.#pictures.get(crop);
  }

  /** Scaling hundreds of pictures at every paint is slow without a GPU, so each is kept at its present size. */
  #scaled(crop, side) {
    const [picture, pixels] = [this.#picture(crop), Math.round(side * devicePixelRatio)];
    if (picture && this.#copies.get(crop)?.width !== pixels) {
      const copy = new OffscreenCanvas(pixels, pixels);
      Object.assign(copy.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(picture, 0, 0, pixels, pixels);
      this.#copies.get(crop)?.close();
      this.#copies.set(crop, copy.transferToImageBitmap());
    }
    return this.#copies.get(crop);
  }

  #load(crop) {
    const image = new Image();
    this.#loading += 1;
    this.#pictures.set(crop, null);
    image.onload = image.onerror = () => {
      this.#loading -= 1;
      if (image.naturalWidth) this.#pictures.set(crop, image);
      const next = this.#tiles.find((tile) => !this.#pictures.has(tile.crop));
      if (next) this.#load(next.crop);
      if (!next || this.#pictures.size % 40 === 0) this.draw();
    };
    image.src = `api/crops/${crop}`;
  }

  #at(x, y) {
    const tile = this.#tiles.find((t) => Math.abs(t.x - x) <= t.side / 2 && Math.abs(t.y - y) <= t.side / 2);
    const crop = tile?.crop ?? this.places().findIndex((place) => Math.hypot(place[0] - x, place[1] - y) < 6);
    return crop < 0 ? null : crop;
  }

  #press(event) {
    const start = [event.offsetX, event.offsetY];
    this.canvas.setPointerCapture(event.pointerId);
    this.#drag = { start, last: start, far: false, lasso: event.button || event.altKey ? null : [start] };
  }

  #move({ offsetX: x, offsetY: y }) {
    const drag = this.#drag;
    if (!drag) return this.on.hover(this.#at(x, y));
    drag.far ||= Math.hypot(x - drag.start[0], y - drag.start[1]) > CLICK;
    if (drag.lasso) drag.lasso.push([x, y]);
    else {
      this.#view.x -= (x - drag.last[0]) / this.#spans[0];
      this.#view.y -= (y - drag.last[1]) / this.#spans[1];
    }
    drag.last = [x, y];
    this.draw();
  }

  #release(event) {
    const { lasso, far, start } = this.#drag ?? {};
    this.#drag = null;
    if (!lasso) return;
    const places = this.places();
    const crops = far ? [...places.keys()].filter((crop) => inPolygon(places[crop], lasso)) : [this.#at(...start)];
    this.on.select(crops.filter((crop) => crop !== null), event.shiftKey);
  }
}
