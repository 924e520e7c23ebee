import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** For gmpgo.cmd: builds the package of a checkout when a source has changed, as ./gmpgo does. */
final class Checkout {
  private final Path root;
  private final Path work;
  private final Path current;

  private Checkout(Path root) {
    this.root = root;
    work = root.resolve("target/launcher");
    current = work.resolve("current");
  }

  public static void main(String[] args) throws InterruptedException {
    Checkout checkout = new Checkout(Path.of(args[0]).normalize());
    try {
      if (!checkout.isUpToDate()) {
        try (FileChannel lock = FileChannel.open(checkout.work.resolve("held"), CREATE, WRITE)) {
          lock.lock();
          if (!checkout.isUpToDate()) {
            checkout.build();
          }
        }
      }
    } catch (IOException e) {
      System.err.println("gmpgo: cannot build: " + e.getMessage());
      System.exit(1);
    }
  }

  /** Folders are compared too, which is how a deleted source is noticed. */
  private boolean isUpToDate() throws IOException {
    if (!Files.exists(current.resolve("built"))) {
      return false;
    }
    FileTime built = Files.getLastModifiedTime(current.resolve("built"));
    List<Path> sources = new ArrayList<>(List.of(root.resolve("pom.xml"), root.resolve("examples")));
    for (Path module : list(root)) {
      if (Files.exists(module.resolve("pom.xml"))) {
        sources.addAll(List.of(module.resolve("pom.xml"), module.resolve("src/main")));
      }
    }
    for (Path source : sources) {
      try (Stream<Path> newer =
          Files.find(
              source,
              Integer.MAX_VALUE,
              (file, facts) -> facts.lastModifiedTime().compareTo(built) > 0)) {
        if (newer.findAny().isPresent()) {
          return false;
        }
      }
    }
    return true;
  }

  private void build() throws IOException, InterruptedException {
    String maven = findMaven();
    System.err.println("gmpgo: building (about a minute; only after a change to its sources)");
    FileTime started = FileTime.fromMillis(System.currentTimeMillis());
    for (Path old : packages()) {
      delete(old);
    }
    Path log = work.resolve("build.log");
    Process build =
        new ProcessBuilder(maven, "--batch-mode", "-Dlauncher", "-Dpackage.format=dir", "package")
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    build.getOutputStream().close();
    if (build.waitFor() != 0) {
      Files.readAllLines(log, ISO_8859_1).stream()
          .filter(line -> line.contains("ERROR"))
          .limit(20)
          .forEach(System.err::println);
      throw new IOException("Maven failed; the whole log is " + log);
    }
    if (Files.exists(current)) {
      // Windows refuses this whole while a gmpgo is running from there, and so nothing is lost.
      delete(Files.move(current, work.resolve("old-" + started.toMillis())));
    }
    Files.move(list(packages().get(0)).get(0), current);
    Files.setLastModifiedTime(Files.createFile(current.resolve("built")), started);
    Files.deleteIfExists(work.resolve("tool/Checkout.class")); // This file may have changed too.
  }

  private static String findMaven() throws IOException {
    for (String folder : String.valueOf(System.getenv("PATH")).split(";")) {
      File command = new File(folder.replace("\"", ""), "mvn.cmd");
      if (command.isAbsolute() && command.isFile()) {
        return command.getPath();
      }
    }
    throw new IOException("Maven is needed, and mvn is not on PATH");
  }

  private List<Path> packages() throws IOException {
    return list(root.resolve("cli/target/launcher")).stream()
        .filter(Files::isDirectory)
        .filter(folder -> folder.getFileName().toString().startsWith("gmpgo-"))
        .toList();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> all = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      return all.toList();
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
