package dev.gmpgo.cli.play;

import dev.gmpgo.cli.repl.WholeFiles;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * The one file that the playground may write. The editor sees it without a byte-order mark or
 * carriage returns, and a save puts them back.
 */
final class EditedFile {
  /** A request can hold it twice over. */
  static final int MOST_BYTES = 500_000;

  /** Where the menu has it. */
  static final String GROUP = "Yours";

  static final String BLANK = "package main\n\nfunc main() {\n}\n";

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Path path;

  /** It need not exist yet. The message of what it throws is for the user. */
  EditedFile(Path path) throws IOException {
    this.path = path.toAbsolutePath().normalize();
    String unused = stored();
  }

  /** What its draft is kept under. */
  String key() {
    return path.toString();
  }

  Map<String, ?> entry() throws IOException {
    String name = path.getFileName().toString();
    return Map.of(
        "name", name, "group", GROUP, "title", name, "path", key(), "source", plain(stored()));
  }

  /** {@code base} is the text from which the edits began, which the file must still have. */
  synchronized String save(String source, String base) {
    String name = path.getFileName().toString();
    try {
      String old = stored();
      if (!plain(old).equals(base) && !plain(old).equals(source)) {
        return Json.message(
            "Not saved: "
                + name
                + " has been changed by something else. Revert loads it, and undo brings yours back.");
      }
      String text = old.contains("\r\n") ? source.replace("\n", "\r\n") : source;
      if (Files.exists(path)) {
        WholeFiles.replace(path, old.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + text : text);
      } else {
        WholeFiles.create(path, text);
      }
      return Json.of(Map.of("message", "Saved " + name + ".", "saved", true));
    } catch (IOException e) {
      return Json.message("Cannot write " + name + ": " + WholeFiles.reason(e) + ".");
    }
  }

  private String stored() throws IOException {
    if (Files.notExists(path)) {
      return BLANK;
    } else if (!Files.isRegularFile(path)) {
      throw new IOException("it is not a file");
    } else if (Files.size(path) > MOST_BYTES) {
      throw new IOException("it is over " + MOST_BYTES / 1000 + " thousand bytes");
    }
    try {
      return Files.readString(path);
    } catch (CharacterCodingException e) {
      throw new IOException("it is not valid text, as Go source must be", e);
    }
  }

  private static String plain(String stored) {
    return stored.replaceFirst("^" + BYTE_ORDER_MARK, "").replaceAll("\r\n?", "\n");
  }
}
