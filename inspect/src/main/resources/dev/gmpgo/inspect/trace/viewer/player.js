// Ties the page together: the present step, and what is followed.

const TICK_MILLIS = 50;

/** Faster than this, in steps a second, a slide would not end before the next began. */
const FASTEST_SLIDE = 3;

const SLIDING = ['picture', 'listing'];

class Player {
  playing = null;
  showsAllWaits = false;

  constructor(history) {
    this.history = history;
    this.state = new State(history);
    this.story = new Story(history);
    this.listing = new Listing(history);
    this.landmarks = new Landmarks(history, backward => {
      this.timeline.draw();
      this.jumpAmong(this.landmarks.events, backward);
    });
    this.timeline = new Timeline(history, this.landmarks, index => this.go(history.stepAt(index)));
    this.describe();
  }

  describe() {
    const {trace, steps, hasPs, isReplay, landmarks, detailEnd, things} = this.history;
    document.title = `${trace.program} · gmpgo trace`;
    document.body.classList.toggle('without-ps', !hasPs);
    byId('title').textContent = trace.program;
    byId('about').textContent = [
      ...(isReplay ? ['a replay, in which the explorer chooses who runs'] : [
        `${trace.model} scheduler`,
        trace.seed ? `simulated with seed ${trace.seed}` : 'real threads',
        duration(trace.times[trace.length - 1]),
      ]),
      detailEnd < Infinity && `only totals after ${duration(trace.times[detailEnd])}, where the size limit was reached`,
      trace.ending !== 'exit' && 'cut short',
    ].filter(Boolean).join(' · ');
    byId('steps').textContent = counted(steps.length);
    byId('step').max = byId('slider').max = steps.length;
    byId('step').style.width = `${String(steps.length).length + 6}ch`;
    byId('lanes').disabled = !hasPs;
    byId('output-card').hidden = !landmarks.output.length && detailEnd === Infinity;
    byId('things-card').hidden = !things.byId.size;
    document.body.style.setProperty('--chip', `${chipWidth(this.history)}rem`);
  }

  /** An address such as run.html#step=40&follow=G3&lanes=m opens there. With no step, at the failure or else the guide. */
  open(address) {
    this.timeline.lanesBy = byId('lanes').value = address.get('lanes') === 'm' || !this.history.hasPs ? 'm' : 'p';
    this.stepThrough(address.get('steps') ?? this.usualSteps());
    const step = address.has('step') ? address.get('step') - 1 : this.failure();
    this.state.seek(this.clamp(step));
    this.follow(address.get('follow'));
    const welcomes = step === undefined && address.get('guide') !== 'off';
    this.showGuide(welcomes);
    this.isWelcoming = welcomes;
  }

  /** In a replay the scheduler only does as it is told. */
  usualSteps() {
    return this.history.isReplay ? 'program' : 'all';
  }

  /** Has Step, Play and the list keep to the program's steps, or take them all. */
  stepThrough(which) {
    const {history, story} = this, isProgram = which === 'program';
    byId('stride').value = isProgram ? 'program' : 'all';
    story.stride = isProgram ? history.programSteps : history.steps;
    story.follow(story.followed);
  }

  /** The step at which the run went wrong, if it did. */
  failure() {
    const {history} = this, {cause, kind} = history.trace.event(history.trace.length - 1), [race] = history.landmarks.race;
    if (kind !== 'exit' || !cause) return undefined;
    return cause === 'race' && race !== undefined ? history.stepAt(race) : Infinity;
  }

  /** Keeps the address up to date, so that it can be passed on. Browsers limit how often it may change. */
  bookmark() {
    this.bookmarking ??= setTimeout(() => {
      this.bookmarking = null;
      const {followed} = this.story, steps = byId('stride').value;
      const parts = [`step=${this.state.step + 1}`, steps !== this.usualSteps() && `steps=${steps}`,
        followed && `follow=${followed}`, this.timeline.lanesBy === 'm' && 'lanes=m'];
      window.history.replaceState(null, '', `${location.href.split('#')[0]}#${parts.filter(Boolean).join('&')}`);
    }, 400);
  }

  showGuide(isShown) {
    this.isWelcoming = false;
    byId('guide').hidden = !isShown;
    byId('guide-button').setAttribute('aria-pressed', isShown);
    this.redraw();
  }

  clamp(step) {
    return Math.min(Math.max(Math.floor(step) || 0, 0), this.history.steps.length - 1);
  }

  /** Goes this many of the chosen steps on, or if it is negative back. */
  advance(count) {
    const {stride} = this.story, {index} = this.state;
    const from = count > 0 ? search(stride.length, i => stride[i] > index) - 1 : search(stride.length, i => stride[i] >= index);
    const target = stride[from + count];
    this.go(target === undefined ? count * Infinity : this.history.stepAt(target), Math.abs(count) === 1);
  }

  go(step, isNext = false) {
    if (this.isWelcoming) this.showGuide(false);
    const slides = isNext && this.clamp(step) !== this.state.step && !(this.playing && byId('speed').value > FASTEST_SLIDE);
    const before = slides && SLIDING.map(id => chipPositions(byId(id)));
    this.state.seek(this.clamp(step));
    this.show();
    this.reveal();
    if (slides) SLIDING.forEach((id, i) => slideFrom(byId(id), before[i]));
    if (slides) Cards.animate(byId('things'));
    this.bookmark();
  }

  /** Scrolls a picture that is taller than its frame to what has just happened. */
  reveal() {
    const stage = byId('stage');
    if (stage.scrollHeight > stage.clientHeight) stage.querySelector('.chip.now')?.scrollIntoView({block: 'nearest'});
    const things = byId('things'), touched = things.querySelector('.thing.now');
    if (touched) things.scrollTop += Math.min(0, touched.getBoundingClientRect().top - things.getBoundingClientRect().top)
      || Math.max(0, touched.getBoundingClientRect().bottom - things.getBoundingClientRect().bottom);
  }

  jumpAmong(events, backward) {
    if (events.length) this.go(this.history.stepAt(neighbour(events, this.state.index, backward)));
  }

  /** To the next step at a line: one of the chosen steps, if it has any. */
  jumpToLine(line, backward) {
    const chosen = this.listing.eventsAt(line, this.story.stride);
    this.jumpAmong(chosen.length ? chosen : this.listing.eventsAt(line, this.history.steps), backward);
  }

  /** To the next step of what is followed, or else to the next landmark. */
  jump(backward) {
    this.jumpAmong(this.story.followed ? this.story.events : this.landmarks.events, backward);
  }

  follow(name) {
    this.story.follow(name);
    this.timeline.followed = this.story.followed;
  }

  /** Follows something at the reader's wish, or with null nothing. */
  choose(name) {
    const hadFocus = document.activeElement === byId('unfollow');
    this.follow(name);
    this.showGuide(false);
    this.bookmark();
    if (hadFocus) byId('story-card').focus({preventScroll: true});
  }

  redraw() {
    this.timeline.draw();
    this.show();
  }

  show() {
    const {state} = this, frame = byId('picture');
    const {id, dataset: {name, step}} = document.activeElement;
    const within = document.activeElement.closest('#now, #listing, #things, main');
    byId('step').value = byId('slider').value = state.step + 1;
    narrate(state);
    if (state.index < this.history.detailEnd) this.drawDetail(frame);
    else this.drawTotals(frame);
    // A page around this one may show the source itself.
    dispatchEvent(new CustomEvent('tracestep', {detail: {marks: this.listing.show(state, this.story.followed), lines: this.listing.lines}}));
    this.story.show(state.index);
    this.timeline.point(state);
    // The buttons are new, so the keyboard's place among them must be found again, if it is still there.
    const place = name ? `[data-name=${name}]` : step ? `[data-step="${step}"]` : id === 'more-waits' && `#${id}`;
    if (place) (within.querySelector(place) ?? frame).focus({preventScroll: true});
  }

  drawDetail(frame) {
    const things = byId('things');
    new Cards(this.state).drawIn(things);
    // It only grows, so that what lies below it stays put as waiters come and go.
    things.style.setProperty('--tallest', `${things.scrollHeight}px`);
    const peaks = Object.fromEntries(this.timeline.charts.map(({name, peak}) => [name, peak]));
    const picture = new Picture(this.state, this.story.followed, this.showsAllWaits, peaks);
    picture.drawIn(frame);
    drawArrows(frame, picture);
  }

  drawTotals(frame) {
    byId('things').replaceChildren(note('Not recorded past the size limit.'));
    (this.totals ??= new Totals(this.history, this.timeline.charts)).drawIn(frame, this.state);
  }

  toggleWaits() {
    this.showsAllWaits = !this.showsAllWaits;
    this.show();
  }

  /** Before another player takes the page. */
  close() {
    clearInterval(this.playing);
    clearTimeout(this.bookmarking);
  }

  togglePlay() {
    clearInterval(this.playing);
    byId('play').textContent = this.playing ? 'Play' : 'Pause';
    // A screen reader could not keep up.
    byId('now').ariaLive = this.playing ? 'polite' : 'off';
    if (this.playing) {
      this.playing = null;
      return;
    }
    const last = this.history.steps.length - 1;
    if (this.state.step === last) this.go(0);
    else this.advance(1);
    let owed = 0;
    this.playing = setInterval(() => {
      owed += (byId('speed').value * TICK_MILLIS) / 1000;
      if (owed >= 1) this.advance(Math.floor(owed));
      owed %= 1;
      if (this.state.step === last) this.togglePlay();
    }, TICK_MILLIS);
  }
}
