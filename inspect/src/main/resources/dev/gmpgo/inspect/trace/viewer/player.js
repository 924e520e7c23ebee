// Ties the page together: the present step, and what is followed.

const TICK_MILLIS = 50;

/** Faster than this, in steps a second, a slide would not end before the next began. */
const FASTEST_SLIDE = 3;

class Player {
  playing = null;
  showsAllWaits = false;

  constructor(history) {
    this.history = history;
    this.state = new State(history);
    this.story = new Story(history);
    this.landmarks = new Landmarks(history, backward => {
      this.timeline.draw();
      this.jumpAmong(this.landmarks.events, backward);
    });
    this.timeline = new Timeline(history, this.landmarks, index => this.go(history.stepAt(index)));
    this.describe();
  }

  describe() {
    const {trace, steps, hasPs, landmarks} = this.history;
    document.title = `${trace.program} · gmpgo trace`;
    document.body.classList.toggle('without-ps', !hasPs);
    byId('title').textContent = trace.program;
    byId('about').textContent = [
      `${trace.model} scheduler`,
      trace.seed ? `simulated with seed ${trace.seed}` : 'real threads',
      duration(trace.times[trace.length - 1]),
      {exit: '', truncated: 'the rest of the run is past the size limit'}[trace.ending] ?? 'cut short',
    ].filter(Boolean).join(' · ');
    byId('steps').textContent = counted(steps.length);
    byId('step').max = byId('slider').max = steps.length;
    byId('lanes').disabled = !hasPs;
    byId('output-card').hidden = !landmarks.output.length;
  }

  /** An address such as run.html#step=40&follow=G3&lanes=m opens there. With no step, the guide is shown. */
  open(address) {
    this.timeline.lanesBy = byId('lanes').value = address.get('lanes') === 'm' || !this.history.hasPs ? 'm' : 'p';
    this.state.seek(this.clamp(address.get('step') - 1));
    this.follow(address.get('follow'));
    this.showGuide(!address.has('step'));
    this.isWelcoming = !address.has('step');
  }

  /** Keeps the address up to date, so that it can be passed on. Browsers limit how often it may change. */
  bookmark() {
    this.bookmarking ??= setTimeout(() => {
      this.bookmarking = null;
      const {followed} = this.story;
      const parts = [`step=${this.state.step + 1}`, followed && `follow=${followed}`, this.timeline.lanesBy === 'm' && 'lanes=m'];
      window.history.replaceState(null, '', `#${parts.filter(Boolean).join('&')}`);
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

  go(step) {
    if (this.isWelcoming) this.showGuide(false);
    const slides = Math.abs(this.clamp(step) - this.state.step) === 1 && !(this.playing && byId('speed').value > FASTEST_SLIDE);
    const before = slides && chipPositions(byId('picture'));
    this.state.seek(this.clamp(step));
    this.show();
    this.reveal();
    if (slides) slideFrom(byId('picture'), before);
    this.bookmark();
  }

  /** Scrolls a picture that is taller than its frame to what has just happened. */
  reveal() {
    const stage = byId('stage');
    if (stage.scrollHeight > stage.clientHeight) stage.querySelector('.chip.now')?.scrollIntoView({block: 'nearest'});
  }

  jumpAmong(events, backward) {
    if (events.length) this.go(this.history.stepAt(neighbour(events, this.state.index, backward)));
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
    this.follow(name);
    this.showGuide(false);
    this.bookmark();
  }

  redraw() {
    this.timeline.draw();
    this.show();
  }

  show() {
    const {state} = this, frame = byId('picture');
    const {id, dataset: {name, step}} = document.activeElement;
    const within = document.activeElement.closest('#now, main');
    byId('step').value = byId('slider').value = state.step + 1;
    narrate(state);
    const picture = new Picture(state, this.story.followed, this.showsAllWaits);
    picture.drawIn(frame);
    drawArrows(frame, picture);
    this.story.show(state.index);
    this.timeline.point(state);
    // The buttons are new, so the keyboard's place among them must be found again, if it is still there.
    const place = name ? `[data-name=${name}]` : step ? `[data-step="${step}"]` : id === 'more-waits' && `#${id}`;
    if (place) (within.querySelector(place) ?? frame).focus({preventScroll: true});
  }

  toggleWaits() {
    this.showsAllWaits = !this.showsAllWaits;
    this.show();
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
    this.go(this.state.step === last ? 0 : this.state.step + 1);
    let owed = 0;
    this.playing = setInterval(() => {
      owed += (byId('speed').value * TICK_MILLIS) / 1000;
      if (owed >= 1) this.go(this.state.step + owed);
      owed %= 1;
      if (this.state.step === last) this.togglePlay();
    }, TICK_MILLIS);
  }
}
