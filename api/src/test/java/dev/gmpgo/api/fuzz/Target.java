package dev.gmpgo.api.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One parser under test. */
interface Target extends AutoCloseable {
  /** Inputs that it accepts, for mutation to start from. */
  List<byte[]> seeds() throws IOException;

  /** Whether the parser accepted the input. Whatever is thrown is a finding. */
  boolean accepts(byte[] input) throws Exception;

  @Override
  default void close() {}

  /** {@code scratch} is a folder that the target may write in. */
  static Target named(String name, Path scratch) throws Exception {
    return switch (name) {
      case "source" -> new SourceTarget();
      case "edits" -> new EditsTarget();
      case "module" -> new ModuleTarget(scratch);
      case "trace" -> new TraceTarget();
      case "token" -> new TokenTarget();
      case "format", "json", "request", "response" -> new LibraryTarget(name);
      default -> throw new IllegalArgumentException("no fuzz target is named " + name);
    };
  }

  /** The project's files below a folder whose names end so, in order of name. */
  static List<byte[]> files(String folder, String ending) throws IOException {
    List<byte[]> contents = new ArrayList<>();
    try (Stream<Path> all = Files.walk(Path.of("..", folder))) {
      for (Path file : all.filter(path -> path.toString().endsWith(ending)).sorted().toList()) {
        contents.add(Files.readAllBytes(file));
      }
    }
    return contents;
  }
}
