package dev.gmpgo.inspect.race;

import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.memory.Covered;
import dev.gmpgo.vm.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Locations that lie side by side, as the race detector counts them: fields of a struct, elements
 * of a Java array, or as slot 0 a cell or a whole map. This finds them for other observers.
 *
 * @param isUnderView whether they were reached through package unsafe, as another type
 */
public record Span(Object owner, int first, int count, boolean isUnderView) {
  private static final Locations<List<Span>> LOCATIONS = new Locations<>(new Writes());
  private static final Touches<List<Span>> TOUCHES = new Touches<>(LOCATIONS);

  public Span(Object owner, int first, int count) {
    this(owner, first, count, /* isUnderView= */ false);
  }

  /** Whether the instruction, or the native that it calls, declares a write. */
  public static boolean mayWrite(Function function, int pc) {
    int op = function.code.instructions[pc];
    Native stub = op == Op.CALL ? Touches.nativeCalled(function, pc) : null;
    for (Effects.Touch touch :
        (stub != null ? stub.effects : Op.describe(op).effects()).touches()) {
      if (touch.writes()) {
        return true;
      }
    }
    return false;
  }

  /** What the instruction at {@code pc} is about to write. */
  public static List<Span> writtenBy(Frame frame, int pc) {
    List<Span> spans = new ArrayList<>(1);
    TOUCHES.report(spans, frame, pc);
    return spans;
  }

  /** These locations, or those that lie under them if the owner is a view. */
  public static List<Span> of(Object owner, int first, int count) {
    List<Span> spans = new ArrayList<>(1);
    LOCATIONS.range(spans, owner, first, count, /* writes= */ true);
    return spans;
  }

  /** Every location of a struct or an array. */
  public static List<Span> ofAggregate(Object value, Type type) {
    List<Span> spans = new ArrayList<>();
    LOCATIONS.aggregate(spans, value, type, /* writes= */ true);
    return spans;
  }

  public boolean overlaps(Span other) {
    return owner == other.owner && first < other.first + other.count && other.first < first + count;
  }

  private static final class Writes implements Locations.Sink<List<Span>> {
    @Override
    public void slot(List<Span> spans, Object owner, int slot, boolean writes) {
      range(spans, owner, slot, 1, writes);
    }

    @Override
    public void range(List<Span> spans, Object owner, int first, int count, boolean writes) {
      if (writes && count > 0) {
        spans.add(new Span(owner, first, count));
      }
    }

    @Override
    public void underView(List<Span> spans, Covered covered, boolean writes) {
      if (writes) {
        spans.add(
            new Span(covered.owner(), covered.first(), covered.count(), /* isUnderView= */ true));
      }
    }
  }
}
