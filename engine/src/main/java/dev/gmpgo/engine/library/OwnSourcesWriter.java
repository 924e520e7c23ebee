package dev.gmpgo.engine.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.check.Checker;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.stdlib.os.QuitSignal;
import dev.gmpgo.vm.bytecode.Archive;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes the resources that {@link OwnSources} reads, during the build. */
final class OwnSourcesWriter {
  /** The code on which compiled packages depend, each as a class and a folder of its module. */
  private static final Map<String, Class<?>> COMPILER =
      Map.of(
          "dev/gmpgo/grammar", Syntax.class,
          "dev/gmpgo/compiler", Checker.class,
          "dev/gmpgo/vm/bytecode", Archive.class,
          "dev/gmpgo/engine/library", Library.class,
          "dev/gmpgo/engine/load", Library.class);

  /** Likewise for translated classes. */
  private static final Map<String, Class<?>> TRANSLATOR =
      Map.of(
          "dev/gmpgo/vm", Archive.class,
          "dev/gmpgo/runtime", Options.class,
          "dev/gmpgo/stdlib", QuitSignal.class);

  private final SortedMap<String, ByteArrayOutputStream> packages = new TreeMap<>();

  private OwnSourcesWriter() {}

  /** The resources by name, given the folders of the built-in library and of the overlays. */
  static Map<String, byte[]> resources(Path builtin, Path overlays) throws IOException {
    OwnSourcesWriter writer = new OwnSourcesWriter();
    writer.addAll(builtin, "");
    writer.addAll(overlays, OwnSources.OVERLAY_PREFIX);
    List<String> standIns =
        Files.readAllLines(overlays.resolve("stand-ins.txt")).stream()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .toList();
    Map<String, byte[]> resources = new TreeMap<>();
    StringJoiner index = new StringJoiner("\n");
    writer.packages.forEach(
        (path, files) -> {
          resources.put(path + OwnSources.FILES, files.toByteArray());
          OwnSources.Role role =
              standIns.contains(path) ? OwnSources.Role.STANDS_IN : OwnSources.Role.YIELDS;
          index.add(path + " " + new Digest().add(files.toByteArray()).value() + " " + role);
        });
    resources.put(OwnSources.INDEX, index.toString().getBytes(UTF_8));
    resources.put(OwnSources.COMPILER_KEY, keyOf(COMPILER));
    resources.put(OwnSources.TRANSLATOR_KEY, keyOf(TRANSLATOR));
    return resources;
  }

  private void addAll(Path root, String prefix) throws IOException {
    for (Path file : filesBelow(root, ".go")) {
      String name = root.relativize(file).toString().replace(File.separatorChar, '/');
      String path = name.substring(0, name.lastIndexOf('/'));
      DataOutputStream out =
          new DataOutputStream(packages.computeIfAbsent(path, p -> new ByteArrayOutputStream()));
      byte[] bytes = Files.readAllBytes(file);
      out.writeUTF(prefix + name);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  private static byte[] keyOf(Map<String, Class<?>> code) throws IOException {
    Digest digest = new Digest();
    for (Map.Entry<String, Class<?>> part : new TreeMap<>(code).entrySet()) {
      Path module = locationOf(part.getValue());
      if (Files.isDirectory(module)) {
        addClasses(module.resolve(part.getKey()), digest);
      } else {
        try (FileSystem jar = FileSystems.newFileSystem(module)) {
          addClasses(jar.getPath(part.getKey()), digest);
        }
      }
    }
    return ByteBuffer.allocate(Long.BYTES).putLong(digest.value()).array();
  }

  private static Path locationOf(Class<?> type) throws IOException {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private static void addClasses(Path folder, Digest digest) throws IOException {
    for (Path file : filesBelow(folder, ".class")) {
      digest.add(Files.readAllBytes(file));
    }
  }

  private static List<Path> filesBelow(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }
}
