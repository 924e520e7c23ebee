package dev.gmpgo.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.library.InstalledGo;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.Patterns;
import dev.gmpgo.vm.link.Tier;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A test of module resolution: commands, and then files, each after a line {@code -- name --}. The
 * files under {@code path@version/} are served by a proxy on disk.
 *
 * <pre>
 * run -tags=a ./x => one | two   what the program prints, with | between lines
 * list ./... => m | m/x          the import paths that match
 * run . !! text                  it is refused, with a message that holds the text
 * own run . => one               where gmpgo departs from Go
 * with-go run . => one           the only commands for which gmpgo can see a Go
 * go mod tidy                    real Go; the script is skipped if there is none
 * env NAME=value, cd folder, cp from to, rm path
 * </pre>
 *
 * With {@code -Dreference=true}, real Go must agree with each run and list that is not our own.
 */
final class ModuleScript {
  private record Outcome(boolean succeeded, String text) {}

  private final Path root;
  private final Map<String, String> environment = new HashMap<>();
  private Path folder;

  ModuleScript(Path root) {
    this.root = root;
    this.folder = root;
    environment.put("HOME", root.resolve(".home").toString());
    environment.put("GOCACHE", root.resolveSibling("go-build").toString());
    environment.put("GOPROXY", root.resolve(".proxy").toUri().toString());
    environment.put("GOFLAGS", "-modcacherw");
    environment.put("GOSUMDB", "off");
    environment.put("GOTOOLCHAIN", "local");
  }

  void play(Path script) throws IOException, InterruptedException {
    String[] parts = Files.readString(script).split("(?m)^-- | --\n", -1);
    Map<String, Map<String, String>> published = new TreeMap<>();
    // Telemetry would leave a process that writes here after the test.
    write(root.resolve(".home/.config/go/telemetry/mode"), "off");
    for (int i = 1; i < parts.length; i += 2) {
      if (parts[i].contains("@")) {
        String module = parts[i].substring(0, parts[i].indexOf('/', parts[i].indexOf('@')));
        published.computeIfAbsent(module, key -> new TreeMap<>()).put(parts[i], parts[i + 1]);
      } else {
        write(root.resolve(parts[i]), parts[i + 1]);
      }
    }
    for (Map.Entry<String, Map<String, String>> module : published.entrySet()) {
      publish(module.getKey(), module.getValue());
    }
    for (String line : parts[0].lines().toList()) {
      if (!line.isBlank() && !line.startsWith("#")) {
        obey(line);
      }
    }
  }

  private void obey(String line) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(line.split(" (=>|!!)", 2)[0].split(" ")));
    switch (words.get(0)) {
      case "cd" -> folder = folder.resolve(words.get(1)).normalize();
      case "env" -> environment.put(words.get(1).split("=", 2)[0], line.split("=", 2)[1]);
      case "cp" ->
          write(folder.resolve(words.get(2)), Files.readString(folder.resolve(words.get(1))));
      case "rm" ->
          Files.move(
              folder.resolve(words.get(1)), Files.createTempDirectory(root, ".").resolve("x"));
      case "go" -> {
        Outcome outcome = realGo(words.subList(1, words.size()));
        assertTrue(outcome.succeeded, line + "\n" + outcome.text);
      }
      default -> {
        boolean isOwn = words.remove("own");
        boolean seesGo = words.remove("with-go");
        expect(line, gmpgo(words, seesGo), /* sameWords= */ true);
        if (!isOwn && Boolean.getBoolean("reference")) {
          expect(line, realGo(words), /* sameWords= */ false);
        }
      }
    }
  }

  private static void expect(String line, Outcome outcome, boolean sameWords) {
    String who = (sameWords ? "gmpgo " : "go ") + line + "\n" + outcome.text;
    String wanted = line.split(" (=>|!!) ?", 2)[1];
    assertEquals(!line.contains(" !! "), outcome.succeeded, who);
    if (outcome.succeeded) {
      assertEquals(wanted, outcome.text.strip().replace("\n", " | "), who);
    } else {
      assertTrue(!sameWords || outcome.text.replaceAll("\\s+", " ").contains(wanted), who);
    }
  }

  private Outcome gmpgo(List<String> words, boolean seesGo) {
    Map<String, String> variables = new HashMap<>(environment);
    if (seesGo) {
      variables.put("GOROOT", InstalledGo.require().root().getPath());
    }
    List<String> flags = words.stream().filter(word -> word.startsWith("-")).toList();
    List<String> patterns = words.subList(1 + flags.size(), words.size());
    BuildSettings settings =
        new BuildSettings(folder, variables, flags, OutputStream.nullOutputStream());
    try {
      StringBuilder text = new StringBuilder();
      for (List<Path> targets : Patterns.expand(patterns, settings)) {
        text.append(
            words.get(0).equals("list")
                ? Build.of(targets, settings).path() + "\n"
                : Programs.output(new Engine(settings).compile(targets), Tier.INTERP));
      }
      return new Outcome(true, text.toString());
    } catch (CompileException e) {
      return new Outcome(false, new ErrorReport(folder).plain(e));
    }
  }

  private Outcome realGo(List<String> arguments) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(InstalledGo.require().command().getPath());
    builder.command().addAll(arguments);
    builder.directory(folder.toFile()).redirectErrorStream(true).environment().clear();
    builder.environment().putAll(environment);
    builder.environment().put("CGO_ENABLED", "0");
    Process process = builder.start();
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor() == 0, text.replaceAll("(?m)^go: .*ing .*\n", ""));
  }

  /** Writes what the GOPROXY protocol serves for {@code path@version}. */
  private void publish(String module, Map<String, String> files) throws IOException {
    String[] id = module.split("@", 2);
    String escaped = id[0].replaceAll("[A-Z]", "!$0").toLowerCase(Locale.ROOT);
    Path versions = root.resolve(".proxy/" + escaped + "/@v");
    write(versions.resolve("list"), id[1] + "\n");
    write(versions.resolve(id[1] + ".info"), "{\"Version\":\"" + id[1] + "\"}");
    write(
        versions.resolve(id[1] + ".mod"),
        files.getOrDefault(module + "/go.mod", "module " + id[0]));
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(versions.resolve(id[1] + ".zip")))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.writeString(file, text);
  }
}
