package dev.gmpgo.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.gmpgo.engine.host.HostSystem;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files that the patterns of one variable's {@code //go:embed} pick from a folder. */
final class EmbeddedFiles {
  private static final String WITH_HIDDEN = "all:";
  private static final int MAX_MEGABYTES = 64;
  private static final Set<String> VERSION_CONTROL = Set.of(".bzr", ".git", ".hg", ".svn");

  /** The characters, besides letters and digits, that a name in a module may have. */
  private static final String PUNCTUATION = "!#$%&()+,-.=@[]^_{}~ ";

  private final Path folder;
  private final Map<String, byte[]> contents =
      new TreeMap<>(Comparator.comparing(name -> name.getBytes(UTF_8), Arrays::compareUnsigned));
  private long totalBytes;

  EmbeddedFiles(Path folder) {
    this.folder = folder;
  }

  /** By name, relative to the folder, in the order of Go's strings. */
  Map<String, byte[]> contents() {
    return contents;
  }

  /**
   * No pattern leaves the folder, by its text or through a link. The message says what is wrong.
   */
  void add(String pattern) throws IOException {
    boolean withHidden = pattern.startsWith(WITH_HIDDEN);
    List<Path> matches = List.of(folder);
    for (String element : pattern.substring(withHidden ? WITH_HIDDEN.length() : 0).split("/", -1)) {
      matches = childrenOf(matches, element);
    }
    if (matches.isEmpty()) {
      throw new IOException("no matching files found");
    }
    for (Path match : matches) {
      requireInModule(match);
      if (Files.isRegularFile(match, NOFOLLOW_LINKS)) {
        read(match);
      } else if (!Files.isDirectory(match, NOFOLLOW_LINKS)) {
        throw new IOException("cannot embed irregular file " + folder.relativize(match));
      } else if (addTree(match, withHidden) == 0) {
        throw new IOException(
            "cannot embed directory "
                + folder.relativize(match)
                + ": contains no embeddable files");
      }
    }
  }

  private static List<Path> childrenOf(List<Path> parents, String element) throws IOException {
    Pattern glob = Glob.compile(element);
    if (glob == null || element.isEmpty() || element.equals(".") || element.equals("..")) {
      throw new IOException("invalid pattern syntax");
    }
    List<Path> children = new ArrayList<>();
    for (Path parent : parents) {
      if (Files.isDirectory(parent)) {
        try (DirectoryStream<Path> found =
            Files.newDirectoryStream(parent, child -> glob.matcher(nameOf(child)).matches())) {
          found.forEach(children::add);
        }
      }
    }
    return children;
  }

  /** Refuses what would be missing from the module if it were published. */
  private void requireInModule(Path match) throws IOException {
    for (Path at = match; at != null && !at.equals(folder); at = at.getParent()) {
      String fault = null;
      if (Files.exists(at.resolve("go.mod"))) {
        fault = "in different module";
      } else if (!at.equals(match) && !Files.isDirectory(at, NOFOLLOW_LINKS)) {
        fault = "in non-directory " + folder.relativize(at);
      } else if (!isValidName(nameOf(at))) {
        fault = (at.equals(match) ? "invalid name " : "in invalid directory ") + nameOf(at);
      }
      if (fault != null) {
        String kind = Files.isDirectory(match, NOFOLLOW_LINKS) ? "directory " : "file ";
        throw new IOException("cannot embed " + kind + folder.relativize(match) + ": " + fault);
      }
    }
  }

  /** Returns how many files it found. */
  private int addTree(Path directory, boolean withHidden) throws IOException {
    int count = 0;
    for (Path child : childrenOf(List.of(directory), withHidden ? "*" : "[^._]*")) {
      boolean isValid = isValidName(nameOf(child));
      if (Files.isDirectory(child, NOFOLLOW_LINKS)) {
        count += isValid && !Files.exists(child.resolve("go.mod")) ? addTree(child, withHidden) : 0;
      } else if (Files.isRegularFile(child, NOFOLLOW_LINKS)
          && (isValid || "._".indexOf(nameOf(child).charAt(0)) < 0)) {
        requireInModule(child);
        read(child);
        count++;
      }
    }
    return count;
  }

  private static boolean isValidName(String name) {
    return !VERSION_CONTROL.contains(name)
        && !name.endsWith(".")
        && name.codePoints()
            .allMatch(
                c ->
                    Character.isLetter(c) || (c >= '0' && c <= '9') || PUNCTUATION.indexOf(c) >= 0);
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }

  private void read(Path file) throws IOException {
    String name = HostSystem.slashed(folder.relativize(file));
    if (!contents.containsKey(name)) {
      totalBytes += Files.size(file);
      if (totalBytes > MAX_MEGABYTES << 20) {
        throw new IOException("the files are larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      contents.put(name, Files.readAllBytes(file));
    }
  }
}
