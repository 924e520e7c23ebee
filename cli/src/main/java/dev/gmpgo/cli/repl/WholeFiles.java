package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.host.HostSystem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;

/** Writes a file whole or not at all, so that a full disk loses nothing. */
public final class WholeFiles {
  private WholeFiles() {}

  public static void create(Path file, String text) throws IOException {
    OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
    try (out) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      Files.delete(file);
      throw e;
    }
  }

  /** It keeps the file's permissions, and any symbolic link to it. */
  public static void replace(Path file, String text) throws IOException {
    Path real = file.toRealPath();
    if (!Files.isRegularFile(real) || !Files.isWritable(real)) {
      throw new AccessDeniedException(file.toString());
    }
    Path fresh = Files.createTempFile(real.resolveSibling(""), ".gmpgo", ".tmp");
    try {
      Files.write(fresh, text.getBytes(UTF_8));
      if (HostSystem.THIS != HostSystem.WINDOWS) {
        Files.setPosixFilePermissions(fresh, Files.getPosixFilePermissions(real));
      }
      Files.move(fresh, real, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(fresh);
    }
  }

  /** In the system's words, with no path and no name of a class. */
  public static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof NoSuchFileException) {
      return "no such folder";
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return reason == null ? "the system refused" : reason.toLowerCase(Locale.ROOT);
  }
}
