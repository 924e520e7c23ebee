package dev.gmpgo.inspect.explore;

import org.jspecify.annotations.Nullable;

/**
 * A test or a program that was not explored. That is no finding, and no sign that it is sound.
 *
 * @param test empty if it is a program, or a whole package
 * @param reason words that follow its name
 * @param fault what was thrown, after a crash
 */
public record Gap(
    String test, Cause cause, String reason, @Nullable Place place, @Nullable Throwable fault) {
  Gap(String test, Cause cause, String reason, @Nullable Place place) {
    this(test, cause, reason, place, null);
  }

  public static Gap ofBuildFailure() {
    return new Gap("", Cause.BUILD, "does not compile", null);
  }

  public static Gap ofNoTime(String test) {
    return new Gap(test, Cause.TIME, "had too little time for one whole run", null);
  }

  static Gap ofNoMemory(String test) {
    return new Gap(test, Cause.MEMORY, "needs more memory than there is", null);
  }

  static Gap ofCrash(String test, Throwable thrown) {
    Throwable fault = thrown;
    while (fault instanceof IllegalStateException && fault.getCause() != null) {
      fault = fault.getCause(); // It has only been passed from thread to thread.
    }
    String what = fault.toString().lines().findFirst().orElse("");
    return new Gap(test, Cause.CRASH, "met an internal error: " + what, null, fault);
  }

  public enum Cause {
    EFFECT("effect", "--effects=real allows that, and repeats it for each schedule."),
    CUT_OFF("cutOff", "--steps raises the limit."),
    TIME("time", "--time allows more."),
    MEMORY("memory", "--jobs=1 needs less, and GMPGO_JAVA_OPTS=-Xmx8g sets the limit."),
    UNSUPPORTED("unsupported", ""),
    CRASH("crash", "This is a bug in gmpgo, not in your program. GMPGO_DEBUG=1 shows the details."),
    STALLED("stalled", ""),
    ARGUMENTS("arguments", "The flags of explore itself go before the program."),
    BUILD("build", "");

    /** Its name in JSON. */
    final String word;

    final String advice;

    Cause(String word, String advice) {
      this.word = word;
      this.advice = advice;
    }
  }
}
