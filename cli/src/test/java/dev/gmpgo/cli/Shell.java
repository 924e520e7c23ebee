package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs shell scripts in a folder, on the JVM that runs the tests, with a cache of their own. */
record Shell(Path folder) {
  /** Returns standard output and standard error, as one stream. */
  String run(String script) throws IOException, InterruptedException {
    Path file = Files.writeString(Files.createTempFile(folder, "script", ".sh"), script);
    Path output = Files.createTempFile(folder, "output", ".txt");
    ProcessBuilder builder = new ProcessBuilder("sh", file.toString()).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("GO.*|GMPGO_.*|LC_.*|.*JAVA.*OPTIONS"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    Process process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      process.getOutputStream().close();
      assertTrue(process.waitFor(3, TimeUnit.MINUTES), "timed out: " + script);
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return Files.readString(output);
  }
}
