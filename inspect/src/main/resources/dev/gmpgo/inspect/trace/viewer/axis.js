// Maps events to the pixels of the timeline, and lets the reader zoom and pan.

const LEAST_SPAN = 8;

class Axis {
  /** The pixels that it covers. */
  left = 0;
  right = 1;

  constructor(trace, redraw) {
    Object.assign(this, {trace, redraw});
    this.measureIn('step');
  }

  /** A position is an event's index, or for 'time' its nanoseconds. */
  measureIn(unit) {
    this.byTime = unit === 'time';
    this.from = 0;
    this.span = this.whole = Math.max(1, this.position(this.trace.length));
  }

  position(index) {
    const {times} = this.trace;
    return this.byTime ? times[Math.min(index, times.length - 1)] : index;
  }

  x(index) {
    return this.left + ((this.position(index) - this.from) / this.span) * (this.right - this.left);
  }

  positionAt(x) {
    return this.from + ((x - this.left) / (this.right - this.left)) * this.span;
  }

  /** The last event at or before a pixel. */
  indexAt(x) {
    const position = this.positionAt(x);
    return Math.max(0, search(this.trace.length, i => this.position(i) > position) - 1);
  }

  show(from, span) {
    this.span = Math.min(this.whole, Math.max(span, LEAST_SPAN));
    this.from = Math.min(Math.max(from, 0), this.whole - this.span);
    this.redraw();
  }

  zoom(factor, around) {
    factor = Math.max(factor, LEAST_SPAN / this.span);
    this.show(around - (around - this.from) * factor, this.span * factor);
  }

  bringIntoView(index) {
    const position = this.position(index);
    if (position < this.from || position > this.from + this.span) this.show(position - this.span / 2, this.span);
  }

  /** `jump` is given the event that was clicked. */
  listen(plot, jump) {
    const xOf = event => event.clientX - plot.getBoundingClientRect().left;
    let drag = null;
    plot.addEventListener('wheel', event => {
      event.preventDefault();
      this.zoom(event.deltaY > 0 ? 1.4 : 1 / 1.4, this.positionAt(xOf(event)));
    });
    plot.addEventListener('pointerdown', event => {
      drag = {x: xOf(event), moved: false};
      plot.setPointerCapture(event.pointerId);
    });
    plot.addEventListener('pointermove', event => {
      if (!drag || (!drag.moved && Math.abs(xOf(event) - drag.x) < 4)) return;
      this.show(this.from + this.positionAt(drag.x) - this.positionAt(xOf(event)), this.span);
      drag = {x: xOf(event), moved: true};
    });
    plot.addEventListener('pointerup', event => {
      if (drag && !drag.moved) jump(this.indexAt(xOf(event)));
      drag = null;
    });
    plot.addEventListener('pointercancel', () => (drag = null));
  }
}
