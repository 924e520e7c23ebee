// Shows on a drawn picture what its step did: arrows that stay, and chips that slide to their places.

const SLIDE = {duration: 380, easing: 'ease-in-out'};

/** Where each chip is, by name. */
function chipPositions(frame) {
  return new Map([...frame.querySelectorAll('[data-name]')].map(chip => [chip.dataset.name, chip.getBoundingClientRect()]));
}

function slideFrom(frame, before) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const [name, to] of chipPositions(frame)) {
    const from = before.get(name);
    if (from && (from.x !== to.x || from.y !== to.y)) {
      frame.querySelector(`[data-name=${name}]`)
        .animate({translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0']}, SLIDE);
    }
  }
}

/** A solid arrow is a move. A dotted one, of class `acts`, is one thread acting on another. */
function drawArrows(frame, {state, wells}) {
  const {now} = state, find = selector => frame.querySelector(selector);
  const arrows = [];
  // Goroutines that move together share one arrow, to the queue that most of them join.
  const move = wells.moves.find(({to}) => state.history.places[to].queue) ?? wells.moves[0];
  if (move) {
    const {from, to} = move;
    const ghosts = frame.querySelectorAll(`[data-place="${from}"] .ghost`);
    arrows.push([ghosts[ghosts.length - 1], find(`[data-place="${to}"] .now`), 'moves']);
  }
  const thread = find(`[data-name=M${now.m}]`);
  const left = [...frame.querySelectorAll('.ghost.of-m')].find(ghost => ghost.textContent === `M${now.m}`);
  arrows.push([left, thread, 'moves']);
  // The `by` of a wake is a goroutine.
  const by = now.kind === 'slice_over' ? SYSMON : now.kind === 'wake' ? undefined : now.by;
  if (by !== now.m) arrows.push([find(`[data-name=M${by}]`), thread, 'acts']);

  const svg = shape('svg', {id: 'arrows'});
  const origin = frame.getBoundingClientRect();
  for (const [from, to, className] of arrows) {
    if (!from || !to) continue;
    const [shaft, head] = arrow(boxOf(from, origin), boxOf(to, origin));
    svg.append(shape('path', {d: shaft, class: className}), shape('path', {d: head}));
  }
  frame.append(svg);
}

function boxOf(node, origin) {
  const {x, y, width, height} = node.getBoundingClientRect();
  return {
    x: x - origin.x + width / 2, y: y - origin.y + height / 2, halfWidth: width / 2 + 2, halfHeight: height / 2 + 2,
    hasRowBelow: node.parentNode.lastElementChild.getBoundingClientRect().y > y + height,
  };
}

/** A curve that leaves and meets boxes at their tops or bottoms, clear of their neighbours in a row. */
function arrow(from, to) {
  const dy = to.y - from.y, isLevel = Math.abs(dy) < from.halfHeight;
  const free = from.hasRowBelow || to.hasRowBelow ? -1 : 1;
  const out = isLevel ? free : Math.sign(dy), into = isLevel ? free : -out;
  const startY = from.y + out * from.halfHeight, endY = to.y + into * to.halfHeight;
  const side = Math.sign(to.x - from.x);
  const isBeside = !isLevel && Math.abs(dy) < 3 * from.halfHeight && Math.abs(to.x - from.x) > from.halfWidth + 8;
  const reach = isLevel ? Math.min(44, 16 + Math.abs(to.x - from.x) / 8)
    : Math.max(Math.abs(endY - startY) / 2, Math.min(40, Math.abs(to.x - from.x) / 3));
  const barb = turn => `${to.x + 4 * turn} ${endY + 6 * into}`;
  return [
    isBeside ? `M${from.x + side * from.halfWidth} ${from.y} Q${to.x} ${from.y} ${to.x} ${endY}`
      : `M${from.x} ${startY} C${from.x} ${startY + out * reach} ${to.x} ${endY + into * (reach + 6)} ${to.x} ${endY}`,
    `M${barb(-1)} L${to.x} ${endY} L${barb(1)}`,
  ];
}
