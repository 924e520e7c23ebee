package dev.gmpgo.cli;

import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.OwnSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;

/** The flags that say what to build, which commands share with {@code go build}. */
final class BuildFlags {
  /** The launcher obeys {@code -C}, and only where Go allows it. */
  static final String MISPLACED_FOLDER = "-C must be the first flag on the command line";

  private BuildFlags() {}

  static void define(CommandSpec spec) {
    spec.parser().posixClusteredShortOptionsAllowed(false);
    Flags.value(spec, "-C", "FOLDER", "Change to this folder first. It must be the first flag.");
    Flags.value(spec, "-tags", "TAG,...", "Build the files that ask for these tags too.");
    Flags.value(
        spec,
        "-mod",
        "readonly|vendor|mod",
        "Use the module cache, use vendor, or let go update go.mod.");
    Flags.choice(
        spec,
        Libraries.FLAG,
        Libraries.Choice.class,
        "Use the library that suits the program (the default), gmpgo's, or an installed Go's.");
  }

  static BuildSettings read(Flags flags, Console console) {
    flags.refuse("-C", MISPLACED_FOLDER);
    List<String> given = new ArrayList<>();
    for (String name : List.of("-tags", "-mod")) {
      if (flags.has(name)) {
        given.add(name + "=" + flags.value(name));
      }
    }
    given.add(
        Libraries.FLAG
            + "="
            + flags.choice(Libraries.FLAG, Libraries.Choice.AUTO).name().toLowerCase(Locale.ROOT));
    // Files can ask for the tag race, which only a run that detects races has.
    given.add("-race=" + (flags.has("--race") || flags.has("-race")));
    return of(given, console);
  }

  static BuildSettings none(Console console) {
    return of(List.of("-race=false"), console);
  }

  /** Each flag is written {@code -name=value}. */
  static BuildSettings of(List<String> flags, Console console) {
    return new BuildSettings(
        Console.workingDirectory(),
        console.environment(),
        flags,
        console.err(),
        OwnSettings.USUAL.withProgress(console.errIsTerminal()));
  }
}
