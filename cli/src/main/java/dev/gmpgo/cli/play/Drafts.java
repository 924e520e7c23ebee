package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.host.HostSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;

/**
 * Keeps the unsaved edits to each program, where only their user can read them. A browser could
 * not: it keeps what a page stores by port, which changes from one start to the next.
 *
 * <p>A draft is {@code NAME-ID.go}, and the text from which its edits began is {@code
 * NAME-ID.base}. A program's key is the path of the user's file, or the name of an example.
 */
final class Drafts {
  /** The name carries the version of the format. */
  private static final String FOLDER = "gmpgo/drafts-v1";

  private static final int MOST_NAME_CHARS = 40;

  private final Path folder;

  Drafts(Map<String, String> environment) {
    folder = HostSystem.THIS.state(environment, FOLDER);
  }

  /** For the page: the draft's text, base and version, or nothing. */
  synchronized Map<String, ?> load(String key) throws IOException {
    String text = read(file(key, ".go"));
    return Files.exists(file(key, ".go"))
        ? Map.of("text", text, "base", read(file(key, ".base")), "version", digest(text))
        : Map.of();
  }

  /**
   * Replaces the draft, or with a {@code text} that equals its {@code base} removes it. If the one
   * that it finds is not the {@code version} that this page last saw, another page has written it,
   * and it is set aside.
   */
  synchronized Map<String, ?> keep(String key, String text, String base, String version)
      throws IOException {
    Path draft = file(key, ".go");
    String found = read(draft);
    String message = "";
    if (Files.exists(draft) && !digest(found).equals(version) && !found.equals(text)) {
      Path aside = file(key, "-" + digest(found) + ".go");
      Files.move(draft, aside, StandardCopyOption.REPLACE_EXISTING);
      message = "Another page had edited this program too. Its text is kept in " + aside + ".";
    }
    if (text.equals(base)) {
      Files.deleteIfExists(draft);
      Files.deleteIfExists(file(key, ".base"));
    } else {
      if (!read(file(key, ".base")).equals(base)) {
        write(file(key, ".base"), base);
      }
      write(draft, text);
    }
    return Map.of("version", digest(text), "message", message);
  }

  Path folder() {
    return folder;
  }

  private Path file(String key, String suffix) {
    String name = key.replaceFirst("(?s).*[/\\\\]", "").replaceAll("\\.go$|\\W", "");
    return folder.resolve(
        name.substring(0, Math.min(name.length(), MOST_NAME_CHARS)) + "-" + digest(key) + suffix);
  }

  private static String digest(String text) {
    return Long.toHexString(UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getLeastSignificantBits());
  }

  private static String read(Path file) throws IOException {
    return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
  }

  /** Whole or not at all. A temporary file is made for its owner alone, and stays so. */
  private void write(Path file, String text) throws IOException {
    Path fresh = Files.createTempFile(Files.createDirectories(folder), ".", ".tmp");
    try {
      Files.write(fresh, text.getBytes(UTF_8));
      Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(fresh);
    }
  }
}
