package dev.gmpgo.engine.debug.history;

import dev.gmpgo.inspect.explore.Finding;
import dev.gmpgo.inspect.race.Span;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a machine can be held. What it refers to is valid only until the machine moves. */
public sealed interface Point {
  Moment moment();

  /** The goroutine that is running; null if none is. */
  @Nullable Goroutine g();

  /** A statement is about to run. */
  record Statement(Moment moment, Goroutine g, Frame frame, DebugTable.Site site)
      implements Point {}

  /**
   * Memory, or with no spans a local of the frame, is about to be written.
   *
   * @param pc the instruction in the frame that does it; -1 if it is the work of a native
   */
  record Write(Moment moment, Goroutine g, Frame frame, int pc, List<Span> spans)
      implements Point {}

  /** A goroutine has returned from its function, and is about to end. */
  record Return(Moment moment, Goroutine g) implements Point {}

  /** Something has gone wrong, and the goroutine is still where it did. */
  record Incident(Moment moment, Goroutine g, Finding.Kind kind, String summary, String details)
      implements Point {}

  /** The simulator is between two steps, or past its last. */
  record Between(Moment moment, boolean isEnd) implements Point {
    @Override
    public @Nullable Goroutine g() {
      return null;
    }
  }
}
