package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.stdlib.world.Failure;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Converts between a program's names for files and the paths of one file system. On Windows a
 * program may write either slash, and is told of paths as {@code C:/Users/me}.
 */
public final class Names {
  final FileSystem system;
  final boolean isWindows;

  /** Whether names are bytes, which only a URI carries past the encoding of the JVM's locale. */
  private final boolean takesBytes;

  public Names(FileSystem system) {
    this.system = system;
    isWindows = isWindows(system);
    takesBytes = !isWindows && system.equals(FileSystems.getDefault());
  }

  public static boolean isWindows(FileSystem system) {
    return system.getSeparator().equals("\\");
  }

  /** Whether a name has no backslash, no drive and no element that means a device. */
  public static boolean isPlainOnWindows(String name) {
    return !Special.PARTS.matcher(name).find();
  }

  /** The name with plain slashes. */
  public String slashed(String name) {
    return isWindows ? name.replace('\\', '/') : name;
  }

  /** Whether a {@link #slashed} name begins as {@code C:/} does, on Windows. */
  public boolean hasDrive(String name) {
    return isWindows && name.startsWith(":/", 1);
  }

  public boolean isAbsolute(String name) {
    return slashed(name).startsWith("/") || hasDrive(slashed(name));
  }

  /** On Windows, a name that begins with one slash is on the drive of {@code from}. */
  Path resolve(Path from, String name) throws Failure {
    String text = slashed(name);
    if (isWindows && text.startsWith("/") && !text.startsWith("//")) {
      // With a drive after the slash, it is the path of a file: URL.
      String rest = text.substring(1);
      return from.getRoot().resolve(toPath(rest));
    }
    return from.resolve(toPath(text));
  }

  Path toPath(String name) throws Failure {
    byte[] bytes = name.getBytes(ISO_8859_1);
    try {
      if (takesBytes && !isAscii(name)) {
        return fromBytes(name);
      }
      // Any other colon would name a drive's own directory, or a file's hidden stream.
      EINVAL.when(isWindows && name.lastIndexOf(':') != (hasDrive(slashed(name)) ? 1 : -1));
      return system.getPath(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      throw EOPNOTSUPP.failure();
    } catch (InvalidPathException e) {
      throw EINVAL.failure();
    }
  }

  private Path fromBytes(String name) {
    Path path = system.getPath(name.startsWith("/") ? "/" : "");
    for (String element : name.split("/", -1)) {
      if (!element.isEmpty()) {
        String escaped = HexFormat.of().withPrefix("%").formatHex(element.getBytes(ISO_8859_1));
        path = path.resolve(Path.of(URI.create("file:///" + escaped)).getFileName());
      }
    }
    return path;
  }

  String nameOf(Path path) {
    String text = path.toString();
    if (!takesBytes || isAscii(text)) {
      return slashed(new String(text.getBytes(UTF_8), ISO_8859_1));
    }
    String escaped = system.getPath("/").resolve(path).toUri().getRawPath();
    String name = URLDecoder.decode(escaped.replace("+", "%2B"), ISO_8859_1);
    boolean gainedSlash = name.endsWith("/") && !text.endsWith("/");
    return name.substring(path.isAbsolute() ? 0 : 1, name.length() - (gainedSlash ? 1 : 0));
  }

  private static boolean isAscii(String text) {
    return US_ASCII.newEncoder().canEncode(text);
  }

  /** Apart, so that only those who use it pay for it. */
  private static final class Special {
    static final Pattern PARTS =
        Pattern.compile(
            "(?i)[\\\\:]|(^|/)(CON|PRN|AUX|NUL|CONIN\\$|CONOUT\\$|(COM|LPT)[1-9¹²³]) *(/|\\.|\\z)");
  }
}
