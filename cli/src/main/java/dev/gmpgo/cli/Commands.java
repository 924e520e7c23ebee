package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Finds the command that a command line names, and has Picocli parse its flags. */
final class Commands {
  private static final int MISUSED = 2;
  private static final int HELP_WIDTH = 100;

  private Commands() {}

  static List<Command> all() {
    return List.of(
        new RunCommand(),
        new ReplCommand(),
        new PlayCommand(),
        new TraceCommand(),
        new CompareCommand(),
        new ExploreCommand(),
        new DebugCommand(),
        new DapCommand(),
        new TestCommand(),
        new CheckCommand(),
        new DisasmCommand(),
        new CleanCommand(),
        new VersionCommand());
  }

  static int execute(List<String> args, Console console) throws CompileException {
    if (args.isEmpty()) {
      return execute(new ReplCommand(), args, console);
    }
    String name = args.get(0);
    if (name.equals("help") && args.size() > 1) {
      return execute(List.of(args.get(1), "--help"), console);
    }
    if (List.of("help", "--help", "-help", "-h").contains(name)) {
      console.print(new CommandLine(wholeModel()).getUsageMessage(Ansi.OFF));
      return 0;
    }
    Command command = named(name.equals("--version") ? "version" : name);
    if (command == null) {
      String kind = name.startsWith("-") ? "flag " : "command ";
      console.error("gmpgo: unknown " + kind + name + " (see gmpgo --help)\n");
      return MISUSED;
    }
    return execute(command, args.subList(1, args.size()), console);
  }

  private static int execute(Command command, List<String> args, Console console)
      throws CompileException {
    String title = "gmpgo " + command.name();
    CommandLine line = new CommandLine(model(command).name(title)).setExpandAtFiles(false);
    try {
      ParseResult parsed = line.parseArgs(withDoubleDashes(args, line.getCommandSpec()));
      if (parsed.isUsageHelpRequested()) {
        console.print(line.getUsageMessage(Ansi.OFF));
        return 0;
      }
      return command.execute(new Flags(parsed), console);
    } catch (ParameterException e) {
      console.error(title + ": " + describe(e) + " (see " + title + " --help)\n");
      return MISUSED;
    }
  }

  /** Go's tools write {@code -race}, so a flag may have one dash. Later words are left alone. */
  private static String[] withDoubleDashes(List<String> args, CommandSpec spec) {
    String[] words = args.toArray(new String[0]);
    int at = 0;
    while (at < words.length && words[at].startsWith("-")) {
      String name = words[at].split("=", 2)[0];
      if (!spec.optionsMap().containsKey(name) && spec.optionsMap().containsKey("-" + name)) {
        words[at] = "-" + words[at];
      }
      OptionSpec withoutValue = spec.optionsMap().get(words[at]);
      at += 1 + (withoutValue == null ? 0 : withoutValue.arity().min());
    }
    return words;
  }

  private static String describe(ParameterException misuse) {
    if (misuse instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      return "unknown flag " + unmatched.getUnmatched().get(0);
    }
    String message = String.valueOf(misuse.getMessage());
    return Character.toLowerCase(message.charAt(0)) + message.substring(1);
  }

  private static @Nullable Command named(String name) {
    for (Command command : all()) {
      if (command.name().equals(name)) {
        return command;
      }
    }
    return null;
  }

  /** Every command, for the main help, the manual page and shell completion. */
  static CommandSpec wholeModel() {
    CommandSpec spec =
        model(
            "gmpgo",
            "Runs Go programs on the JVM, on Go's own G-M-P scheduler.",
            List.of("run examples/ten_adds.go", "run --help"));
    for (Command command : all()) {
      spec.addSubcommand(command.name(), model(command));
    }
    return spec;
  }

  private static CommandSpec model(Command command) {
    CommandSpec spec = model(command.name(), command.summary(), command.examples());
    command.define(spec);
    return spec;
  }

  private static CommandSpec model(String name, String summary, List<String> examples) {
    List<String> footer = new ArrayList<>();
    for (String example : examples) {
      footer.add("  gmpgo " + example);
    }
    CommandSpec spec = CommandSpec.create().name(name);
    spec.usageMessage()
        .header(summary)
        .width(HELP_WIDTH)
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .synopsisHeading("%nUsage: ")
        .descriptionHeading("%n")
        .parameterListHeading("%n")
        .commandListHeading("%nCommands:%n")
        .longOptionsMaxWidth(26)
        .footerHeading("%nExamples:%n")
        .footer(footer.toArray(new String[0]));
    return spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }
}
