package dev.gmpgo.engine.load;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.PatternSyntaxException;

/** The files that the patterns of one variable's {@code //go:embed} pick from a folder. */
final class EmbeddedFiles {
  private static final String WITH_HIDDEN = "all:";
  private static final int MAX_MEGABYTES = 64;
  private static final Set<String> VERSION_CONTROL = Set.of(".bzr", ".git", ".hg", ".svn");

  private final Path folder;
  private final Map<String, byte[]> contents = new TreeMap<>();
  private long totalBytes;

  EmbeddedFiles(Path folder) {
    this.folder = folder;
  }

  /** By name, relative to the folder. */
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
      if (Files.isRegularFile(match, NOFOLLOW_LINKS)) {
        read(match);
      } else if (!isOwnFolder(match)) {
        throw new IOException("cannot embed irregular file " + folder.relativize(match));
      } else if (addTree(match, withHidden) == 0) {
        throw new IOException(
            "cannot embed directory "
                + folder.relativize(match)
                + ": contains no embeddable files");
      }
    }
  }

  private List<Path> childrenOf(List<Path> parents, String element) throws IOException {
    if (element.isEmpty() || element.equals(".") || element.equals("..")) {
      throw new IOException("invalid pattern syntax");
    }
    // Java's globs have alternatives in braces, and another sign for a class's complement.
    String glob = element.replace("{", "\\{").replace("[^", "[!");
    List<Path> children = new ArrayList<>();
    for (Path parent : parents) {
      if (parent == folder || isOwnFolder(parent)) {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(parent, glob)) {
          found.forEach(children::add);
        } catch (PatternSyntaxException e) {
          throw new IOException("invalid pattern syntax", e);
        }
      }
    }
    return children;
  }

  /** Returns how many files it found. */
  private int addTree(Path directory, boolean withHidden) throws IOException {
    int count = 0;
    for (Path child : childrenOf(List.of(directory), withHidden ? "*" : "[^._]*")) {
      if (Files.isRegularFile(child, NOFOLLOW_LINKS)) {
        read(child);
        count++;
      } else {
        count += addTree(child, withHidden);
      }
    }
    return count;
  }

  /** Whether a path is a real folder, and belongs to this module. */
  private static boolean isOwnFolder(Path path) {
    return Files.isDirectory(path, NOFOLLOW_LINKS)
        && !Files.exists(path.resolve("go.mod"))
        && !VERSION_CONTROL.contains(String.valueOf(path.getFileName()));
  }

  private void read(Path file) throws IOException {
    String name = folder.relativize(file).toString();
    if (!contents.containsKey(name)) {
      totalBytes += Files.size(file);
      if (totalBytes > MAX_MEGABYTES << 20) {
        throw new IOException("the files are larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      contents.put(name, Files.readAllBytes(file));
    }
  }
}
