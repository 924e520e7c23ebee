package dev.gmpgo.vm;

import dev.gmpgo.runtime.Stop;
import org.jspecify.annotations.Nullable;

/** Looks on as one machine runs the instructions that its image was told to {@link Watch}. */
public interface Observer {
  /** Chooses the instructions of an image that are observed. The others cost nothing. */
  interface Watch {
    boolean includes(Function function, int pc);
  }

  /**
   * Called before the instruction at {@code pc}, whose operands end at {@code frame.sp}.
   *
   * @return null to run it; otherwise the goroutine stops so, and this is asked again when it
   *     resumes
   */
  @Nullable Stop before(Context context, Frame frame, int pc);
}
