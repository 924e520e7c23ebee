package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Site;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import org.jspecify.annotations.Nullable;

/**
 * Looks on as one machine runs the instructions that its filter in the image includes. A machine
 * may have several. In each call the instruction is at {@code pc}, and its operands end at {@code
 * frame.sp}.
 *
 * <p>Where the filter needs no frame, translated code calls none of those methods. It tells only
 * what the instruction touches, and only once {@link Machine#firesProbes} is set.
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

  /** Whether an instruction that touches memory must be shown in its frame this time after all. */
  default boolean needsFrame(Site site) {
    return false;
  }

  /**
   * Translated code's form of {@link #before}, for each touch that the instruction declares.
   *
   * @param bound 1 if the touch has none
   */
  default void touching(
      Context context, Probe probe, @Nullable Object value, long bound, @Nullable Type type) {}

  /** The running goroutine's function has returned. */
  default void ended(Context context) {}

  /** A native has just written the first {@code count} elements. Its M may have no P. */
  default void filled(Context context, Slice slice, long count) {}
}
