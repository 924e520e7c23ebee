package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.SelfStarting;
import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.stdlib.os.BinaryScript;
import dev.gmpgo.stdlib.os.QuitSignal;
import dev.gmpgo.vm.machine.Config;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What {@code os.Args[0]} names, so that a program can start itself: a script that has gmpgo build
 * it again as it was built, and then run it with the script's arguments, environment and folder.
 *
 * @param isTest whether it is the test binary of {@code targets}, and not their program
 * @param fingerprint of what they were built into
 * @param words the flags of the build, in the form that {@code gmpgo test} takes them
 * @param folder where the command was given
 * @param variables those of that command which the launcher or the build reads
 */
record OwnBinary(
    boolean isTest,
    List<Path> targets,
    long fingerprint,
    List<String> words,
    Path folder,
    Map<String, String> variables) {
  /** The first word of the script's command line, which is no user's to type. */
  static final String COMMAND = "--own-binary";

  /** The script changes these for the launcher's sake, and passes on what they were. */
  private static final List<String> LAUNCHERS =
      List.of("PATH", "HOME", "JAVA_HOME", "XDG_CACHE_HOME", "GMPGO_JAVA_OPTS");

  /** The names that the go command reads, on any system. */
  private static final String BUILDS =
      "C?GO.*|XDG_.*|(?i)USERPROFILE|(LOCAL)?APPDATA|SystemRoot|TE?MP";

  /** Follows each such value, whose own last line ends the shell would drop. */
  private static final String END = "\n.";

  /** In place of such a value, where no launcher is used. */
  private static final String UNCHANGED = "=";

  static OwnBinary of(
      boolean isTest, List<Path> targets, Executable built, List<String> words, Console console) {
    Map<String, String> variables = new TreeMap<>(console.environment());
    variables.keySet().removeIf(name -> !LAUNCHERS.contains(name) && !name.matches(BUILDS));
    List<Path> absolute = targets.stream().map(Path::toAbsolutePath).toList();
    long fingerprint = SelfStarting.fingerprint(built);
    return new OwnBinary(
        isTest, absolute, fingerprint, words, Console.workingDirectory(), variables);
  }

  /**
   * Writes the script and returns its path. Where nothing can be written the program still runs,
   * under its bare name, and is told so by the system if it tries to start that.
   */
  String write(Scratch scratch, String name) {
    try {
      Path file = scratch.folder().resolve(HostSystem.THIS.program(name));
      Files.writeString(file, script());
      file.toFile().deleteOnExit();
      return file.toFile().setExecutable(true) ? file.toString() : name;
    } catch (IOException e) {
      return name;
    }
  }

  private String script() {
    List<String> recipe = new ArrayList<>(List.of(isTest ? "test" : "run", folder.toString()));
    recipe.add(Long.toString(fingerprint));
    targets.forEach(target -> recipe.add("t" + target));
    words.forEach(word -> recipe.add("w" + word));
    variables.forEach((name, value) -> recipe.add("v" + name + "=" + value));
    recipe.add("--");
    if (HostSystem.THIS == HostSystem.WINDOWS) {
      List<String> command = new ArrayList<>(java());
      command.add(COMMAND);
      recipe.forEach(word -> command.add(BinaryScript.encoded(word)));
      command.addAll(Collections.nCopies(LAUNCHERS.size(), UNCHANGED));
      return BinaryScript.HEADING + BinaryScript.WORDS_FOLLOW + String.join("\0", command) + "\0";
    }
    StringBuilder script = new StringBuilder(BinaryScript.HEADING + "set -- " + quoted(recipe));
    StringBuilder changes = new StringBuilder();
    for (String name : LAUNCHERS) {
      script.append(" \"$(command -p printenv " + name + " && echo .)\"");
      String value = variables.get(name);
      changes.append(
          value == null
              ? "unset " + name + "\n"
              : "export " + quoted(List.of(name + "=" + value)) + "\n");
    }
    return script
        + " \"$0\" \"$@\"\n"
        + changes
        + "exec "
        + quoted(gmpgo())
        + " "
        + COMMAND
        + " \"$@\"\n";
  }

  /** The launcher puts its own {@code lib} folder first on the class path. */
  private static List<String> gmpgo() {
    String classPath = System.getProperty("java.class.path");
    if (Boolean.getBoolean("gmpgo.launched")) {
      Path lib = Path.of(classPath.split(File.pathSeparator, 2)[0]).resolveSibling("");
      return List.of(lib.resolveSibling("bin/gmpgo").toString());
    }
    return java();
  }

  private static List<String> java() {
    Path java = Path.of(System.getProperty("java.home"), "bin", HostSystem.THIS.program("java"));
    return List.of(
        java.toString(),
        "--enable-native-access=ALL-UNNAMED",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName());
  }

  private static String quoted(List<String> words) {
    return words.stream()
        .map(word -> "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }

  /** Does what a script asks by the words after {@link #COMMAND}, and returns the exit status. */
  static int run(List<String> line, Console console) throws CompileException {
    int end = line.indexOf("--");
    Map<String, String> environment = new TreeMap<>(console.environment());
    for (int i = 0; i < LAUNCHERS.size(); i++) {
      String saved = line.get(end + 1 + i);
      if (saved.equals(UNCHANGED)) {
        continue;
      }
      environment.compute(
          LAUNCHERS.get(i),
          (name, now) ->
              saved.isEmpty() ? null : saved.substring(0, saved.length() - END.length()));
    }
    List<String> osArgs = new ArrayList<>(line.subList(end + 1 + LAUNCHERS.size(), line.size()));
    String script = osArgs.get(0);
    if (osArgs.size() > 1 && osArgs.get(1).startsWith(BinaryScript.NAME_PREFIX)) {
      osArgs.set(0, osArgs.remove(1).substring(BinaryScript.NAME_PREFIX.length()));
    }
    Config world =
        new Config(
            osArgs,
            environment,
            Console.workingDirectory(),
            console.in(),
            console.out(),
            console.err(),
            Config.EVERYTHING,
            script);
    return read(line.subList(0, end)).run(world, console);
  }

  private static OwnBinary read(List<String> recipe) {
    List<Path> targets = new ArrayList<>();
    List<String> words = new ArrayList<>();
    Map<String, String> variables = new TreeMap<>();
    for (String item : recipe.subList(3, recipe.size())) {
      String text = item.substring(1);
      switch (item.charAt(0)) {
        case 't' -> targets.add(Path.of(text));
        case 'w' -> words.add(text);
        default -> variables.put(text.split("=", 2)[0], text.split("=", 2)[1]);
      }
    }
    boolean isTest = recipe.get(0).equals("test");
    long fingerprint = Long.parseLong(recipe.get(2));
    return new OwnBinary(isTest, targets, fingerprint, words, Path.of(recipe.get(1)), variables);
  }

  private int run(Config world, Console console) throws CompileException {
    Console builders = new Console(console.in(), console.out(), console.err(), variables, false);
    TestLine line = new TestLine(Flags.of(new TestCommand()), words, builders, folder);
    Executable program;
    if (isTest) {
      TestBuilder builder = new TestBuilder(line, warning -> {});
      program = builder.compile(builder.load(targets)).executable();
    } else {
      program = new Engine(line.settings()).compile(targets);
    }
    if (SelfStarting.fingerprint(program) != fingerprint) {
      throw new CompileException("the program cannot start itself, since its sources have changed");
    }
    Started started = new Started(program, world, line);
    QuitSignal.watch(started.machine);
    return started.await(console::error);
  }
}
