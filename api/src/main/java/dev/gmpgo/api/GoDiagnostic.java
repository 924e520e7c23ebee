package dev.gmpgo.api;

import java.io.Serializable;

/**
 * A compile error, in Go's words.
 *
 * @param line from 1; 0 if the cause has no line, as with a missing file
 * @param column from 1, in bytes of UTF-8; 0 if the line is
 */
public record GoDiagnostic(String file, int line, int column, String message)
    implements Serializable {
  /** Returns {@code file:line:column: message}, or only the message if there is no line. */
  @Override
  public String toString() {
    return line == 0 ? message : file + ":" + line + ":" + column + ": " + message;
  }
}
