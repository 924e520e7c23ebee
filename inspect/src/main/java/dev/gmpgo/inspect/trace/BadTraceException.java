package dev.gmpgo.inspect.trace;

import java.io.IOException;

/** A file is not a trace that can be read, or tells a story that cannot be true. */
public final class BadTraceException extends IOException {
  private static final long serialVersionUID = 1L;

  BadTraceException(String message) {
    super(message);
  }
}
