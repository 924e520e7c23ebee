package dev.gmpgo.engine.library;

import dev.gmpgo.engine.load.CompileException;

/** Carries the reason why a package of Go's cannot be read or compiled through its importers. */
public final class LibraryException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final CompileException reason;

  LibraryException(CompileException reason) {
    super(reason);
    this.reason = reason;
  }

  public CompileException reason() {
    return reason;
  }
}
