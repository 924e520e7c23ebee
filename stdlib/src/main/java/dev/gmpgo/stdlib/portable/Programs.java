package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EACCES;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;

import dev.gmpgo.stdlib.world.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Says which files are programs. On Windows that is a matter of their names. */
public final class Programs {
  /** Those that the system can start by itself, in the order in which it tries them. */
  private static final List<String> EXTENSIONS = List.of(".com", ".exe", ".bat", ".cmd");

  private Programs() {}

  static boolean hasExtension(Path file) {
    return hasExtension(file.toString());
  }

  private static boolean hasExtension(String name) {
    return EXTENSIONS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
  }

  static boolean isBatchFile(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return name.endsWith(".bat") || name.endsWith(".cmd");
  }

  /** The files that a command's name may stand for. */
  public static List<String> candidates(String name) {
    return hasExtension(name) ? List.of(name) : EXTENSIONS.stream().map(name::concat).toList();
  }

  /** The program that a child whose working directory is {@code folder} would know by that name. */
  public static Path find(FileTree tree, Location folder, String name) throws Failure {
    ENOENT.when(name.isEmpty());
    Location place = new Location(tree.names.resolve(folder.path(), name), name.endsWith("/"));
    for (String candidate : tree.names.isWindows ? candidates(name) : List.<String>of()) {
      Path path = tree.names.resolve(folder.path(), candidate);
      if (Files.isRegularFile(path)) {
        return path;
      }
    }
    Facts facts = tree.facts(place, true);
    EACCES.when(facts.kind() != Facts.PLAIN);
    tree.modes.requireAccess(place, facts, Modes.EXECUTE);
    return place.path();
  }
}
