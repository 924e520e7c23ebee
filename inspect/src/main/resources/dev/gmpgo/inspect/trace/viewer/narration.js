// Tells the present step: its sentence, the rule behind it, its source line and the output so far.

const OUTPUTS_SHOWN = 200;

function narrate(state) {
  const {history, index, now} = state;
  byId('time').textContent = duration(history.trace.times[index]);
  byId('sentence').replaceChildren(...withChips(history.trace.sentence(index), history));
  byId('lesson').textContent = lessonOf(now, history.hasPs);
  const [text, place] = whereabouts(state);
  byId('source').textContent = text;
  byId('place').textContent = place;
  byId('where').previousElementSibling.style.visibility = text || place ? '' : 'hidden';
  showFailure(state);
  showOutput(history, index);
}

/** A race does not end a run, so its report is shown at the race as well. */
function showFailure(state) {
  const {history, now} = state;
  const exit = now.kind === 'race' ? history.trace.event(history.trace.length - 1) : now;
  const text = exit.kind === 'exit' && (now === exit || exit.cause === 'race') ? exit.text ?? '' : '';
  byId('failure-card').hidden = !text;
  byId('failure').replaceChildren(...text.trimEnd().split('\n').map(hanging));
  const isStuck = text && (now.cause === 'deadlock' || now.cause === 'leak') && state.index < history.detailEnd;
  if (isStuck) new Standstill(state).drawIn(byId('standstill'));
  else byId('standstill').replaceChildren();
}

/** A line of a report, whose rest hangs under it if it must wrap. */
function hanging(line) {
  const made = element('div', '', `${line.trimStart()}\n`);
  made.style.marginLeft = `${line.replace(/\t/g, '    ').search(/\S|$/) / 2}ch`;
  return made;
}

/** The names in a sentence look as they do in the picture. What it quotes is the program's, and stays as it is. */
function withChips(sentence, history) {
  return sentence.split(/(“.*”|".*["…]|(?<=^| )[GMP]\d+(?=[ ,:']|\.$))/).map((part, i) => {
    if (i % 2 === 0 || /^["“]/.test(part)) return part;
    if (part[0] === 'P') return element('span', 'chip p', part);
    const g = part[0] === 'G' && history.goroutines[history.slots.get(+part.slice(1))];
    return g ? goroutineChip(g) : chip(part);
  });
}

/** The line of a step; or else where its goroutine last stopped, or was made. */
function whereabouts(state) {
  const {history} = state;
  let {index, now} = state;
  if (now.kind === 'output' && now.site === undefined) return [withoutEscapes(now.text).slice(0, 200), `written to ${now.stream}`];
  if (now.kind === 'retake') {
    // The line is that of the call which the thread is in.
    now = state.latest(history.lanes.m[now.m].changes);
    index = state.lastOfG[history.slots.get(now.g)];
  }
  if (now.g === NONE) return ['', ''];
  let at = now.kind === 'end' ? history.goroutines[history.slotOf[index]].first : index;
  while (at !== NONE && history.trace.event(at).site === undefined) at = history.previous[at];
  const e = at === NONE ? {} : history.trace.event(at);
  const source = history.sources.get(e.site);
  if (!source) return ['', ''];
  const verb = at === index ? '' : `G${now.g} ${e.kind === 'create' ? 'was made' : 'stopped'} at `;
  return [source.text ?? '', `${verb}${source.file}:${source.line}, in ${source.function}`];
}

/** Drops what tells a terminal to change its colour or move its cursor. */
const withoutEscapes = text => text.replace(/\x1b\[[0-?]*[ -/]*[@-~]/g, '');

function showOutput(history, index) {
  const outputs = history.landmarks.output;
  const count = search(outputs.length, i => outputs[i] > index);
  const output = byId('output');
  const skipped = Math.max(0, count - OUTPUTS_SHOWN);
  output.replaceChildren(
    skipped ? note(`… ${counted(skipped)} earlier writes are left out; step back to see them.\n`) : '',
    withoutEscapes(outputs.slice(skipped, count).map(i => history.trace.event(i).text).join('')),
    index >= history.detailEnd ? note('… Later output was not recorded.') : '');
  output.scrollTop = output.scrollHeight;
}
