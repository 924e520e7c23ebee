package dev.gmpgo.vm.link;

/** The functions of Go's package runtime that the machine itself calls. */
public final class RuntimeSymbols {
  public static final String GOPANIC = "runtime.gopanic";
  public static final String GOEXIT_FRAME = "runtime.goexit";
  public static final String PLAIN_ERROR = "runtime.panicPlainError";
  public static final String STRING_PANIC = "runtime.panicString";
  public static final String GOEXIT = "runtime.Goexit";

  /** Begins the symbol of the code behind each func value that package reflect makes. */
  public static final String MADE_FUNC = "made ";

  private RuntimeSymbols() {}
}
