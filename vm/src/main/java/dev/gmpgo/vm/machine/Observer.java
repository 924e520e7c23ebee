package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/**
 * Looks on as one machine runs the instructions that its filter in the image includes. A machine
 * may have several. In each call the instruction is at {@code pc}, and its operands end at {@code
 * frame.sp}.
 */
public interface Observer {
  /**
   * A scheduling point: whether the instruction must wait.
   *
   * @return null to let it run; otherwise the goroutine stops so, and every observer is asked again
   *     when it resumes
   */
  default @Nullable Stop hold(Context context, Frame frame, int pc) {
    return null;
  }

  /** Called once for each time that the instruction runs, when no observer holds it. */
  default void before(Context context, Frame frame, int pc) {}

  /** A native has just written the first {@code count} elements. Its M may have no P. */
  default void filled(Context context, Slice slice, long count) {}
}
