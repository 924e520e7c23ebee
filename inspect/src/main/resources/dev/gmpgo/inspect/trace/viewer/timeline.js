// Draws the whole run: a lane for each P or M, and under them the charts. Its cost is by the pixel.

const GUTTER = 44;
const AXIS_HEIGHT = 18;
const LANES_HEIGHT = 220;
const CHART_HEIGHT = 36;
const CHARTS = {alive: 'goroutines', threads: 'threads', global: 'in the global queue', local: 'in the queues of Ps'};

function duration(nanos) {
  const units = ['ns', 'µs', 'ms', 's'];
  const unit = Math.min(3, Math.floor(Math.log10(Math.max(nanos, 1)) / 3));
  return +(nanos / 1000 ** unit).toPrecision(4) + units[unit];
}

class Timeline {
  constructor(history, plot, jump) {
    Object.assign(this, {history, plot, lanesBy: 'p', followed: null, index: 0});
    this.canvas = plot.querySelector('canvas');
    this.peaks = {};
    for (const name in CHARTS) this.peaks[name] = history.series[name].reduce((a, b) => Math.max(a, b), 0);
    this.setAxis('step');
    this.listen(jump);
  }

  /** The axis is of event indices, or of nanoseconds. */
  setAxis(axis) {
    this.byTime = axis === 'time';
    this.from = 0;
    this.span = this.whole = Math.max(1, this.position(this.history.trace.length));
  }

  position(index) {
    const {times} = this.history.trace;
    return this.byTime ? times[Math.min(index, times.length - 1)] : index;
  }

  x(index) {
    return GUTTER + ((this.position(index) - this.from) / this.span) * (this.width - GUTTER - 2);
  }

  positionAt(x) {
    return this.from + ((x - GUTTER) / (this.width - GUTTER - 2)) * this.span;
  }

  /** The last event at or before a pixel. */
  indexAt(x) {
    const position = this.positionAt(x);
    return Math.max(0, search(this.history.trace.length, i => this.position(i) > position) - 1);
  }

  show(from, span) {
    this.span = Math.min(this.whole, Math.max(span, 8));
    this.from = Math.min(Math.max(from, 0), this.whole - this.span);
    this.draw();
  }

  zoom(factor, around = this.position(this.index)) {
    factor = Math.max(factor, 8 / this.span);
    this.show(around - (around - this.from) * factor, this.span * factor);
  }

  listen(jump) {
    const xOf = event => event.clientX - this.plot.getBoundingClientRect().left;
    let drag = null;
    this.plot.addEventListener('wheel', event => {
      event.preventDefault();
      this.zoom(event.deltaY > 0 ? 1.4 : 1 / 1.4, this.positionAt(xOf(event)));
    });
    this.plot.addEventListener('pointerdown', event => {
      drag = {x: xOf(event), moved: false};
      this.plot.setPointerCapture(event.pointerId);
    });
    this.plot.addEventListener('pointermove', event => {
      if (!drag || (!drag.moved && Math.abs(xOf(event) - drag.x) < 4)) return;
      this.show(this.from + this.positionAt(drag.x) - this.positionAt(xOf(event)), this.span);
      drag = {x: xOf(event), moved: true};
    });
    this.plot.addEventListener('pointerup', event => {
      if (drag && !drag.moved) jump(this.indexAt(xOf(event)));
      drag = null;
    });
    addEventListener('resize', () => this.draw());
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.draw());
  }

  /** Moves the cursor, and the view if the cursor has left it. */
  point(index) {
    this.index = index;
    const position = this.position(index);
    if (position < this.from || position > this.from + this.span) this.show(position - this.span / 2, this.span);
    this.placeCursor();
  }

  placeCursor() {
    const x = this.x(this.index);
    this.plot.querySelector('#cursor').style.left = `${x < GUTTER ? -9 : x}px`;
  }

  draw() {
    const lanes = this.history.lanes[this.lanesBy].map((lane, id) => [id, lane]).filter(Boolean);
    const laneHeight = Math.max(2, Math.min(24, LANES_HEIGHT / lanes.length));
    const charts = Object.keys(CHARTS).filter(name => name !== 'local' || this.history.trace.model === 'G-M-P');
    const height = AXIS_HEIGHT + lanes.length * laneHeight + charts.length * CHART_HEIGHT + 6;
    this.width = this.plot.clientWidth;
    this.canvas.width = this.width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    const style = getComputedStyle(this.plot);
    this.colour = name => style.getPropertyValue('--' + name).trim();
    this.pen = this.canvas.getContext('2d');
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.font = '11px system-ui, sans-serif';
    this.pen.textBaseline = 'middle';
    this.drawAxis();
    const labelEvery = Math.ceil(13 / laneHeight);
    lanes.forEach(([id, lane], row) => {
      const top = AXIS_HEIGHT + row * laneHeight;
      if (row % labelEvery === 0) this.text(this.lanesBy.toUpperCase() + id, 0, top + laneHeight / 2, 'ink');
      this.drawLane(lane, top, laneHeight > 6 ? laneHeight - 2 : laneHeight);
    });
    const columns = Array.from({length: this.width - GUTTER + 1}, (_, i) => this.indexAt(GUTTER + i));
    charts.forEach((name, row) => this.drawChart(name, columns, height - (charts.length - row) * CHART_HEIGHT));
    this.placeCursor();
  }

  text(text, x, y, colour) {
    this.pen.fillStyle = this.colour(colour);
    this.pen.fillText(text, x, y);
  }

  box(x, y, width, height, fill) {
    this.pen.fillStyle = fill;
    this.pen.fillRect(x, y, width, height);
  }

  drawAxis() {
    const {steps} = this.history;
    for (let x = GUTTER; x < this.width - 80; x += 110) {
      const index = this.indexAt(x);
      const step = search(steps.length, i => steps[i] >= index) + 1;
      this.box(x, 2, 1, AXIS_HEIGHT - 4, this.colour('line'));
      this.text(this.byTime ? duration(this.positionAt(x)) : `step ${counted(step)}`, x + 4, 8, 'faint');
    }
  }

  drawLane({starts, ends, gs, calls}, top, height) {
    this.box(GUTTER, top, this.width - GUTTER, height, this.colour('well'));
    const firstPast = x => search(ends.length, i => this.x(ends[i]) >= x);
    for (let i = firstPast(GUTTER); i < starts.length && this.x(starts[i]) <= this.width; ) {
      const g = this.history.goroutines[gs[i]];
      const left = Math.max(GUTTER, this.x(starts[i]));
      const width = Math.max(1, Math.min(this.width, this.x(ends[i])) - left - 1);
      const fill = `G${g.id}` === this.followed ? this.colour('now')
        : calls[i] ? 'hsl(0 0% 55%)' : `hsl(${g.hue} 60% 62%)`;
      this.box(left, top, width, height, fill);
      const label = [`G${g.id} ${calls[i] ? 'in a blocking call' : g.function}`, `G${g.id}`]
        .find(text => height > 11 && width > 14 && this.pen.measureText(text).width < width - 2);
      if (label) {
        this.pen.fillStyle = '#10141c';
        this.pen.fillText(label, left + 2, top + height / 2 + 1);
      }
      i = Math.max(i + 1, firstPast(left + width + 1));
    }
  }

  /** Each pixel shows the greatest value that it covers. */
  drawChart(name, columns, top) {
    const values = this.history.series[name], peak = this.peaks[name];
    const room = CHART_HEIGHT - 16, base = top + CHART_HEIGHT - 1;
    this.text(`${CHARTS[name]} (at most ${counted(peak)})`, GUTTER, top + 9, 'faint');
    this.box(GUTTER, base, this.width - GUTTER, 1, this.colour('line'));
    this.pen.fillStyle = this.colour('accent');
    for (let column = 0; column < columns.length - 1; column++) {
      let most = 0;
      for (let i = columns[column]; i <= columns[column + 1]; i++) most = Math.max(most, values[i]);
      const height = most && Math.max(1, (room * most) / peak);
      this.pen.fillRect(GUTTER + column, base - height, 1, height);
    }
  }
}

