package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gmpgo.engine.host.HostSystem;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;

/**
 * All the settings of the terminal on standard input, as stty(1) saves them. JLine puts back only
 * those that it knows, and leaves the line's speed at zero.
 */
record TerminalSettings(String saved) {
  static TerminalSettings current() throws IOException {
    return new TerminalSettings(stty("-g"));
  }

  void restore() throws IOException {
    String unused = stty(saved);
  }

  private static String stty(String argument) throws IOException {
    if (HostSystem.THIS == HostSystem.WINDOWS) {
      return ""; // It has no stty, and JLine puts back all that a console has.
    }
    Process stty =
        new ProcessBuilder("stty", argument)
            .redirectInput(Redirect.INHERIT)
            .redirectError(Redirect.DISCARD)
            .start();
    return new String(stty.getInputStream().readAllBytes(), US_ASCII).strip();
  }
}
