package dev.gmpgo.vm.machine;

import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.vm.frame.Frame;
import org.jspecify.annotations.Nullable;

/** Looks on as one machine runs the instructions that its image has chosen. */
public interface Observer {
  /**
   * Called before the instruction at {@code pc}, whose operands end at {@code frame.sp}.
   *
   * @return null to run it; otherwise the goroutine stops so, and this is asked again when it
   *     resumes
   */
  @Nullable Stop before(Context context, Frame frame, int pc);
}
