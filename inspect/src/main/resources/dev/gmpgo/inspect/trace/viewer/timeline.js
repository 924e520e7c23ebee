// Draws the whole run: a lane for each P or M, and under them the charts. Its cost is by the pixel.

// In rem.
const GUTTER = 9;
const ROW_HEIGHT = 1.15;
const LANE_HEIGHT = 1.35;
const LANES_HEIGHT = 8;
const CHART_HEIGHT = 1.45;

const CHARTS = {alive: 'goroutines', threads: 'threads', global: 'global queue', local: 'queued on Ps'};
const FUNCTIONS_NAMED = 5;
const CALL_COLOUR = 'hsl(0 0% 60%)';
const runColour = hue => `hsl(${hue} 55% 66%)`;

class Timeline {
  lanesBy = 'p';
  followed = null;
  index = 0;

  constructor(history, landmarks, jump) {
    Object.assign(this, {history, landmarks, plot: byId('plot')});
    this.canvas = this.plot.querySelector('canvas');
    this.charts = Object.keys(CHARTS).filter(name => name !== 'local' || history.hasPs)
      .map(name => ({name, peak: history.series[name].reduce((a, b) => Math.max(a, b), 0), reading: element('b', '')}));
    byId('readings').append(...this.charts.map(({name, reading}) => {
      const line = element('p', 'note', CHARTS[name], reading);
      Object.assign(line.style, {width: `${GUTTER - 0.4}rem`, height: `${CHART_HEIGHT}rem`, fontSize: '.78rem'});
      return line;
    }));
    this.explainColours();
    this.axis = new Axis(history.trace, () => this.draw());
    this.axis.listen(this.plot, jump);
    // The few steps past the size limit stand for most of the time.
    if (history.detailEnd < Infinity) this.axis.measureIn((byId('axis').value = 'time'));
  }

  explainColours() {
    const keys = [...this.history.hues].slice(0, FUNCTIONS_NAMED).map(([name, hue]) => [name, runColour(hue)]);
    if (this.history.landmarks.call.length) keys.push(['blocking call (by M)', CALL_COLOUR]);
    byId('legend').append(...keys.map(([name, colour]) => {
      const swatch = element('i', '');
      swatch.style.background = colour;
      return element('span', '', swatch, name);
    }));
  }

  zoom(factor) {
    this.axis.zoom(factor, this.axis.position(this.index));
  }

  /** Moves the cursor to a step, and the view if the cursor has left it. */
  point({index, end}) {
    this.index = index;
    this.axis.bringIntoView(index);
    this.placeCursor();
    for (const {name, reading} of this.charts) reading.textContent = counted(this.history.series[name][end - 1]);
  }

  placeCursor() {
    const x = this.axis.x(this.index);
    byId('cursor').style.left = `${x < this.axis.left ? -9 : x}px`;
  }

  draw() {
    const {axis, canvas, charts} = this, unit = (this.unit = rem()), width = this.plot.clientWidth;
    if (!width) return;
    const lanes = this.history.lanes[this.lanesBy].map((lane, id) => [id, lane]).filter(Boolean);
    const laneHeight = Math.max(1, Math.round(unit * Math.min(LANE_HEIGHT, LANES_HEIGHT / lanes.length)));
    const row = Math.round(ROW_HEIGHT * unit), chartHeight = CHART_HEIGHT * unit;
    const height = 2 * row + lanes.length * laneHeight + charts.length * chartHeight;
    Object.assign(axis, {left: Math.round(GUTTER * unit), right: width - 2});
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const style = getComputedStyle(this.plot);
    this.colour = name => style.getPropertyValue('--' + name).trim();
    this.pen = canvas.getContext('2d');
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.font = `${0.78 * unit}px system-ui, sans-serif`;
    this.pen.textBaseline = 'middle';
    this.drawTicks(row);
    this.drawLandmarks(row, row);
    const labelEvery = Math.ceil(unit / laneHeight);
    lanes.forEach(([id, lane], i) => {
      const top = 2 * row + i * laneHeight;
      if (i % labelEvery === 0 && i + labelEvery <= lanes.length) this.label(this.lanesBy.toUpperCase() + id, top + Math.max(laneHeight, 0.8 * unit) / 2, 'ink');
      this.drawLane(lane, top, laneHeight > 6 ? laneHeight - 2 : laneHeight);
    });
    this.drawGap(row, row + lanes.length * laneHeight);
    const columns = Array.from({length: axis.right - axis.left + 1}, (_, i) => axis.indexAt(axis.left + i));
    charts.forEach((chart, i) => this.drawChart(chart, columns, height - (charts.length - 1 - i) * chartHeight, chartHeight - 4));
    this.placeCursor();
  }

  text(text, x, y, colour) {
    this.pen.fillStyle = this.colour(colour);
    this.pen.fillText(text, x, y);
  }

  label(text, y, colour) {
    this.text(text, this.axis.left - 0.4 * this.unit - this.pen.measureText(text).width, y, colour);
  }

  box(x, y, width, height, fill) {
    this.pen.fillStyle = fill;
    this.pen.fillRect(x, y, width, height);
  }

  drawTicks(height) {
    const {axis} = this, pitch = 5.5 * this.unit;
    this.label(axis.byTime ? 'time' : 'step', height / 2, 'faint');
    for (let x = axis.left; x < axis.right - 0.8 * pitch; x += pitch) {
      const step = Math.max(0, this.history.stepAt(axis.indexAt(x))) + 1;
      this.box(x, 2, 1, height - 4, this.colour('line'));
      this.text(axis.byTime ? duration(axis.positionAt(x)) : counted(step), x + 4, height / 2, 'faint');
    }
  }

  /** Covers the lanes from where their detail ends. */
  drawGap(top, height) {
    const {axis, history: {detailEnd}} = this;
    const left = Math.max(axis.left, axis.x(detailEnd)), words = 'detail left out';
    if (detailEnd === Infinity || left >= axis.right) return;
    this.box(left, top, axis.right - left, height, this.colour('line'));
    if (this.pen.measureText(words).width + 8 < axis.right - left) this.text(words, left + 4, top + height / 2, 'ink');
  }

  drawLandmarks(top, height) {
    const {axis} = this, {name, events} = this.landmarks;
    const firstPast = x => search(events.length, i => axis.x(events[i]) >= x);
    this.label(name, top + height / 2, 'accent');
    for (let i = firstPast(axis.left); i < events.length && axis.x(events[i]) <= axis.right; i = firstPast(axis.x(events[i]) + 3)) {
      this.box(axis.x(events[i]), top + 4, 2, height - 7, this.colour('accent'));
    }
  }

  /** While a goroutine is followed the others are pale, and its own runs are drawn over them. */
  drawLane(lane, top, height) {
    const {axis, pen} = this, {starts, ends, gs} = lane;
    const followed = this.followed?.[0] === 'G' ? this.history.slots.get(+this.followed.slice(1)) : NONE;
    const firstPast = x => search(ends.length, i => axis.x(ends[i]) >= x);
    this.box(axis.left, top, axis.right - axis.left, height, this.colour('well'));
    pen.globalAlpha = followed === NONE ? 1 : 0.25;
    for (let i = firstPast(axis.left); i < starts.length && axis.x(starts[i]) <= axis.right; ) {
      i = Math.max(i + 1, firstPast(this.drawRun(lane, i, top, height, 1)));
    }
    pen.globalAlpha = 1;
    if (followed === NONE) return;
    for (let i = firstPast(axis.left); (i = gs.indexOf(followed, i)) !== -1 && axis.x(starts[i]) <= axis.right; ) {
      i = Math.max(i + 1, firstPast(this.drawRun(lane, i, top, height, 3)));
    }
  }

  /** Returns the first pixel past it. */
  drawRun({starts, ends, gs, calls}, i, top, height, leastWidth) {
    const {axis, pen} = this, g = this.history.goroutines[gs[i]];
    const left = Math.floor(Math.max(axis.left, axis.x(starts[i])));
    const width = Math.max(leastWidth, Math.floor(Math.min(axis.right, axis.x(ends[i]))) - left - 1);
    this.box(left, top, width, height, calls[i] ? CALL_COLOUR : runColour(g.hue));
    const label = height > 11 && width > 14 && [`G${g.id} ${calls[i] ? 'in a blocking call' : g.function}`, `G${g.id}`]
      .find(text => pen.measureText(text).width < width - 2);
    if (label) {
      // A pale run is nearly the colour of the page, which may be dark.
      const alpha = pen.globalAlpha;
      Object.assign(pen, {globalAlpha: 1, fillStyle: alpha < 1 ? this.colour('faint') : '#10141c'});
      pen.fillText(label, left + 2, top + height / 2 + 1);
      pen.globalAlpha = alpha;
    }
    return left + width;
  }

  /** Each pixel shows the greatest value that it covers. */
  drawChart({name, peak}, columns, bottom, room) {
    const {axis} = this, values = this.history.series[name], base = bottom - 1;
    this.box(axis.left, base, axis.right - axis.left, 1, this.colour('line'));
    this.pen.fillStyle = this.colour('chart');
    for (let column = 0; column < columns.length - 1; column++) {
      let most = 0;
      for (let i = columns[column]; i <= columns[column + 1]; i++) most = Math.max(most, values[i]);
      const height = most && Math.max(1, (room * most) / peak);
      this.pen.fillRect(axis.left + column, base - height, 1, height);
    }
    const top = `peak ${counted(peak)}`;
    const left = axis.right - 6 - this.pen.measureText(top).width;
    if (!peak) return;
    Object.assign(this.pen, {strokeStyle: this.colour('card'), lineWidth: 3, lineJoin: 'round'});
    this.pen.strokeText(top, left, base - room / 2);
    this.text(top, left, base - room / 2, 'ink');
  }
}
