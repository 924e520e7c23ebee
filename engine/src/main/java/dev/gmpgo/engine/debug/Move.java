package dev.gmpgo.engine.debug;

/** The ways to move. Each step stays on its goroutine. */
public enum Move {
  CONTINUE,
  NEXT,
  STEP_IN,
  STEP_OUT,
  /** To the latest earlier breakpoint, watched write or race. */
  REWIND,
  /** To where the line began, or if it is just beginning to the line that this call ran before. */
  BACK,
  /** To the last line that the goroutine began, in any call. */
  BACK_IN,
  /** To where the line began that made this call. */
  BACK_OUT;

  public boolean isBackwards() {
    return compareTo(REWIND) >= 0;
  }
}
