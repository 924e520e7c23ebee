package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** The file of {@code :save}, whose first line shows whether the rest has been edited since. */
final class SavedSession {
  private static final String MARK = "// Saved from gmpgo's REPL.";

  /** What a file holds. */
  enum State {
    AS_SAVED,
    EDITED,
    FOREIGN
  }

  private SavedSession() {}

  static String text(String program) {
    CRC32 check = new CRC32();
    check.update(program.getBytes(UTF_8));
    return MARK + " Check " + HexFormat.of().toHexDigits((int) check.getValue()) + ".\n" + program;
  }

  static State stateOf(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return State.FOREIGN;
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (!new String(in.readNBytes(2 * MARK.length()), UTF_8).contains(MARK)) {
        return State.FOREIGN;
      }
    }
    String found = new String(Files.readAllBytes(file), UTF_8);
    boolean same = found.equals(text(found.substring(found.indexOf('\n') + 1)));
    return same ? State.AS_SAVED : State.EDITED;
  }
}
