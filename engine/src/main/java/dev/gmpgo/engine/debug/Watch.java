package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.debug.history.Moment;
import dev.gmpgo.engine.debug.history.Point;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Expression;
import dev.gmpgo.engine.debug.value.Origin;
import dev.gmpgo.engine.debug.value.Value;
import dev.gmpgo.inspect.race.Span;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.GoMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A data breakpoint. Objects are made anew each time that a run passes their making, so a watch is
 * known by an expression and by the moment at which that was evaluated. It has its locations only
 * while the run has passed that moment since it last went back before it.
 */
public final class Watch {
  public final int id;
  public final String text;

  final Moment anchor;

  /** The heap's locations; null while they are not known. */
  @Nullable List<Span> spans;

  private final Expression expression;
  private final long goroutine;
  private final int depth;
  private final Type type;

  /** The locals of one call, which go by the same numbers in every pass. */
  private final Origin.@Nullable InFrame inFrame;

  private final BitSet slots = new BitSet();

  /** {@code depth} picks a call of the goroutine's stack, which gave {@code value}. */
  Watch(int id, Expression expression, Moment anchor, long goroutine, int depth, Value value) {
    this.id = id;
    this.text = expression.text();
    this.expression = expression;
    this.anchor = anchor;
    this.goroutine = goroutine;
    this.depth = depth;
    type = value.type();
    spans = spansOf(value);
    inFrame = value.origin() instanceof Origin.InFrame place ? place : null;
    if (inFrame != null) {
      DebugTable.addSlots(inFrame.home(), slots);
    }
  }

  static boolean canWatch(Value value) {
    return value.origin() instanceof Origin.InFrame || !spansOf(value).isEmpty();
  }

  /** At its anchor. */
  void locate(View view) {
    try {
      spans = spansOf(view.evaluator(goroutine, depth).evaluate(expression));
    } catch (EvaluationException | DebugException e) {
      throw new IllegalStateException("the same moment looks different the second time", e);
    }
  }

  /** Whether the write is to its locals, or to those of its locations that are known. */
  boolean isHitBy(Point.Write write) {
    if (spans != null && write.spans().stream().anyMatch(this::overlaps)) {
      return true;
    }
    Frame frame = write.frame();
    DebugTable.Site site = inFrame == null || write.pc() < 0 ? null : Call.siteOf(frame);
    if (inFrame == null || site == null) {
      return false;
    }
    int[] code = frame.function.code.instructions;
    return Op.describe(code[write.pc()]).immediates() == Instruction.Immediates.LOCAL
        && slots.get(code[write.pc() + 1])
        && Call.numberOf(frame, write.moment().statements()) == inFrame.call()
        // Its first value comes from the line before it is visible, and later its slot is
        // another's.
        && site.mark() >= inFrame.variable().firstMark() - 1
        && site.mark() < inFrame.variable().endMark();
  }

  boolean overlaps(Span written) {
    return spans != null && spans.stream().anyMatch(written::overlaps);
  }

  /** What the write is about to store, if that is all of the watched value. */
  @Nullable Value newValue(Point.Write write) {
    if (write.pc() < 0 || type.isAggregate || hasView(write.spans()) || hasView(spans)) {
      return null;
    }
    Frame frame = write.frame();
    String name = Op.describe(frame.function.code.instructions[write.pc()]).name();
    int top = frame.sp - 1;
    return name.startsWith("store.") || name.contains(".set.")
        ? Value.computed(type, frame.words[top], type.isReference() ? frame.refs[top] : null)
        : null;
  }

  private static boolean hasView(@Nullable List<Span> some) {
    return some != null && some.stream().anyMatch(Span::isUnderView);
  }

  /** A map's entries move, so it is watched as a whole. */
  private static List<Span> spansOf(Value value) {
    List<Span> found = new ArrayList<>();
    boolean isSplit =
        value.origin() instanceof Origin.InFrame place
            && !(place.home() instanceof DebugTable.Slot);
    if (value.origin() instanceof Origin.OnHeap place) {
      found.addAll(Span.of(place.owner(), place.slot(), 1));
    }
    if (value.ref() instanceof GoMap map) {
      found.add(new Span(map, 0, 1));
    } else if (value.type().isAggregate && !isSplit) {
      found.addAll(Span.ofAggregate(requireNonNull(value.ref()), value.type()));
    }
    return found;
  }
}
