// Stands in for the picture past a trace's size limit: the totals over the whole run, drawn large.
/* exported Totals */

/** In the units of a chart. */
const PLOT = {width: 300, height: 40};

class Totals {
  /** @param {Chronicle} history @param {{name: string, peak: number}[]} charts */
  constructor(history, charts) {
    this.history = history;
    this.charts = charts.map(({name, peak}) => ({name, peak, outline: this.outline(history.series[name], peak)}));
  }

  /** @param {number} index */
  x(index) {
    const {times} = this.history.trace;
    return (PLOT.width * times[index]) / Math.max(1, times[times.length - 1]);
  }

  /** Each column has the greatest value that it covers. @param {number[]} values @param {number} peak */
  outline(values, peak) {
    let path = `M0 ${PLOT.height}`;
    for (let column = 0, i = 0; column < PLOT.width; column++) {
      let most = values[Math.max(0, i - 1)];
      for (; i < values.length && this.x(i) <= column + 1; i++) most = Math.max(most, values[i]);
      path += ` V${PLOT.height * (1 - most / Math.max(1, peak))} H${column + 1}`;
    }
    return `${path} V${PLOT.height} Z`;
  }

  /** @param {HTMLElement} frame @param {State} state */
  drawIn(frame, {index, end}) {
    const {trace, series, detailEnd} = this.history, {width, height} = PLOT, cut = this.x(detailEnd);
    const back = element('button', '', 'Go to the last step with detail');
    back.dataset.step = String(this.history.stepAt(detailEnd) - 1);
    frame.replaceChildren(element('section', 'wide totals',
      element('h2', '', 'Detail is left out here'),
      element('p', '', `The trace reached its size limit after ${duration(trace.times[detailEnd])}, where the shading begins. `
        + 'From there it has no goroutine’s moves and no output, only these totals.'),
      ...this.charts.flatMap(({name, peak, outline}) => [
        element('p', 'caption', element('span', '', element('b', '', counted(series[name][end - 1])), ' ', CHARTS[name]), note(`at most ${counted(peak)}`)),
        shape('svg', {'viewBox': `0 0 ${width} ${height}`, 'preserveAspectRatio': 'none', 'aria-hidden': 'true'},
          shape('rect', {x: cut, width: width - cut, height}),
          shape('path', {d: outline}),
          shape('line', {x1: this.x(index), x2: this.x(index), y2: height})),
      ]),
      element('p', 'caption', note('the start'), note(duration(trace.times[trace.times.length - 1]))),
      back));
  }
}
